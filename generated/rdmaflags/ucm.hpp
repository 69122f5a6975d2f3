// Written by rdmaflags generate, as rdmaflags/ucm.hpp. Do not edit.
// All of ucm (UCX 1.12.1 to 1.22.0) in one include.
#pragma once

#include <rdmaflags/ucm/flags.hpp>
#include <rdmaflags/ucm/structs.hpp>
#include <rdmaflags/ucm/verify.hpp>
#include <rdmaflags/format.hpp>
#include <rdmaflags/hash.hpp>
#include <rdmaflags/parse.hpp>
