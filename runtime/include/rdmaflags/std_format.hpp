// Formatters for std::format: {} for C++ names, {:c} for C names, {:?} for debug text, {:#x} for
// bits. Needs C++20, and a standard library that has <format>.
#pragma once

#include <rdmaflags/detail/flags/prologue.hpp>
//
#include <format>
#include <rdmaflags/detail/text/formatter.hpp>

template <class T>
requires rdmaflags::detail::is_shown<T>
struct std::formatter<T, char>
    : rdmaflags::detail::Formatter<std::formatter<std::string_view>, std::formatter<std::uint64_t>,
                                   std::format_parse_context> {
};

#ifdef __cpp_lib_format_ranges
// A set can be walked, so the formatter for ranges would claim it too.
template <class Enum>
inline constexpr auto std::format_kind<rdmaflags::Flags<Enum>> = std::range_format::disabled;
template <class Enum>
inline constexpr auto std::format_kind<rdmaflags::detail::Complement<Enum>> =
    std::range_format::disabled;
#endif

#include <rdmaflags/detail/flags/epilogue.hpp>
