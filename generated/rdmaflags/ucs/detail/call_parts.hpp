// Written by rdmaflags generate, as rdmaflags/ucs/detail/call_parts.hpp. Do not edit.
// What the typed calls of ucs (UCX 1.12.1 to 1.22.0) take, return and check. Include calls.hpp
// instead.
#pragma once

#include <rdmaflags/ucs/flags.hpp>
#include <rdmaflags/detail/calls/calls.hpp>
#include <rdmaflags/ucs/structs.hpp>

#include <rdmaflags/ucs/detail/names_shield.hpp>  // Puts macros aside.

namespace rdmaflags::detail::ucs_calls {

}  // namespace rdmaflags::detail::ucs_calls

#include <rdmaflags/ucs/detail/names_shield.hpp>  // Brings them back.
