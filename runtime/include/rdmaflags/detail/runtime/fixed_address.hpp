// Which addresses an allocation through UCT or UCP may be given.
#pragma once

#include <unistd.h>

#include <cstdint>

namespace rdmaflags::detail {

/// Why UCX must not allocate at this address, or null if it may.
inline const char* why_not_allocate_at(const void* address, bool fixed) noexcept {
    if (!fixed) {
        return address == nullptr
                   ? nullptr
                   : "allocating would destroy the data at the address; add Fixed if that is meant";
    }
    if (address == nullptr) {
        return "Fixed needs an address";
    }
    const auto page = static_cast<std::uintptr_t>(::sysconf(_SC_PAGESIZE));
    return reinterpret_cast<std::uintptr_t>(address) % page == 0
               ? nullptr
               : "Fixed needs an address at the start of a page";
}

}  // namespace rdmaflags::detail
