// Written by rdmaflags generate, as rdmaflags/rcache/flags.hpp. Do not edit.
// The flag sets of rcache (UCX 1.12.1 to 1.22.0). No C header is needed.
#pragma once

#include <rdmaflags/flags.hpp>

#include <rdmaflags/rcache/detail/flags_shield.hpp>  // Puts macros aside.

#if !defined(RDMAFLAGS_DETAIL_CORE) || RDMAFLAGS_DETAIL_CORE != 102
#pragma GCC dependency "these headers need the core of rdmaflags 1.2; run rdmaflags generate again"
#endif

namespace rdmaflags::rcache {

RDMAFLAGS_DETAIL_ADOPT_FUNCTIONS();

/// `UCS_RCACHE_FLAG_*`, in UCX 1.12.1 to 1.22.0.
enum class Flag : std::uint32_t {
    NoPfnCheck = 0x1,  ///< UCS_RCACHE_FLAG_NO_PFN_CHECK
    PurgeOnFork = 0x2,  ///< UCS_RCACHE_FLAG_PURGE_ON_FORK
    SyncEvents = 0x4,  ///< UCS_RCACHE_FLAG_SYNC_EVENTS, in UCX 1.17.0 to 1.22.0
    NeedLruLock = 0x8,  ///< UCS_RCACHE_FLAG_NEED_LRU_LOCK, in UCX 1.20.1 to 1.22.0
};
using Flags = rdmaflags::Flags<Flag>;

/// `UCS_RCACHE_LRU_FLAG_*`, in UCX 1.12.1 to 1.22.0.
enum class LruFlag : std::uint8_t {
    InLru = 0x1,  ///< UCS_RCACHE_LRU_FLAG_IN_LRU
};
using LruFlags = rdmaflags::Flags<LruFlag>;

/// `UCS_RCACHE_MEM_REG_*`, in UCX 1.12.1 to 1.22.0.
enum class MemRegFlag : std::uint16_t {
    HideErrors = 0x1,  ///< UCS_RCACHE_MEM_REG_HIDE_ERRORS
};
using MemRegFlags = rdmaflags::Flags<MemRegFlag>;

/// `UCS_RCACHE_REGION_FLAG_*`, in UCX 1.12.1 to 1.22.0.
enum class RegionFlag : std::uint8_t {
    Registered = 0x1,  ///< UCS_RCACHE_REGION_FLAG_REGISTERED
    Pgtable = 0x2,  ///< UCS_RCACHE_REGION_FLAG_PGTABLE
};
using RegionFlags = rdmaflags::Flags<RegionFlag>;

}  // namespace rdmaflags::rcache

namespace rdmaflags::detail {

template <class Lazy>
struct Description<rcache::Flag, Lazy> {
    static constexpr const char* name = "rcache::Flags";
    static constexpr std::uint64_t tree = 0x095534c6;
    static constexpr Member members[4] = {
        {0x1, "NoPfnCheck", "UCS_RCACHE_FLAG_NO_PFN_CHECK"},
        {0x2, "PurgeOnFork", "UCS_RCACHE_FLAG_PURGE_ON_FORK"},
        {0x4, "SyncEvents", "UCS_RCACHE_FLAG_SYNC_EVENTS"},
        {0x8, "NeedLruLock", "UCS_RCACHE_FLAG_NEED_LRU_LOCK"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCS_RCACHE_FLAG_NO_PFN_CHECK);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCS_RCACHE_FLAG_PURGE_ON_FORK);
};

template <class Lazy>
struct Description<rcache::LruFlag, Lazy> {
    static constexpr const char* name = "rcache::LruFlags";
    static constexpr std::uint64_t tree = 0x629d0106;
    static constexpr Member members[1] = {
        {0x1, "InLru", "UCS_RCACHE_LRU_FLAG_IN_LRU"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCS_RCACHE_LRU_FLAG_IN_LRU);
};

template <class Lazy>
struct Description<rcache::MemRegFlag, Lazy> {
    static constexpr const char* name = "rcache::MemRegFlags";
    static constexpr std::uint64_t tree = 0xce18d499;
    static constexpr Member members[1] = {
        {0x1, "HideErrors", "UCS_RCACHE_MEM_REG_HIDE_ERRORS"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCS_RCACHE_MEM_REG_HIDE_ERRORS);
};

template <class Lazy>
struct Description<rcache::RegionFlag, Lazy> {
    static constexpr const char* name = "rcache::RegionFlags";
    static constexpr std::uint64_t tree = 0x9ef6ac3c;
    static constexpr Member members[2] = {
        {0x1, "Registered", "UCS_RCACHE_REGION_FLAG_REGISTERED"},
        {0x2, "Pgtable", "UCS_RCACHE_REGION_FLAG_PGTABLE"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCS_RCACHE_REGION_FLAG_PGTABLE);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCS_RCACHE_REGION_FLAG_REGISTERED);
};

}  // namespace rdmaflags::detail

#include <rdmaflags/rcache/detail/flags_shield.hpp>  // Brings them back.
