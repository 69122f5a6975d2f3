// Real calls into libibverbs: devices, protection domains, memory regions, and `explain`.
#pragma once

#include <rdmaflags/ibv.hpp>
#include <rdmaflags/ibv/describe.hpp>
//
#include <rdmaflags/detail/flags/prologue.hpp>
//
#include <rdmaflags/ibv/access.hpp>
#include <rdmaflags/ibv/device.hpp>
#include <rdmaflags/ibv/explain.hpp>
#include <rdmaflags/ibv/memory.hpp>
#include <rdmaflags/ibv/transitions.hpp>
//
#include <rdmaflags/detail/flags/epilogue.hpp>
