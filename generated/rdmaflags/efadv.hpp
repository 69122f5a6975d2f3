// Written by rdmaflags generate, as rdmaflags/efadv.hpp. Do not edit.
// All of efadv (rdma-core 28.9 to 65.0) in one include.
#pragma once

#include <rdmaflags/efadv/flags.hpp>
#include <rdmaflags/efadv/structs.hpp>
#include <rdmaflags/efadv/verify.hpp>
#include <rdmaflags/format.hpp>
#include <rdmaflags/hash.hpp>
#include <rdmaflags/parse.hpp>
