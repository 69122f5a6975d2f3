// Written by rdmaflags generate, as rdmaflags/rdma/detail/call_parts.hpp. Do not edit.
// What the typed calls of rdma (rdma-core 28.9 to 65.0) take, return and check. Include calls.hpp
// instead.
#pragma once

#include <rdmaflags/rdma/flags.hpp>
#include <rdmaflags/detail/calls/calls.hpp>
#include <rdmaflags/ibv/structs.hpp>
#include <rdmaflags/rdma/structs.hpp>

#include <rdmaflags/rdma/detail/names_shield.hpp>  // Puts macros aside.

namespace rdmaflags::detail::rdma_calls {

}  // namespace rdmaflags::detail::rdma_calls

#include <rdmaflags/rdma/detail/names_shield.hpp>  // Brings them back.
