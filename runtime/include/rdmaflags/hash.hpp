// std::hash for the sets. The standard library already hashes the enums.
#pragma once

#include <rdmaflags/detail/flags/prologue.hpp>
//
#include <cstddef>
#include <optional>  // Declares std::hash, and compiles far faster than <functional>.
#include <rdmaflags/flags.hpp>

template <class Enum>
struct std::hash<rdmaflags::Flags<Enum>> {
    std::size_t operator()(rdmaflags::Flags<Enum> flags) const noexcept {
        return std::hash<Enum>{}(static_cast<Enum>(flags.bits()));
    }
};

template <class Enum>
struct std::hash<rdmaflags::detail::Complement<Enum>> : std::hash<rdmaflags::Flags<Enum>> {};

#include <rdmaflags/detail/flags/epilogue.hpp>
