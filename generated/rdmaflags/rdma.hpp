// Written by rdmaflags generate, as rdmaflags/rdma.hpp. Do not edit.
// All of rdma (rdma-core 28.9 to 65.0) in one include.
#pragma once

#include <rdmaflags/rdma/flags.hpp>
#include <rdmaflags/rdma/structs.hpp>
#include <rdmaflags/rdma/verify.hpp>
#include <rdmaflags/format.hpp>
#include <rdmaflags/hash.hpp>
#include <rdmaflags/parse.hpp>
