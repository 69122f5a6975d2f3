// How builders, view and edit behave. census_test.cpp calls every setter.
#include <algorithm>
#include <cstring>
#include <rdmaflags/ibv.hpp>
#include <rdmaflags/ucp.hpp>
#include <rdmaflags/uct.hpp>

#include "support/catch.hpp"

using namespace rdmaflags;

namespace {

/// A struct as C leaves it when it sets only the mask.
template <class C>
C uninitialised() {
    C c;
    std::memset(&c, 0xff, sizeof(c));
    return c;
}

}  // namespace

TEST_CASE("a builder is its C struct, zeroed, and copies as one") {
    static_assert(sizeof(ucp::RequestParam) == sizeof(ucp_request_param_t));
    static_assert(std::is_trivially_copyable_v<ibv::QpAttr>);
    static_assert(std::is_nothrow_default_constructible_v<ucp::Params>);

    alignas(uct::IfaceParams) unsigned char memory[sizeof(uct::IfaceParams)];
    std::memset(memory, 0xff, sizeof(memory));
    CHECK((new (memory) uct::IfaceParams)->mask().empty());
    CHECK(std::count(std::begin(memory), std::end(memory), 0) == sizeof(memory));

    ibv::QpAttr first;
    first.port_num(1);
    ibv::QpAttr second = first;
    second.port_num(2).qkey(3);
    CHECK(first.get()->port_num == 1);
    CHECK(first.mask() == ibv::QpAttrBit::Port);
    CHECK(second.mask() == (ibv::QpAttrBit::Port | ibv::QpAttrBit::Qkey));
}

TEST_CASE("a flag can't be stored without its mask bit") {
    ucp::RequestParam param;
    static_assert(noexcept(param.flags(ucp::EpCloseFlag::Force).get()));
    param.flags(ucp::EpCloseFlag::Force);
    CHECK(param.get()->flags == UCP_EP_CLOSE_FLAG_FORCE);
    CHECK(param.get()->op_attr_mask == UCP_OP_ATTR_FIELD_FLAGS);
    CHECK(param.flags<ucp::EpCloseFlags>() == ucp::EpCloseFlag::Force);

    param.flags(UCP_AM_SEND_FLAG_EAGER).add_flags(ucp::SendAmFlag::Reply).no_imm_cmpl(true);
    CHECK(param.get()->flags == (UCP_AM_SEND_FLAG_EAGER | UCP_AM_SEND_FLAG_REPLY));
    CHECK(param.get()->op_attr_mask == (UCP_OP_ATTR_FIELD_FLAGS | UCP_OP_ATTR_FLAG_NO_IMM_CMPL));
}

TEST_CASE("a flag setter takes a braced list and a complement") {
    ucp::MemMapParams params;
    CHECK(params.flags({UCP_MEM_MAP_ALLOCATE, ucp::MemMapFlag::Fixed}).get()->flags == 0x6);
    CHECK(params.flags({}).flags() == ucp::MemMapFlags());
    CHECK(params.prot(~ucp::MemMapProt::LocalRead).prot() ==
          ucp::MemMapProts::all() - ucp::MemMapProt::LocalRead);
}

TEST_CASE("add_NAME starts from empty if the member was never set") {
    auto c = uninitialised<ucp_mem_map_params_t>();
    c.field_mask = UCP_MEM_MAP_PARAM_FIELD_LENGTH;
    CHECK_FALSE(view(c).flags());
    edit(c).add_flags(ucp::MemMapFlag::Allocate);
    CHECK(c.flags == UCP_MEM_MAP_ALLOCATE);
    CHECK(c.field_mask == (UCP_MEM_MAP_PARAM_FIELD_LENGTH | UCP_MEM_MAP_PARAM_FIELD_FLAGS));
    edit(c).add_flags(ucp::MemMapFlag::Fixed);
    CHECK(c.flags == (UCP_MEM_MAP_ALLOCATE | UCP_MEM_MAP_FIXED));
}

TEST_CASE("bits that the header lacks pass through masks and members") {
    ucp_mem_map_params_t c{};
    c.field_mask = UCS_BIT(63) | UCP_MEM_MAP_PARAM_FIELD_FLAGS;
    c.flags = 0x80000000;
    edit(c).length(1).add_flags(ucp::MemMapFlag::Nonblock);
    CHECK(c.flags == 0x80000001);
    CHECK(to_string(view(c)) == "Length | Flags | 0x8000000000000000");
}

TEST_CASE("a builder derives a mask that is a call's parameter") {
    ibv::QpAttr attr;
    attr.qp_state(IBV_QPS_INIT).pkey_index(0).port_num(1).qp_access_flags(IBV_ACCESS_REMOTE_READ);
    CHECK(attr.mask().bits() ==
          (IBV_QP_STATE | IBV_QP_PKEY_INDEX | IBV_QP_PORT | IBV_QP_ACCESS_FLAGS));
    CHECK(to_string(attr) == "State | AccessFlags | PkeyIndex | Port");
    CHECK(attr.pkey_index() == 0);
    CHECK_FALSE(attr.qkey());
}

TEST_CASE("view and edit take a mask that is a call's parameter") {
    auto c = uninitialised<ibv_qp_attr>();
    int c_mask = IBV_QP_STATE;
    edit(c, c_mask).add_qp_access_flags(ibv::AccessFlag::RemoteRead);
    CHECK(c_mask == (IBV_QP_STATE | IBV_QP_ACCESS_FLAGS));
    CHECK(c.qp_access_flags == IBV_ACCESS_REMOTE_READ);

    ibv::QpAttrMask mask;
    edit(c, mask).port_num(2);
    CHECK(mask == ibv::QpAttrBit::Port);
    CHECK(view(c, mask).port_num() == 2);
    CHECK_FALSE(view(c, mask).qp_access_flags());
    CHECK(view(c).qp_access_flags().bits() == IBV_ACCESS_REMOTE_READ);
    CHECK(view(c, c_mask).qp_access_flags() == ibv::AccessFlag::RemoteRead);
    CHECK_FALSE(view(c, c_mask).port_num());
    CHECK(view(c, IBV_QP_PORT).port_num() == 2);
}

TEST_CASE("unset clears bits of the mask, wherever that is") {
    ibv::SrqAttr attr;
    CHECK(attr.max_wr(8).srq_limit(2).unset(ibv::SrqAttrBit::MaxWr).mask() == IBV_SRQ_LIMIT);
    CHECK_FALSE(attr.max_wr());

    int c_mask = IBV_SRQ_MAX_WR | IBV_SRQ_LIMIT | 0x100;
    edit(*attr.get(), c_mask).unset({IBV_SRQ_MAX_WR, IBV_SRQ_LIMIT});
    CHECK(c_mask == 0x100);

    ucp_mem_map_params_t c{};
    edit(c).length(1).address(&c).unset(ucp::MemMapParamsField::Address);
    CHECK(c.field_mask == UCP_MEM_MAP_PARAM_FIELD_LENGTH);
}

TEST_CASE("a getter's result can be changed in a variable") {
    ibv::QpAttr attr;
    auto&& address = attr.ah_attr_dlid(1).ah_attr();
    address->sl = 3;
    (*address).port_num = address.value().static_rate = 2;
    CHECK(attr.ah_attr(*address).ah_attr_sl() == 3);

    decltype(attr.port_num()) port;
    port = attr.port_num(1).port_num();
    CHECK(port == 1);
    port = std::nullopt;
    port = std::optional<std::uint8_t>(2);
    port.emplace(std::uint8_t{3});
    port = {};
    CHECK_FALSE(port);

    ibv::QpInitAttrEx init;
    auto&& cap = init.cap();
    cap = {1, 2, 3, 4, 5};
    edit(cap).max_send_sge(6);
    CHECK(init.cap(cap).cap_max_send_sge() == 6);
    cap = {};
    CHECK(view(cap).max_send_wr() == 0);
}

TEST_CASE("a getter's result serves as the std::optional that it is") {
    using Port = std::optional<std::uint8_t>;
    const auto attr = ibv::QpAttr().port_num(1).sq_psn(2);
    CHECK((attr.timeout() == attr.retry_cnt() && attr.timeout() == Port()));
    CHECK((Port() == attr.timeout() && attr.timeout() == std::nullopt));
    CHECK((attr.port_num() != attr.timeout() && attr.port_num() < attr.sq_psn()));
    CHECK((Port(1) <= attr.port_num() && attr.port_num() > 0 && attr.timeout().value_or(7) == 7));

    const Port either = attr.sq_psn() ? attr.port_num() : Port();
    const std::optional<long> wider = attr.sq_psn() ? attr.port_num() : std::nullopt;
    CHECK((either == 1 && wider == 1));
}

TEST_CASE("one setter stores all the members of one bit") {
    ibv_ah_attr address{};
    address.dlid = 9;
    ibv::QpAttr attr;
    const ibv_qp_attr& qp = *attr.alt_path(address, 1, 2, 3).get();
    CHECK(attr.mask() == ibv::QpAttrBit::AltPath);
    CHECK((qp.alt_ah_attr.dlid == 9 && qp.alt_pkey_index == 1 && qp.alt_port_num == 2 &&
           qp.alt_timeout == 3));

    ibv::WqAttr wq;
    wq.flags(ibv::WqFlag::DelayDrop, IBV_WQ_FLAGS_SCATTER_FCS);
    CHECK(wq.get()->flags == IBV_WQ_FLAGS_DELAY_DROP);
    CHECK(wq.get()->flags_mask == IBV_WQ_FLAGS_SCATTER_FCS);
    CHECK(wq.get()->attr_mask == IBV_WQ_ATTR_FLAGS);
}

TEST_CASE("setting a union's arm clears the bit of the other") {
    uct::IfaceParams params;
    params.open_mode(uct::IfaceOpenMode::Device).device("self", "memory");
    CHECK(std::string(params.get()->mode.device.tl_name) == "self");
    CHECK(std::string(params.device()->dev_name) == "memory");

    params.sockaddr({}, nullptr, nullptr, uct::CbFlag::Async);
    CHECK(to_string(params) == "OpenMode | Sockaddr");
    CHECK(params.mode_sockaddr_cb_flags() == uct::CbFlag::Async);
    CHECK(to_string(params.device("tcp", "lo")) == "OpenMode | Device");
}

TEST_CASE("an output struct asks for fields, and gives only those") {
    ucp::ContextAttr attr{ucp::ContextAttrField::Name | ucp::ContextAttrField::MemoryTypes};
    CHECK(attr.get()->field_mask == (UCP_ATTR_FIELD_NAME | UCP_ATTR_FIELD_MEMORY_TYPES));
    std::memcpy(attr.get()->name, "mine", sizeof("mine"));
    attr.get()->memory_types = UCS_BIT(UCS_MEMORY_TYPE_HOST);
    attr.get()->request_size = 8;

    CHECK(attr.name() == "mine");
    CHECK_FALSE(attr.request_size());
    // In C, `memory_types & UCS_MEMORY_TYPE_CUDA` tests the host's bit.
    CHECK_FALSE(*attr.memory_types() & UCS_MEMORY_TYPE_CUDA);
    CHECK(attr.memory_types()->contains(UCS_MEMORY_TYPE_HOST));
}

TEST_CASE("a member that no bit guards has a plain getter") {
    ibv::QpInitAttrEx attr;
    static_assert(std::is_same_v<decltype(attr.qp_type()), ibv_qp_type>);
    CHECK(attr.qp_type(IBV_QPT_RC).qp_type() == IBV_QPT_RC);
    CHECK(attr.mask().empty());
}

TEST_CASE("a member that carries several sets takes a braced list of any") {
    ucp::RequestParam param;
    param.flags({ucp::SendAmFlag::Reply, ucp::SendAmFlag::Eager});
    CHECK(param.get()->flags == (UCP_AM_SEND_FLAG_REPLY | UCP_AM_SEND_FLAG_EAGER));
    param.flags({}).add_flags({UCP_AM_SEND_FLAG_REPLY, UCP_AM_SEND_FLAG_RNDV});
    CHECK(param.get()->flags == (UCP_AM_SEND_FLAG_REPLY | UCP_AM_SEND_FLAG_RNDV));
}

TEST_CASE("an output struct takes a list of fields") {
    using Field = ucp::MemAttr::Field;
    const auto both = Field::Address | Field::Length;
    CHECK(ucp::MemAttr{Field::Address, Field::Length}.mask() == both);
    CHECK(ucp::MemAttr({Field::Address, UCP_MEM_ATTR_FIELD_LENGTH}).mask() == both);
}

TEST_CASE("a member of a set of bit numbers becomes its C enumerator") {
    ucp::MemMapParams params;
    CHECK(params.memory_type(ucs::MemoryType::Host).get()->memory_type == UCS_MEMORY_TYPE_HOST);
    CHECK(params.memory_type(ucs::MemoryType::Cuda).get()->memory_type == UCS_MEMORY_TYPE_CUDA);
    CHECK(params.memory_type() == ucs::MemoryType::Cuda);
    CHECK(params.memory_type({}).memory_type() == UCS_MEMORY_TYPE_HOST);
}
