// Written by rdmaflags generate, as rdmaflags/tiny.hpp. Do not edit.
// All of tiny in one include: flag sets, builders, checks, text and hashing.
#pragma once

#include <rdmaflags/format.hpp>
#include <rdmaflags/hash.hpp>
#include <rdmaflags/parse.hpp>
#include <rdmaflags/tiny/flags.hpp>
#include <rdmaflags/tiny/structs.hpp>
#include <rdmaflags/tiny/verify.hpp>
