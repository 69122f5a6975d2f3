// The five sets at the heart of the product, member by member. Names and values are written out, so
// that a change to either fails here.
#include <rdmaflags/ibv.hpp>
#include <rdmaflags/ucp.hpp>
#include <rdmaflags/uct.hpp>
#include <vector>

#include "support/catch.hpp"

using namespace rdmaflags;

namespace {

template <class Enum>
void check_bit(Enum member, Flags<Enum> from_c, const std::string& name, const std::string& c_name,
               std::uint64_t value) {
    INFO(c_name);
    const Flags<Enum> flags = member;
    CHECK(flags.bits() == value);
    CHECK(from_c == flags);
    CHECK(Flags<Enum>::from_bits(value) == flags);
    CHECK(supported<Enum>().contains(member));
    CHECK(Flags<Enum>::all() - member == ~member);
    CHECK(std::vector<Enum>(flags.begin(), flags.end()) == std::vector<Enum>{member});
    CHECK(to_string(member) == name);
    CHECK(to_string(member, Style::C) == c_name);
    CHECK(*parse<Enum>(name) == flags);
    CHECK(*parse<Enum>(c_name) == flags);
}

}  // namespace

#define BIT(name, c_name, value) check_bit<Enum>(Enum::name, c_name, #name, #c_name, value)

TEST_CASE("ibv_access_flags") {
    using Enum = ibv::AccessFlag;
    static_assert(std::is_same_v<ibv::AccessFlags, Flags<Enum>>);
    static_assert(sizeof(ibv::AccessFlags) == 4);
    BIT(LocalWrite, IBV_ACCESS_LOCAL_WRITE, 0x1);
    BIT(RemoteWrite, IBV_ACCESS_REMOTE_WRITE, 0x2);
    BIT(RemoteRead, IBV_ACCESS_REMOTE_READ, 0x4);
    BIT(RemoteAtomic, IBV_ACCESS_REMOTE_ATOMIC, 0x8);
    BIT(MwBind, IBV_ACCESS_MW_BIND, 0x10);
    BIT(ZeroBased, IBV_ACCESS_ZERO_BASED, 0x20);
    BIT(OnDemand, IBV_ACCESS_ON_DEMAND, 0x40);
    BIT(Hugetlb, IBV_ACCESS_HUGETLB, 0x80);
    BIT(RelaxedOrdering, IBV_ACCESS_RELAXED_ORDERING, 0x100000);
}

TEST_CASE("uct_md_mem_flags") {
    using Enum = uct::MdMemFlag;
    static_assert(std::is_same_v<uct::MdMemFlags, Flags<Enum>>);
    static_assert(sizeof(uct::MdMemFlags) == 4);
    BIT(Nonblock, UCT_MD_MEM_FLAG_NONBLOCK, 0x1);
    BIT(Fixed, UCT_MD_MEM_FLAG_FIXED, 0x2);
    BIT(Lock, UCT_MD_MEM_FLAG_LOCK, 0x4);
    BIT(HideErrors, UCT_MD_MEM_FLAG_HIDE_ERRORS, 0x8);
    BIT(AccessRemotePut, UCT_MD_MEM_ACCESS_REMOTE_PUT, 0x20);
    BIT(AccessRemoteGet, UCT_MD_MEM_ACCESS_REMOTE_GET, 0x40);
    BIT(AccessRemoteAtomic, UCT_MD_MEM_ACCESS_REMOTE_ATOMIC, 0x80);
    BIT(AccessLocalRead, UCT_MD_MEM_ACCESS_LOCAL_READ, 0x100);
    BIT(AccessLocalWrite, UCT_MD_MEM_ACCESS_LOCAL_WRITE, 0x200);

    CHECK(uct::MdMemFlags(Enum::AccessAll).bits() == 0x3e0);
    CHECK(uct::MdMemFlags(Enum::AccessRma).bits() == 0x360);
    CHECK(Enum::AccessAll - UCT_MD_MEM_ACCESS_RMA == Enum::AccessRemoteAtomic);
    CHECK(uct::MdMemFlags::all() != Enum::AccessAll);
    CHECK(*parse<Enum>("AccessAll") == UCT_MD_MEM_ACCESS_ALL);
    CHECK(to_string(Enum::AccessRma) ==
          "AccessRemotePut | AccessRemoteGet | AccessLocalRead | AccessLocalWrite");
    // The gap between the flags and the rights.
    CHECK_FALSE(uct::MdMemFlags::from_bits(0x10));
}

TEST_CASE("ucp_mem_attr_field") {
    using Enum = ucp::MemAttrField;
    static_assert(std::is_same_v<ucp::MemAttrFields, Flags<Enum>>);
    static_assert(sizeof(ucp::MemAttrFields) == 8);
    BIT(Address, UCP_MEM_ATTR_FIELD_ADDRESS, 0x1);
    BIT(Length, UCP_MEM_ATTR_FIELD_LENGTH, 0x2);
    BIT(MemType, UCP_MEM_ATTR_FIELD_MEM_TYPE, 0x4);
}

TEST_CASE("uct_iface_params_field") {
    using Enum = uct::IfaceParamsField;
    static_assert(std::is_same_v<uct::IfaceParamsFields, Flags<Enum>>);
    static_assert(sizeof(uct::IfaceParamsFields) == 8);
    BIT(CpuMask, UCT_IFACE_PARAM_FIELD_CPU_MASK, 0x1);
    BIT(OpenMode, UCT_IFACE_PARAM_FIELD_OPEN_MODE, 0x2);
    BIT(Device, UCT_IFACE_PARAM_FIELD_DEVICE, 0x4);
    BIT(Sockaddr, UCT_IFACE_PARAM_FIELD_SOCKADDR, 0x8);
    BIT(StatsRoot, UCT_IFACE_PARAM_FIELD_STATS_ROOT, 0x10);
    BIT(RxHeadroom, UCT_IFACE_PARAM_FIELD_RX_HEADROOM, 0x20);
    BIT(ErrHandlerArg, UCT_IFACE_PARAM_FIELD_ERR_HANDLER_ARG, 0x40);
    BIT(ErrHandler, UCT_IFACE_PARAM_FIELD_ERR_HANDLER, 0x80);
    BIT(ErrHandlerFlags, UCT_IFACE_PARAM_FIELD_ERR_HANDLER_FLAGS, 0x100);
    BIT(HwTmEagerArg, UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_ARG, 0x200);
    BIT(HwTmEagerCb, UCT_IFACE_PARAM_FIELD_HW_TM_EAGER_CB, 0x400);
    BIT(HwTmRndvArg, UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_ARG, 0x800);
    BIT(HwTmRndvCb, UCT_IFACE_PARAM_FIELD_HW_TM_RNDV_CB, 0x1000);
    BIT(AsyncEventArg, UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_ARG, 0x2000);
    BIT(AsyncEventCb, UCT_IFACE_PARAM_FIELD_ASYNC_EVENT_CB, 0x4000);
    BIT(KeepaliveInterval, UCT_IFACE_PARAM_FIELD_KEEPALIVE_INTERVAL, 0x8000);
    BIT(AmAlignment, UCT_IFACE_PARAM_FIELD_AM_ALIGNMENT, 0x10000);
    BIT(AmAlignOffset, UCT_IFACE_PARAM_FIELD_AM_ALIGN_OFFSET, 0x20000);
#if UCP_API_MINOR >= 13
    BIT(Features, UCT_IFACE_PARAM_FIELD_FEATURES, 0x40000);
#endif
}

TEST_CASE("ucp_cb_param_flags") {
    using Enum = ucp::CbParamFlag;
    static_assert(std::is_same_v<ucp::CbParamFlags, Flags<Enum>>);
    static_assert(sizeof(ucp::CbParamFlags) == 4);
    BIT(Data, UCP_CB_PARAM_FLAG_DATA, 0x1);
}
