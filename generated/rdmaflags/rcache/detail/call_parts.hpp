// Written by rdmaflags generate, as rdmaflags/rcache/detail/call_parts.hpp. Do not edit.
// What the typed calls of rcache (UCX 1.12.1 to 1.22.0) take, return and check. Include calls.hpp
// instead.
#pragma once

#include <rdmaflags/rcache/flags.hpp>
#include <rdmaflags/detail/calls/calls.hpp>
#include <rdmaflags/rcache/structs.hpp>

#include <rdmaflags/rcache/detail/names_shield.hpp>  // Puts macros aside.

namespace rdmaflags::detail::rcache_calls {

}  // namespace rdmaflags::detail::rcache_calls

#include <rdmaflags/rcache/detail/names_shield.hpp>  // Brings them back.
