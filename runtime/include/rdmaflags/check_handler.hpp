// Sends what the checks find at run time to a function of the program's. docs/checks.md has more.
#pragma once

#include <rdmaflags/detail/flags/prologue.hpp>
//
#include <rdmaflags/detail/flags/checks.hpp>

namespace rdmaflags {

/// It gets one line without its end, which lasts until it returns. It must not throw.
using CheckHandler = void (*)(const char* message);

// Weak and not inline: g++ would make an inline variable unique, which keeps a plugin loaded.
// NOLINTNEXTLINE(misc-definitions-in-headers)
[[gnu::weak]] CheckHandler detail::check_handler = nullptr;

/// Level 2 of the checks then calls `handler` in place of writing to standard error, and null
/// restores that. It returns the handler before. Any thread may call it.
inline CheckHandler set_check_handler(CheckHandler handler) noexcept {
    return __atomic_exchange_n(&detail::check_handler, handler, __ATOMIC_ACQ_REL);
}

}  // namespace rdmaflags

#include <rdmaflags/detail/flags/epilogue.hpp>
