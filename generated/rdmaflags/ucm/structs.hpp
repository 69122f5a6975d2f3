// Written by rdmaflags generate, as rdmaflags/ucm/structs.hpp. Do not edit.
// The builders and typed struct members of ucm (UCX 1.12.1 to 1.22.0).
// Each class is a template, so a member that the installed release lacks fails only when used.
#pragma once

#include <rdmaflags/ucm/flags.hpp>
#include <rdmaflags/structs.hpp>
#include <rdmaflags/ucm/verify.hpp>

#include <rdmaflags/ucm/detail/names_shield.hpp>  // Puts macros aside.


namespace rdmaflags::detail {

}  // namespace rdmaflags::detail

#include <rdmaflags/ucm/detail/names_shield.hpp>  // Brings them back.
