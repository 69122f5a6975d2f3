// Written by rdmaflags generate, as rdmaflags/rcache/calls.hpp. Do not edit.
// The typed calls of rcache (UCX 1.12.1 to 1.22.0).
// Each is a template, so a call that the installed release lacks fails only where it is used. The
// second form of each calls `function`, a pointer or a wrapper, and needs no symbol of the library.
#pragma once

#include <rdmaflags/rcache/flags.hpp>
#include <rdmaflags/detail/calls/calls.hpp>
#include <rdmaflags/rcache/detail/call_parts.hpp>
#include <rdmaflags/rcache/detail/requirements.hpp>

#include <rdmaflags/rcache/detail/names_shield.hpp>  // Puts macros aside.

// A macro and the function behind it may differ on `int` and `unsigned`, as may two releases.
#pragma GCC diagnostic ignored "-Wsign-conversion"

namespace rdmaflags::rcache {

}  // namespace rdmaflags::rcache

#include <rdmaflags/rcache/detail/names_shield.hpp>  // Brings them back.
