// The part of the verbs runtime that needs no device.
#include <rdmaflags/ibv/runtime.hpp>

#include "results.hpp"

using namespace testing;
namespace ibv = rdmaflags::ibv;
using Access = ibv::AccessFlag;

static_assert(ibv::check_access(Access::LocalWrite | Access::RemoteWrite));
static_assert(ibv::check_access({}));
static_assert(!ibv::check_access(Access::RemoteAtomic));
static_assert(ibv::check_access(Access::Hugetlb).missing() == Access::OnDemand);
static_assert(is_move_only<ibv::Device> && is_move_only<ibv::ProtectionDomain> &&
              is_move_only<ibv::MemoryRegion>);

TEST_CASE("check_access names each missing flag") {
    CHECK(ibv::check_access(Access::RemoteRead).message().empty());
    CHECK(ibv::check_access(Access::RemoteWrite).message() == "RemoteWrite needs LocalWrite");
    const auto check = ibv::check_access(Access::RemoteWrite | Access::RemoteAtomic |
                                         Access::RemoteRead | Access::Hugetlb);
    CHECK(check.message() == "RemoteWrite | RemoteAtomic needs LocalWrite; Hugetlb needs OnDemand");
    CHECK(check.missing() == ibv::AccessFlags{Access::LocalWrite, Access::OnDemand});
}

TEST_CASE("a verbs device that is not there is named, with those that are") {
    const auto names = must(ibv::Device::list());
    const std::string cause = names.empty() ? "this machine has no verbs device"
                                            : "no such device; this machine has " + names[0];
    CHECK_THAT(refusal(ibv::Device::open("nic9"), ENODEV), has("ibv_open_device(nic9): " + cause));
    if (names.empty()) {
        CHECK(refusal(ibv::Device::open(), ENODEV) == "ibv_open_device(): " + cause);
    }
}

TEST_CASE("an empty verbs handle is an error") {
    const ibv::Device device;
    char byte = 0;
    CHECK(device.name().empty());
    CHECK(ibv::MemoryRegion().rkey() == 0);
    CHECK_THAT(refusal(ibv::query_device(device), EINVAL), has("handle is empty"));
    CHECK_THAT(refusal(ibv::query_port(nullptr), EINVAL), has("handle is empty"));
    CHECK_THAT(refusal(ibv::ProtectionDomain::create(device), EINVAL), has("handle is empty"));
    CHECK(refusal(ibv::register_memory(nullptr, &byte, 1, Access::LocalWrite), EINVAL) ==
          "ibv_reg_mr(LocalWrite): the protection domain's handle is empty");
}

TEST_CASE("an access flag is refused by name if the installed rdma-core lacks it") {
    char byte = 0;
    const auto result = ibv::register_memory(nullptr, &byte, 1, Access::FlushGlobal);
    if (rdmaflags::supported<Access>().contains(Access::FlushGlobal)) {
        CHECK_THAT(refusal(result, EINVAL), has("handle is empty"));
    } else {
        CHECK(refusal(result, EOPNOTSUPP) ==
              "ibv_reg_mr(FlushGlobal): the installed rdma-core lacks FlushGlobal "
              "(IBV_ACCESS_FLUSH_GLOBAL)");
    }
}
