// Written by rdmaflags generate, as rdmaflags/ucm/detail/requirements.hpp. Do not edit.
// What the calls of ucm (UCX 1.12.1 to 1.22.0) require. It is a part of calls.hpp.
#pragma once

#include <rdmaflags/ucm/flags.hpp>
#include <rdmaflags/detail/calls/requirements.hpp>
#include <rdmaflags/ucm/structs.hpp>

#include <rdmaflags/ucm/detail/names_shield.hpp>  // Puts macros aside.

namespace rdmaflags::detail::ucm_calls {

}  // namespace rdmaflags::detail::ucm_calls

namespace rdmaflags::ucm {

}  // namespace rdmaflags::ucm

#include <rdmaflags/ucm/detail/names_shield.hpp>  // Brings them back.
