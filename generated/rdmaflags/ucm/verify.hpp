// Written by rdmaflags generate, as rdmaflags/ucm/verify.hpp. Do not edit.
// Checks each flag of ucm (UCX 1.12.1 to 1.22.0) against the installed C header.
#pragma once

#ifdef RDMAFLAGS_UCM_HEADER
#include RDMAFLAGS_UCM_HEADER
#ifndef RDMAFLAGS_UCS_HEADER
#define RDMAFLAGS_UCS_HEADER RDMAFLAGS_UCM_HEADER
#endif
#else
#include <ucm/api/ucm.h>
#endif

#include <rdmaflags/ucm/flags.hpp>
#include <rdmaflags/verify.hpp>
#include <rdmaflags/ucs/verify.hpp>

#include <rdmaflags/ucm/detail/names_shield.hpp>  // Puts macros aside.

#define RDMAFLAGS_DETAIL_UCM_TREE tree_d004fd50

// A constant that exists hides its placeholder. <rdmaflags/detail/flags/installed.hpp> says why.
#ifndef UCM_EVENT_NONE
struct UCM_EVENT_NONE;
#endif

namespace rdmaflags::detail {

template <>
struct Installed<ucm::EventType> {
    using CEnum1 =
        FirstEnum<TypeNamed<void(int(ucm_event_type))>, decltype(type_of<UCM_EVENT_NONE>())>;
    RDMAFLAGS_DETAIL_FIND(UCM_EVENT_NONE);
#ifdef UCM_EVENT_MMAP
    RDMAFLAGS_DETAIL_FIND(UCM_EVENT_MMAP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCM_EVENT_MMAP);
#endif
#ifdef UCM_EVENT_MUNMAP
    RDMAFLAGS_DETAIL_FIND(UCM_EVENT_MUNMAP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCM_EVENT_MUNMAP);
#endif
#ifdef UCM_EVENT_MREMAP
    RDMAFLAGS_DETAIL_FIND(UCM_EVENT_MREMAP);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCM_EVENT_MREMAP);
#endif
#ifdef UCM_EVENT_SHMAT
    RDMAFLAGS_DETAIL_FIND(UCM_EVENT_SHMAT);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCM_EVENT_SHMAT);
#endif
#ifdef UCM_EVENT_SHMDT
    RDMAFLAGS_DETAIL_FIND(UCM_EVENT_SHMDT);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCM_EVENT_SHMDT);
#endif
#ifdef UCM_EVENT_SBRK
    RDMAFLAGS_DETAIL_FIND(UCM_EVENT_SBRK);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCM_EVENT_SBRK);
#endif
#ifdef UCM_EVENT_MADVISE
    RDMAFLAGS_DETAIL_FIND(UCM_EVENT_MADVISE);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCM_EVENT_MADVISE);
#endif
#ifdef UCM_EVENT_BRK
    RDMAFLAGS_DETAIL_FIND(UCM_EVENT_BRK);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCM_EVENT_BRK);
#endif
#ifdef UCM_EVENT_VM_MAPPED
    RDMAFLAGS_DETAIL_FIND(UCM_EVENT_VM_MAPPED);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCM_EVENT_VM_MAPPED);
#endif
#ifdef UCM_EVENT_VM_UNMAPPED
    RDMAFLAGS_DETAIL_FIND(UCM_EVENT_VM_UNMAPPED);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCM_EVENT_VM_UNMAPPED);
#endif
#ifdef UCM_EVENT_MEM_TYPE_ALLOC
    RDMAFLAGS_DETAIL_FIND(UCM_EVENT_MEM_TYPE_ALLOC);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCM_EVENT_MEM_TYPE_ALLOC);
#endif
#ifdef UCM_EVENT_MEM_TYPE_FREE
    RDMAFLAGS_DETAIL_FIND(UCM_EVENT_MEM_TYPE_FREE);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCM_EVENT_MEM_TYPE_FREE);
#endif
#ifdef UCM_EVENT_FLAG_NO_INSTALL
    RDMAFLAGS_DETAIL_FIND(UCM_EVENT_FLAG_NO_INSTALL);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCM_EVENT_FLAG_NO_INSTALL);
#endif
#ifdef UCM_EVENT_FLAG_EXISTING_ALLOC
    RDMAFLAGS_DETAIL_FIND(UCM_EVENT_FLAG_EXISTING_ALLOC);
#else
    RDMAFLAGS_DETAIL_ASK(CEnum1, UCM_EVENT_FLAG_EXISTING_ALLOC);
#endif

    RDMAFLAGS_DETAIL_SAME(UCM_EVENT_NONE, mask, ucm::EventType::None);
    RDMAFLAGS_DETAIL_SAME(UCM_EVENT_MMAP, mask, ucm::EventType::Mmap);
    RDMAFLAGS_DETAIL_SAME(UCM_EVENT_MUNMAP, mask, ucm::EventType::Munmap);
    RDMAFLAGS_DETAIL_SAME(UCM_EVENT_MREMAP, mask, ucm::EventType::Mremap);
    RDMAFLAGS_DETAIL_SAME(UCM_EVENT_SHMAT, mask, ucm::EventType::Shmat);
    RDMAFLAGS_DETAIL_SAME(UCM_EVENT_SHMDT, mask, ucm::EventType::Shmdt);
    RDMAFLAGS_DETAIL_SAME(UCM_EVENT_SBRK, mask, ucm::EventType::Sbrk);
    RDMAFLAGS_DETAIL_SAME(UCM_EVENT_MADVISE, mask, ucm::EventType::Madvise);
    RDMAFLAGS_DETAIL_SAME(UCM_EVENT_BRK, mask, ucm::EventType::Brk);
    RDMAFLAGS_DETAIL_SAME(UCM_EVENT_VM_MAPPED, mask, ucm::EventType::VmMapped);
    RDMAFLAGS_DETAIL_SAME(UCM_EVENT_VM_UNMAPPED, mask, ucm::EventType::VmUnmapped);
    RDMAFLAGS_DETAIL_SAME(UCM_EVENT_MEM_TYPE_ALLOC, mask, ucm::EventType::MemTypeAlloc);
    RDMAFLAGS_DETAIL_SAME(UCM_EVENT_MEM_TYPE_FREE, mask, ucm::EventType::MemTypeFree);
    RDMAFLAGS_DETAIL_SAME(UCM_EVENT_FLAG_NO_INSTALL, mask, ucm::EventType::NoInstall);
    RDMAFLAGS_DETAIL_SAME(UCM_EVENT_FLAG_EXISTING_ALLOC, mask, ucm::EventType::ExistingAlloc);

    static constexpr std::uint64_t bits =
        RDMAFLAGS_DETAIL_BITS(UCM_EVENT_NONE, mask) |
        RDMAFLAGS_DETAIL_BITS(UCM_EVENT_MMAP, mask) |
        RDMAFLAGS_DETAIL_BITS(UCM_EVENT_MUNMAP, mask) |
        RDMAFLAGS_DETAIL_BITS(UCM_EVENT_MREMAP, mask) |
        RDMAFLAGS_DETAIL_BITS(UCM_EVENT_SHMAT, mask) |
        RDMAFLAGS_DETAIL_BITS(UCM_EVENT_SHMDT, mask) |
        RDMAFLAGS_DETAIL_BITS(UCM_EVENT_SBRK, mask) |
        RDMAFLAGS_DETAIL_BITS(UCM_EVENT_MADVISE, mask) |
        RDMAFLAGS_DETAIL_BITS(UCM_EVENT_BRK, mask) |
        RDMAFLAGS_DETAIL_BITS(UCM_EVENT_VM_MAPPED, mask) |
        RDMAFLAGS_DETAIL_BITS(UCM_EVENT_VM_UNMAPPED, mask) |
        RDMAFLAGS_DETAIL_BITS(UCM_EVENT_MEM_TYPE_ALLOC, mask) |
        RDMAFLAGS_DETAIL_BITS(UCM_EVENT_MEM_TYPE_FREE, mask) |
        RDMAFLAGS_DETAIL_BITS(UCM_EVENT_FLAG_NO_INSTALL, mask) |
        RDMAFLAGS_DETAIL_BITS(UCM_EVENT_FLAG_EXISTING_ALLOC, mask);
    static constexpr const char* package = "UCX";
    static constexpr const char* first_releases =
        "1.12.1 1.12.1 1.12.1 1.12.1 1.12.1 1.12.1 1.12.1 1.12.1 1.12.1 1.12.1 1.12.1 1.12.1 "
        "1.12.1 1.12.1 1.12.1";
};

inline constexpr std::uint64_t ucm_fingerprint = fingerprint_of({
    0xd004fd50,
    ucs_fingerprint,
    Installed<ucm::EventType>::bits,
});

}  // namespace rdmaflags::detail

#include <rdmaflags/ucm/detail/names_shield.hpp>  // Brings them back.
