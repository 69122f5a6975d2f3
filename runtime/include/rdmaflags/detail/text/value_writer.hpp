// Writes one member of a C struct as text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <rdmaflags/detail/text/enumerators.hpp>
#include <string>
#include <type_traits>

namespace rdmaflags::detail {

template <class T>
std::string formatted(const char* format, T value) {
    char chars[32];
    return {chars, static_cast<std::size_t>(std::snprintf(chars, sizeof(chars), format, value))};
}

inline std::string hex_text(std::uint64_t value) {
    return formatted("0x%llx", static_cast<unsigned long long>(value));
}

/// The text may fill its array, and may hold anything. It goes into logs, so it stays on one line.
inline std::string quoted_text(const char* chars, std::size_t room) {
    std::string text = "\"";
    for (std::size_t i = 0; i != room && chars[i] != '\0'; ++i) {
        if (chars[i] < ' ' || chars[i] > '~' || chars[i] == '"' || chars[i] == '\\') {
            text += formatted("\\x%02x", static_cast<unsigned char>(chars[i]));
        } else {
            text += chars[i];
        }
    }
    return text += '"';
}

inline std::string bytes_text(const void* start, std::size_t size) {
    std::string text = "0x";
    for (std::size_t i = 0; i != size; ++i) {
        text += formatted("%02x", static_cast<const unsigned char*>(start)[i]);
    }
    return text;
}

/// Specialised by <rdmaflags/API/describe.hpp> with the struct's `name`, and with `write`, which
/// shows a StructWriter each member that is set.
template <class C, class File>
struct Describer {};

template <class C, class File, class = void>
inline constexpr bool has_describer = false;
template <class C, class File>
inline constexpr bool has_describer<C, File, std::void_t<decltype(Describer<C, File>::name)>> =
    true;

template <class File, class C>
std::string nested_text(const C& c);

template <class File, class T>
std::string value_text([[maybe_unused]] const T& value) {
    if constexpr (std::is_enum_v<T>) {
        const std::string_view name = find_name<File>(value);
        return name.empty() ? std::to_string(static_cast<std::underlying_type_t<T>>(value))
                            : std::string(name);
    } else if constexpr (std::is_same_v<T, bool>) {
        return value ? "true" : "false";
        // NOLINTNEXTLINE(bugprone-sizeof-expression): only an integer's size counts.
    } else if constexpr (std::is_integral_v<T> && sizeof(value) <= sizeof(std::uint64_t)) {
        return std::to_string(value);
    } else if constexpr (std::is_floating_point_v<T>) {
        return formatted("%g", static_cast<double>(value));
    } else if constexpr (std::is_pointer_v<T>) {
        return hex_text(reinterpret_cast<std::uintptr_t>(value));
    } else if constexpr (std::is_same_v<std::remove_extent_t<T>, char>) {
        return quoted_text(value, sizeof(value));
    } else if constexpr (std::is_array_v<T>) {
        std::string text;
        for (const auto& element : value) {
            text += (text.empty() ? "[" : ", ") + value_text<File>(element);
        }
        return text + ']';
    } else if constexpr (has_describer<T, File>) {
        return nested_text<File>(value);
    } else if constexpr (std::has_unique_object_representations_v<T> && std::is_union_v<T>) {
        return bytes_text(&value, sizeof(value));  // Each arm fills such a union, as in a GID.
    } else {
        return "{...}";
    }
}

}  // namespace rdmaflags::detail
