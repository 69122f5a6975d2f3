// Formatters for {fmt}: {} for C++ names, {:c} for C names, {:?} for debug text, {:#x} for bits.
#pragma once

#include <rdmaflags/detail/flags/prologue.hpp>
//
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <rdmaflags/detail/text/formatter.hpp>

template <class T>
struct fmt::formatter<T, char, std::enable_if_t<rdmaflags::detail::is_shown<T>>>
    : rdmaflags::detail::Formatter<fmt::formatter<std::string_view>, fmt::formatter<std::uint64_t>,
                                   fmt::format_parse_context> {};

// A set can be walked, so {fmt}'s formatter for ranges would claim it too.
template <class Enum>
struct fmt::is_range<rdmaflags::Flags<Enum>, char> : std::false_type {};
template <class Enum>
struct fmt::is_range<rdmaflags::detail::Complement<Enum>, char> : std::false_type {};

#include <rdmaflags/detail/flags/epilogue.hpp>
