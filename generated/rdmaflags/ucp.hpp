// Written by rdmaflags generate, as rdmaflags/ucp.hpp. Do not edit.
// All of ucp (UCX 1.12.1 to 1.22.0) in one include.
#pragma once

#include <rdmaflags/ucp/flags.hpp>
#include <rdmaflags/ucp/structs.hpp>
#include <rdmaflags/ucp/verify.hpp>
#include <rdmaflags/format.hpp>
#include <rdmaflags/hash.hpp>
#include <rdmaflags/parse.hpp>
