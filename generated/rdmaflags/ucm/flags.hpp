// Written by rdmaflags generate, as rdmaflags/ucm/flags.hpp. Do not edit.
// The flag sets of ucm (UCX 1.12.1 to 1.22.0). No C header is needed.
#pragma once

#include <rdmaflags/flags.hpp>

#include <rdmaflags/ucm/detail/flags_shield.hpp>  // Puts macros aside.

#if !defined(RDMAFLAGS_DETAIL_CORE) || RDMAFLAGS_DETAIL_CORE != 102
#pragma GCC dependency "these headers need the core of rdmaflags 1.2; run rdmaflags generate again"
#endif

namespace rdmaflags::ucm {

RDMAFLAGS_DETAIL_ADOPT_FUNCTIONS();

/// `ucm_event_type`, in UCX 1.12.1 to 1.22.0.
enum class EventType : std::uint32_t {
    None = 0x0,  ///< UCM_EVENT_NONE
    Mmap = 0x1,  ///< UCM_EVENT_MMAP
    Munmap = 0x2,  ///< UCM_EVENT_MUNMAP
    Mremap = 0x4,  ///< UCM_EVENT_MREMAP
    Shmat = 0x8,  ///< UCM_EVENT_SHMAT
    Shmdt = 0x10,  ///< UCM_EVENT_SHMDT
    Sbrk = 0x20,  ///< UCM_EVENT_SBRK
    Madvise = 0x40,  ///< UCM_EVENT_MADVISE
    Brk = 0x80,  ///< UCM_EVENT_BRK
    VmMapped = 0x10000,  ///< UCM_EVENT_VM_MAPPED
    VmUnmapped = 0x20000,  ///< UCM_EVENT_VM_UNMAPPED
    MemTypeAlloc = 0x100000,  ///< UCM_EVENT_MEM_TYPE_ALLOC
    MemTypeFree = 0x200000,  ///< UCM_EVENT_MEM_TYPE_FREE
    NoInstall = 0x1000000,  ///< UCM_EVENT_FLAG_NO_INSTALL
    ExistingAlloc = 0x2000000,  ///< UCM_EVENT_FLAG_EXISTING_ALLOC
};
using EventTypes = rdmaflags::Flags<EventType>;

}  // namespace rdmaflags::ucm

namespace rdmaflags::detail {

template <class Lazy>
struct Description<ucm::EventType, Lazy> {
    static constexpr const char* name = "ucm::EventTypes";
    static constexpr std::uint64_t tree = 0x0e400031;
    static constexpr Member members[15] = {
        {0x0, "None", "UCM_EVENT_NONE"},
        {0x1, "Mmap", "UCM_EVENT_MMAP"},
        {0x2, "Munmap", "UCM_EVENT_MUNMAP"},
        {0x4, "Mremap", "UCM_EVENT_MREMAP"},
        {0x8, "Shmat", "UCM_EVENT_SHMAT"},
        {0x10, "Shmdt", "UCM_EVENT_SHMDT"},
        {0x20, "Sbrk", "UCM_EVENT_SBRK"},
        {0x40, "Madvise", "UCM_EVENT_MADVISE"},
        {0x80, "Brk", "UCM_EVENT_BRK"},
        {0x10000, "VmMapped", "UCM_EVENT_VM_MAPPED"},
        {0x20000, "VmUnmapped", "UCM_EVENT_VM_UNMAPPED"},
        {0x100000, "MemTypeAlloc", "UCM_EVENT_MEM_TYPE_ALLOC"},
        {0x200000, "MemTypeFree", "UCM_EVENT_MEM_TYPE_FREE"},
        {0x1000000, "NoInstall", "UCM_EVENT_FLAG_NO_INSTALL"},
        {0x2000000, "ExistingAlloc", "UCM_EVENT_FLAG_EXISTING_ALLOC"},
    };
    template <class C>
    static auto c_enum(Rank<0>) -> decltype(C::UCM_EVENT_MMAP);
    template <class C>
    static auto c_enum(Rank<1>) -> decltype(C::UCM_EVENT_NONE);
};

}  // namespace rdmaflags::detail

#include <rdmaflags/ucm/detail/flags_shield.hpp>  // Brings them back.
