// Written by rdmaflags generate, as rdmaflags/mlx5dv.hpp. Do not edit.
// All of mlx5dv (rdma-core 28.9 to 65.0) in one include.
#pragma once

#include <rdmaflags/mlx5dv/flags.hpp>
#include <rdmaflags/mlx5dv/structs.hpp>
#include <rdmaflags/mlx5dv/verify.hpp>
#include <rdmaflags/format.hpp>
#include <rdmaflags/hash.hpp>
#include <rdmaflags/parse.hpp>
