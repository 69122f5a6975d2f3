// Opens a UCT interface, registers memory with it, maps and queries memory through UCP, and prints
// the flags by name. It needs no RDMA hardware.
#include <iostream>
#include <rdmaflags/ucp/calls.hpp>
#include <rdmaflags/ucp/runtime.hpp>
#include <rdmaflags/uct/runtime.hpp>
#include <vector>

namespace ucp = rdmaflags::ucp;
namespace uct = rdmaflags::uct;

namespace {

int fail(const rdmaflags::Error& error) {
    std::cerr << error.message() << '\n';
    return 1;
}

}  // namespace

int main() {
    std::vector<char> buffer(65536);

    auto iface = uct::open_iface("self");
    if (!iface) {
        return fail(iface.error());
    }
    std::cout << "UCT opened self: " << iface->flags() << '\n';

    const uct::MdMemFlags access = uct::MdMemFlag::AccessRma;
    auto region =
        uct::register_memory(iface->memory_domain(), buffer.data(), buffer.size(), access);
    if (!region) {
        return fail(region.error());
    }
    std::cout << "UCT registered " << buffer.size() << " bytes: " << access << '\n';

    const ucp::Features features = ucp::Feature::Rma | ucp::Feature::Am;
    auto context = ucp::Context::create(ucp::Params{}.features(features));
    if (!context) {
        return fail(context.error());
    }
    std::cout << "UCP started: " << features << '\n';

    ucp::MemMapParams params;
    params.address(buffer.data()).length(buffer.size());
    auto memory = ucp::map_memory(*context, params);
    if (!memory) {
        return fail(memory.error());
    }
    auto attr =
        ucp::mem_query<ucp::MemAttrField::Address, ucp::MemAttrField::Length>(memory->get());
    if (!attr) {
        return fail(attr.error());
    }
    std::cout << "UCP mapped " << attr->length() << " bytes: " << attr->mask() << '\n'
              << "  which in C is " << to_string(attr->mask(), rdmaflags::Style::C) << '\n';

    // In C, this call succeeds and destroys the data in the buffer.
    auto mistake = ucp::map_memory(*context, params.flags(ucp::MemMapFlag::Allocate));
    if (mistake) {
        std::cerr << "the mistake was not refused\n";
        return 1;
    }
    std::cout << "A mistake is refused: " << mistake.error().message() << '\n';
}
