// Written by rdmaflags generate, as rdmaflags/ucm/describe.hpp. Do not edit.
// rdmaflags::c_name and rdmaflags::describe for ucm (UCX 1.12.1 to 1.22.0).
// These are all templates, so a program holds the names of only what it prints.
#pragma once

#include <rdmaflags/ucm/flags.hpp>
#include <rdmaflags/detail/text/describe.hpp>
#include <rdmaflags/ucm/structs.hpp>
#include <rdmaflags/ucs/describe.hpp>

#include <rdmaflags/ucm/detail/describe_shield.hpp>  // Puts macros aside.

namespace rdmaflags::detail {

// ucm_mmap_hook_mode
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::UCM_MMAP_HOOK_NONE))> {
    static constexpr Enumerator all[4] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(UCM_MMAP_HOOK_NONE),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCM_MMAP_HOOK_RELOC),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCM_MMAP_HOOK_BISTRO),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCM_MMAP_HOOK_LAST),
    };
};

// ucm_module_unload_prevent_mode
template <class Enum, class File>
struct Enumerators<Enum, File, decltype(void(Enum::UCM_UNLOAD_PREVENT_MODE_LAZY))> {
    static constexpr Enumerator all[4] = {
        RDMAFLAGS_DETAIL_ENUMERATOR(UCM_UNLOAD_PREVENT_MODE_LAZY),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCM_UNLOAD_PREVENT_MODE_NOW),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCM_UNLOAD_PREVENT_MODE_NONE),
        RDMAFLAGS_DETAIL_ENUMERATOR(UCM_UNLOAD_PREVENT_MODE_LAST),
    };
};

}  // namespace rdmaflags::detail

#include <rdmaflags/ucm/detail/describe_shield.hpp>  // Brings them back.
