// Written by rdmaflags generate, as rdmaflags/ucs/detail/requirements.hpp. Do not edit.
// What the calls of ucs (UCX 1.12.1 to 1.22.0) require. It is a part of calls.hpp.
#pragma once

#include <rdmaflags/ucs/flags.hpp>
#include <rdmaflags/detail/calls/requirements.hpp>
#include <rdmaflags/ucs/structs.hpp>

#include <rdmaflags/ucs/detail/names_shield.hpp>  // Puts macros aside.

namespace rdmaflags::detail::ucs_calls {

}  // namespace rdmaflags::detail::ucs_calls

namespace rdmaflags::ucs {

}  // namespace rdmaflags::ucs

#include <rdmaflags/ucs/detail/names_shield.hpp>  // Brings them back.
