// Real calls into libibverbs: devices, protection domains and memory regions.
#pragma once

#include <rdmaflags/ibv.hpp>
#include <rdmaflags/ibv/access.hpp>
#include <rdmaflags/ibv/device.hpp>
#include <rdmaflags/ibv/memory.hpp>
