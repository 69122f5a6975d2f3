// The core of every generated <rdmaflags/API/calls.hpp>.
#pragma once

#include <rdmaflags/detail/flags/prologue.hpp>
//
#include <rdmaflags/detail/calls/arguments.hpp>
#include <rdmaflags/detail/calls/operations.hpp>
#include <rdmaflags/detail/calls/queries.hpp>
#include <rdmaflags/detail/calls/requirements.hpp>
//
#include <rdmaflags/detail/flags/epilogue.hpp>
