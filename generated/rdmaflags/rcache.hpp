// Written by rdmaflags generate, as rdmaflags/rcache.hpp. Do not edit.
// All of rcache (UCX 1.12.1 to 1.22.0) in one include.
#pragma once

#include <rdmaflags/rcache/flags.hpp>
#include <rdmaflags/rcache/structs.hpp>
#include <rdmaflags/rcache/verify.hpp>
#include <rdmaflags/format.hpp>
#include <rdmaflags/hash.hpp>
#include <rdmaflags/parse.hpp>
