// Written by rdmaflags generate, as rdmaflags/rcache/detail/requirements.hpp. Do not edit.
// What the calls of rcache (UCX 1.12.1 to 1.22.0) require. It is a part of calls.hpp.
#pragma once

#include <rdmaflags/rcache/flags.hpp>
#include <rdmaflags/detail/calls/requirements.hpp>
#include <rdmaflags/rcache/structs.hpp>

#include <rdmaflags/rcache/detail/names_shield.hpp>  // Puts macros aside.

namespace rdmaflags::detail::rcache_calls {

}  // namespace rdmaflags::detail::rcache_calls

namespace rdmaflags::rcache {

}  // namespace rdmaflags::rcache

#include <rdmaflags/rcache/detail/names_shield.hpp>  // Brings them back.
