// Written by rdmaflags generate, as rdmaflags/ucm/detail/call_parts.hpp. Do not edit.
// What the typed calls of ucm (UCX 1.12.1 to 1.22.0) take, return and check. Include calls.hpp
// instead.
#pragma once

#include <rdmaflags/ucm/flags.hpp>
#include <rdmaflags/detail/calls/calls.hpp>
#include <rdmaflags/ucm/structs.hpp>

#include <rdmaflags/ucm/detail/names_shield.hpp>  // Puts macros aside.

namespace rdmaflags::detail::ucm_calls {

}  // namespace rdmaflags::detail::ucm_calls

#include <rdmaflags/ucm/detail/names_shield.hpp>  // Brings them back.
