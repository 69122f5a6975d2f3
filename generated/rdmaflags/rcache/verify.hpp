// Written by rdmaflags generate, as rdmaflags/rcache/verify.hpp. Do not edit.
// Checks each flag of rcache (UCX 1.12.1 to 1.22.0) against the installed C header.
#pragma once

#ifdef RDMAFLAGS_RCACHE_HEADER
#include RDMAFLAGS_RCACHE_HEADER
#ifndef RDMAFLAGS_UCS_HEADER
#define RDMAFLAGS_UCS_HEADER RDMAFLAGS_RCACHE_HEADER
#endif
#ifndef RDMAFLAGS_UCM_HEADER
#define RDMAFLAGS_UCM_HEADER RDMAFLAGS_RCACHE_HEADER
#endif
#else
#include <ucs/memory/rcache.h>
#endif

#include <rdmaflags/rcache/flags.hpp>
#include <rdmaflags/verify.hpp>
#include <rdmaflags/ucs/verify.hpp>
#include <rdmaflags/ucm/verify.hpp>

#include <rdmaflags/rcache/detail/verify_shield.hpp>  // Puts macros aside.

#define RDMAFLAGS_DETAIL_RCACHE_TREE tree_fb72b4c6

// A constant that exists hides its placeholder. <rdmaflags/detail/flags/installed.hpp> says why.
#ifndef UCS_RCACHE_FLAG_NO_PFN_CHECK
struct UCS_RCACHE_FLAG_NO_PFN_CHECK;
#endif
#ifndef UCS_RCACHE_FLAG_PURGE_ON_FORK
struct UCS_RCACHE_FLAG_PURGE_ON_FORK;
#endif
#ifndef UCS_RCACHE_LRU_FLAG_IN_LRU
struct UCS_RCACHE_LRU_FLAG_IN_LRU;
#endif
#ifndef UCS_RCACHE_MEM_REG_HIDE_ERRORS
struct UCS_RCACHE_MEM_REG_HIDE_ERRORS;
#endif
#ifndef UCS_RCACHE_REGION_FLAG_REGISTERED
struct UCS_RCACHE_REGION_FLAG_REGISTERED;
#endif
#ifndef UCS_RCACHE_REGION_FLAG_PGTABLE
struct UCS_RCACHE_REGION_FLAG_PGTABLE;
#endif

namespace rdmaflags::detail {

template <>
struct Installed<rcache::Flag> {
    using CEnum1 = FirstEnum<decltype(type_of<UCS_RCACHE_FLAG_NO_PFN_CHECK>()),
                             decltype(type_of<UCS_RCACHE_FLAG_PURGE_ON_FORK>())>;
    RDMAFLAGS_DETAIL_FIND(UCS_RCACHE_FLAG_NO_PFN_CHECK);
    RDMAFLAGS_DETAIL_FIND(UCS_RCACHE_FLAG_PURGE_ON_FORK);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCS_RCACHE_FLAG_SYNC_EVENTS);
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCS_RCACHE_FLAG_NEED_LRU_LOCK);

    RDMAFLAGS_DETAIL_SAME(UCS_RCACHE_FLAG_NO_PFN_CHECK, mask, rcache::Flag::NoPfnCheck);
    RDMAFLAGS_DETAIL_SAME(UCS_RCACHE_FLAG_PURGE_ON_FORK, mask, rcache::Flag::PurgeOnFork);
    RDMAFLAGS_DETAIL_SAME(UCS_RCACHE_FLAG_SYNC_EVENTS, mask, rcache::Flag::SyncEvents);
    RDMAFLAGS_DETAIL_SAME(UCS_RCACHE_FLAG_NEED_LRU_LOCK, mask, rcache::Flag::NeedLruLock);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCS_RCACHE_FLAG_NO_PFN_CHECK, mask) |
        RDMAFLAGS_DETAIL_BITS(UCS_RCACHE_FLAG_PURGE_ON_FORK, mask) |
        RDMAFLAGS_DETAIL_BITS(UCS_RCACHE_FLAG_SYNC_EVENTS, mask) |
        RDMAFLAGS_DETAIL_BITS(UCS_RCACHE_FLAG_NEED_LRU_LOCK, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.12.1 1.12.1 1.17.0 1.20.1";
};

template <>
struct Installed<rcache::LruFlag> {
    RDMAFLAGS_DETAIL_FIND(UCS_RCACHE_LRU_FLAG_IN_LRU);

    RDMAFLAGS_DETAIL_SAME(UCS_RCACHE_LRU_FLAG_IN_LRU, mask, rcache::LruFlag::InLru);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCS_RCACHE_LRU_FLAG_IN_LRU, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.12.1";
};

template <>
struct Installed<rcache::MemRegFlag> {
    RDMAFLAGS_DETAIL_FIND(UCS_RCACHE_MEM_REG_HIDE_ERRORS);

    RDMAFLAGS_DETAIL_SAME(UCS_RCACHE_MEM_REG_HIDE_ERRORS, mask, rcache::MemRegFlag::HideErrors);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCS_RCACHE_MEM_REG_HIDE_ERRORS, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.12.1";
};

template <>
struct Installed<rcache::RegionFlag> {
    RDMAFLAGS_DETAIL_FIND(UCS_RCACHE_REGION_FLAG_REGISTERED);
    RDMAFLAGS_DETAIL_FIND(UCS_RCACHE_REGION_FLAG_PGTABLE);

    RDMAFLAGS_DETAIL_SAME(UCS_RCACHE_REGION_FLAG_REGISTERED, mask, rcache::RegionFlag::Registered);
    RDMAFLAGS_DETAIL_SAME(UCS_RCACHE_REGION_FLAG_PGTABLE, mask, rcache::RegionFlag::Pgtable);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCS_RCACHE_REGION_FLAG_REGISTERED, mask) |
        RDMAFLAGS_DETAIL_BITS(UCS_RCACHE_REGION_FLAG_PGTABLE, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases = "1.12.1 1.12.1";
};

inline constexpr std::uint64_t rcache_fingerprint = fingerprint_of({
    0xfb72b4c6,
    ucs_fingerprint,
    ucm_fingerprint,
    Installed<rcache::Flag>::bits,
    Installed<rcache::LruFlag>::bits,
    Installed<rcache::MemRegFlag>::bits,
    Installed<rcache::RegionFlag>::bits,
});

}  // namespace rdmaflags::detail

#include <rdmaflags/rcache/detail/verify_shield.hpp>  // Brings them back.
