// Written by rdmaflags generate, as rdmaflags/ibv.hpp. Do not edit.
// All of ibv (rdma-core 28.9 to 65.0) in one include.
#pragma once

#include <rdmaflags/ibv/flags.hpp>
#include <rdmaflags/ibv/structs.hpp>
#include <rdmaflags/ibv/verify.hpp>
#include <rdmaflags/format.hpp>
#include <rdmaflags/hash.hpp>
#include <rdmaflags/parse.hpp>
