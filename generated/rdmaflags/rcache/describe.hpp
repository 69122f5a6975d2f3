// Written by rdmaflags generate, as rdmaflags/rcache/describe.hpp. Do not edit.
// rdmaflags::c_name and rdmaflags::describe for rcache (UCX 1.12.1 to 1.22.0).
// These are all templates, so a program holds the names of only what it prints.
#pragma once

#include <rdmaflags/rcache/flags.hpp>
#include <rdmaflags/detail/text/describe.hpp>
#include <rdmaflags/rcache/structs.hpp>
#include <rdmaflags/ucs/describe.hpp>
#include <rdmaflags/ucm/describe.hpp>

#include <rdmaflags/rcache/detail/names_shield.hpp>  // Puts macros aside.

namespace rdmaflags::detail {

template <class File>
struct Describer<struct ::ucs_rcache_params, File> {
    static constexpr const char* name = "ucs_rcache_params";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(flags), rcache::Flags{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(ucm_events), ucm::EventTypes{});
    }
};

template <class File>
struct Describer<struct ::ucs_rcache_region, File> {
    static constexpr const char* name = "ucs_rcache_region";

    template <class Writer>
    static void write([[maybe_unused]] Writer& out) {
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(flags), rcache::RegionFlags{});
        out.show_unless_zero(RDMAFLAGS_DETAIL_MEMBER(lru_flags), rcache::LruFlags{});
    }
};

}  // namespace rdmaflags::detail

#include <rdmaflags/rcache/detail/names_shield.hpp>  // Brings them back.
