// Written by rdmaflags generate, as rdmaflags/uct.hpp. Do not edit.
// All of uct (UCX 1.12.1 to 1.22.0) in one include.
#pragma once

#include <rdmaflags/uct/flags.hpp>
#include <rdmaflags/uct/structs.hpp>
#include <rdmaflags/uct/verify.hpp>
#include <rdmaflags/format.hpp>
#include <rdmaflags/hash.hpp>
#include <rdmaflags/parse.hpp>
