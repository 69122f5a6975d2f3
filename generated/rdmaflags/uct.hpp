// Written by rdmaflags generate, as rdmaflags/uct.hpp. Do not edit.
// All of uct (UCX 1.12.1 to 1.22.0) in one include: flag sets, builders, checks, text and hashing.
#pragma once

#include <rdmaflags/format.hpp>
#include <rdmaflags/hash.hpp>
#include <rdmaflags/parse.hpp>
#include <rdmaflags/uct/flags.hpp>
#include <rdmaflags/uct/structs.hpp>
#include <rdmaflags/uct/verify.hpp>
