// The interface of a set, on one example of each kind.
#include <algorithm>
#include <map>
#include <rdmaflags/ibv.hpp>
#include <rdmaflags/ucp.hpp>
#include <rdmaflags/uct.hpp>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "support/catch.hpp"

// No using-directive: the operators must be found from the enums' own namespaces.
namespace ibv = rdmaflags::ibv;
namespace ucp = rdmaflags::ucp;
namespace ucs = rdmaflags::ucs;
namespace uct = rdmaflags::uct;
using ibv::AccessFlag;
using ibv::AccessFlags;

/// True in a constant expression, and noexcept.
#define HOLDS(...)                        \
    static_assert(noexcept(__VA_ARGS__)); \
    static_assert(__VA_ARGS__);           \
    CHECK((__VA_ARGS__))

namespace {

constexpr AccessFlag local = AccessFlag::LocalWrite;
constexpr AccessFlag remote = AccessFlag::RemoteWrite;
constexpr AccessFlag reading = AccessFlag::RemoteRead;
constexpr AccessFlags writes = local | remote;
constexpr std::uint32_t vendor_bit = 0x40000000;
constexpr AccessFlags with_unknown = AccessFlags::from_bits_retain(vendor_bit | 0x3);

template <class T>
constexpr T& lvalue(T&& value) noexcept {  // NOLINT(bugprone-move-forwarding-reference)
    return value;
}

}  // namespace

TEST_CASE("a set is made from members, sets and its own C enumerators") {
    HOLDS(AccessFlags().bits() == 0);
    HOLDS(AccessFlags::none().bits() == 0);
    HOLDS(AccessFlags::all().contains(writes | AccessFlag::RelaxedOrdering));
    HOLDS(AccessFlags{local, reading}.bits() == 0x5);
    HOLDS(AccessFlags{IBV_ACCESS_LOCAL_WRITE, IBV_ACCESS_MW_BIND}.bits() == 0x11);
    HOLDS(AccessFlags{writes, IBV_ACCESS_MW_BIND, reading}.bits() == 0x17);
    HOLDS((writes | IBV_ACCESS_MW_BIND).bits() == 0x13);
    HOLDS((IBV_ACCESS_MW_BIND | local).bits() == 0x11);
    HOLDS(ucp::MemMapFlags{UCP_MEM_MAP_ALLOCATE} == ucp::MemMapFlag::Allocate);
    HOLDS(ibv::CreateCqWcFlags{IBV_WC_STANDARD_FLAGS}.bits() == 0x7f);
    HOLDS(ibv::RxHashFields{IBV_RX_HASH_INNER}.bits() == 0x80000000);
}

TEST_CASE("a set of bit numbers shifts its C enumerators") {
    HOLDS(ucs::MemoryTypes{UCS_MEMORY_TYPE_CUDA}.bits() == 0x2);
    HOLDS(ucs::MemoryTypes{UCS_MEMORY_TYPE_HOST, UCS_MEMORY_TYPE_ROCM}.bits() == 0x9);
    HOLDS(!(ucs::MemoryType::Host & UCS_MEMORY_TYPE_CUDA));
    HOLDS(ucs::MemoryType::Host == UCS_MEMORY_TYPE_HOST);
    HOLDS(ibv::QpTypes{IBV_QPT_DRIVER}.empty());
}

TEST_CASE("an integer's unknown bits are refused, dropped or kept") {
    HOLDS(*AccessFlags::from_bits(3) == writes);
    HOLDS(!AccessFlags::from_bits(vendor_bit | 3).has_value());
    HOLDS(!AccessFlags::from_bits(0x100000003).has_value());
    HOLDS(!AccessFlags::from_bits(-1).has_value());
    HOLDS(AccessFlags::from_bits_truncate(vendor_bit | 3) == writes);
    HOLDS(with_unknown.bits() == (vendor_bit | 3));
    HOLDS(with_unknown.unknown_bits() == vendor_bit);
    HOLDS(AccessFlags::from_bits_retain(IBV_ACCESS_LOCAL_WRITE | IBV_ACCESS_REMOTE_WRITE) ==
          writes);
    // The sign of an int must not spread into the upper half of a 64-bit set.
    HOLDS(ibv::DeviceCapFlags::from_bits_retain(INT32_MIN).bits() == 0x80000000);
}

TEST_CASE("operators take enums and sets alike") {
    HOLDS((local | remote) == writes);
    HOLDS((writes & local) == local);
    HOLDS((local & remote).empty());
    HOLDS((writes ^ local) == remote);
    HOLDS((local ^ remote) == writes);
    HOLDS((writes - local) == remote);
    HOLDS((local - writes).empty());
    HOLDS(~local == AccessFlags::all() - local);
    HOLDS(writes != local && local != writes);
    HOLDS(local < writes && !(writes < local));
    HOLDS(static_cast<bool>(writes) && !AccessFlags());

    HOLDS((lvalue(AccessFlags(local)) |= remote) == writes);
    HOLDS((lvalue(AccessFlags(writes)) &= local) == local);
    HOLDS((lvalue(AccessFlags(writes)) ^= local) == remote);
    HOLDS((lvalue(AccessFlags(writes)) -= local) == remote);
    HOLDS((lvalue(AccessFlag(local)) |= remote) == writes);
    static_assert(std::is_same_v<decltype(local | remote), AccessFlags>);
    static_assert(std::is_same_v<decltype(writes & ~local), AccessFlags>);
}

TEST_CASE("a complement is the named bits, yet and-not keeps unknown ones") {
    HOLDS((~with_unknown).unknown_bits() == 0);
    HOLDS((with_unknown & ~local).bits() == (vendor_bit | 0x2));
    HOLDS((with_unknown & ~local & ~remote).bits() == vendor_bit);
    HOLDS((with_unknown & ~(local | remote)).bits() == vendor_bit);
    HOLDS((lvalue(AccessFlags(with_unknown)) &= ~local) == with_unknown - local);
    // Once it is stored as a set, it is only the named bits.
    HOLDS((with_unknown & AccessFlags(~local)) == remote);

    auto mask = ~local;
    mask &= ~remote;
    CHECK((with_unknown & mask).bits() == vendor_bit);
    mask &= reading;
    CHECK(mask == reading);
    CHECK((with_unknown & mask).empty());
}

TEST_CASE("a set answers questions and is changed in place") {
    HOLDS(AccessFlags().empty() && !with_unknown.empty());
    HOLDS(writes.contains(local) && writes.contains({}) && !writes.contains(local | reading));
    HOLDS(writes.intersects(local | reading) && !writes.intersects(reading));
    HOLDS(with_unknown.count() == 3);
    HOLDS(AccessFlags(local).insert(remote) == writes);
    HOLDS(AccessFlags(writes).remove(remote) == local);
    HOLDS(AccessFlags(writes).toggle(remote | reading) == (local | reading));
    HOLDS(AccessFlags(local).set(remote, true).set(local, false) == remote);
    HOLDS(writes.with(reading, true).with(local, false) == (remote | reading));
}

TEST_CASE("a walk gives the named single bits, lowest first") {
    const AccessFlags flags = with_unknown | AccessFlag::RelaxedOrdering;
    CHECK(std::vector<AccessFlag>(flags.begin(), flags.end()) ==
          std::vector<AccessFlag>{local, remote, AccessFlag::RelaxedOrdering});
    CHECK(std::count(flags.begin(), flags.end(), remote) == 1);
    static_assert(*++writes.begin() == remote && *writes.begin()++ == local);
    HOLDS(AccessFlags::from_bits_retain(vendor_bit).begin() == AccessFlags().end());
}

TEST_CASE("sets and enums are keys of ordered and hashed containers") {
    const std::map<AccessFlags, int> ordered = {{with_unknown, 3}, {writes, 2}, {local, 1}};
    CHECK(ordered.begin()->second == 1);
    CHECK(ordered.at(writes) == 2);

    const std::unordered_map<AccessFlags, int> hashed(ordered.begin(), ordered.end());
    CHECK(hashed.at(with_unknown) == 3);
    CHECK(hashed.count(reading) == 0);
    CHECK(std::unordered_set<AccessFlag>{local, remote, local}.size() == 2);

    const std::hash<AccessFlags> hash;
    static_assert(noexcept(hash(writes)));
    CHECK(hash(local) == std::hash<AccessFlag>()(local));
    CHECK(hash(with_unknown) != hash(writes));
    CHECK(std::hash<decltype(~local)>()(~local) == hash(~local));
    CHECK(std::hash<uct::IfaceFlags>()(uct::IfaceFlag::ConnectToIface) !=
          std::hash<uct::IfaceFlags>()({}));
}
