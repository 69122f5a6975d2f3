// Written by rdmaflags generate, as rdmaflags/efadv/detail/call_parts.hpp. Do not edit.
// What the typed calls of efadv (rdma-core 28.9 to 65.0) take, return and check. Include calls.hpp
// instead.
#pragma once

#include <rdmaflags/efadv/flags.hpp>
#include <rdmaflags/detail/calls/calls.hpp>
#include <rdmaflags/efadv/structs.hpp>
#include <rdmaflags/ibv/structs.hpp>

#include <rdmaflags/efadv/detail/names_shield.hpp>  // Puts macros aside.

namespace rdmaflags::detail::efadv_calls {

}  // namespace rdmaflags::detail::efadv_calls

#include <rdmaflags/efadv/detail/names_shield.hpp>  // Brings them back.
