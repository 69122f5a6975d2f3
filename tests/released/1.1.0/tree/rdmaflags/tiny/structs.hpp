// Written by rdmaflags generate, as rdmaflags/tiny/structs.hpp. Do not edit.
// The builders and typed struct members of tiny.
// Each class is a template, so a member that the installed release lacks fails only when used.
#pragma once

#include <rdmaflags/structs.hpp>
#include <rdmaflags/tiny/verify.hpp>

#include "detail/structs_shield.hpp"  // Puts macros aside.


namespace rdmaflags::detail {

}  // namespace rdmaflags::detail

#include "detail/structs_shield.hpp"  // Brings them back.
