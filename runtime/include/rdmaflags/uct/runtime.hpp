// Real calls into UCT: resources, interfaces and memory.
#pragma once

#include <rdmaflags/uct.hpp>
//
#include <rdmaflags/detail/flags/prologue.hpp>
//
#include <rdmaflags/uct/interface.hpp>
#include <rdmaflags/uct/memory.hpp>
#include <rdmaflags/uct/resources.hpp>
//
#include <rdmaflags/detail/flags/epilogue.hpp>
