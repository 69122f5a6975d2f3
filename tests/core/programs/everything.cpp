// Instantiates each part of the headers, since a template warns only once it is used.
#include <cstring>
#include <iostream>
#include <new>
#include <rdmaflags/ibv.hpp>
#include <rdmaflags/ucp.hpp>
#include <rdmaflags/ucs.hpp>
#include <rdmaflags/uct.hpp>

using namespace rdmaflags;

namespace {

template <class Set>
bool obeys_the_laws(Set a) {
    const auto member = *Set::all().begin();
    Set b = Set::from_bits_truncate(a.bits());
    b |= member;
    b ^= member;
    b -= member;
    b &= ~member;
    for (const auto bit : a) {
        b.toggle(bit).set(bit, bit != member);
    }
    char buffer[8];
    return b == ((a - member) & Set::all()) && member != b && (b ^ b) < (a | member) &&
           Set::from_bits(b.bits()) == b && b.unknown_bits() == 0 && b.count() <= a.count() &&
           std::hash<Set>()(a) == std::hash<Set>()(*parse<Set>(to_string(a, Style::Debug))) &&
           to_chars(buffer, buffer + sizeof(buffer), Set()).ec == std::errc();
}

/// This struct's union has a first arm that is shorter than its second.
bool zeroes_a_whole_union() {
    alignas(uct::IfaceParams) char memory[sizeof(uct::IfaceParams)];
    std::memset(memory, 0xff, sizeof(memory));
    const uct_iface_params_t& c = *(new (memory) uct::IfaceParams)->get();
    return c.mode.sockaddr.conn_request_cb == nullptr && c.mode.sockaddr.cb_flags == 0;
}

}  // namespace

int main() {
    const auto rights =
        ibv::AccessFlags::from_bits_retain(0x40000003) & ~ibv::AccessFlag::LocalWrite;
    std::cout << rights << '\n';

    ucp::RequestParam request;
    request.add_flags(UCP_EP_CLOSE_FLAG_FORCE).no_imm_cmpl(true);
    std::cout << text(request, Style::C).c_str() << '\n';

    uct::IfaceParams iface;
    std::cout << iface.open_mode(uct::IfaceOpenMode::Device).device("self", "memory") << '\n';

    ibv_qp_attr qp{};
    int mask = IBV_QP_STATE;
    std::cout << edit(qp, mask).qp_access_flags(rights) << '\n';

    ibv_port_attr port{};
    edit(port).add_flags(ibv::QueryPortFlag::GrhRequired).add_port_cap_flags2({});
    std::cout << view(port).flags() << '\n';

    const bool all_obey = obeys_the_laws(view(port).flags()) &&
                          obeys_the_laws(view(port).port_cap_flags2()) && obeys_the_laws(rights) &&
                          obeys_the_laws(supported<ucs::MemoryTypes>());
    return all_obey && zeroes_a_whole_union() ? 0 : 1;
}
