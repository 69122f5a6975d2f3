// Real calls into UCP: contexts, mapped memory, workers and active messages.
#pragma once

#include <rdmaflags/ucp.hpp>
//
#include <rdmaflags/detail/flags/prologue.hpp>
//
#include <rdmaflags/ucp/context.hpp>
#include <rdmaflags/ucp/memory.hpp>
#include <rdmaflags/ucp/message.hpp>
#include <rdmaflags/ucp/worker.hpp>
//
#include <rdmaflags/detail/flags/epilogue.hpp>
