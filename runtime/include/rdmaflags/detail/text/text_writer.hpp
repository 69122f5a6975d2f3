// Writes a mask as text. It is no template, so a program holds one copy for all its sets.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <rdmaflags/flags.hpp>
#include <string_view>

namespace rdmaflags::detail {

struct BitName {
    std::string_view cpp;
    std::string_view c;
};

struct TextTable {
    std::string_view set_name;
    std::uint64_t named_bits;
    const BitName* by_position;
};

inline constexpr std::string_view separator = " | ";
inline constexpr std::size_t longest_hex = sizeof("0xffffffffffffffff") - 1;

// Each writer returns the end of its text. It returns null if the text doesn't fit or `out` is
// null.

inline char* write_text(char* out, const char* last, std::string_view text) noexcept {
    if (out == nullptr || static_cast<std::size_t>(last - out) < text.size()) {
        return nullptr;
    }
    std::memcpy(out, text.data(), text.size());
    return out + text.size();
}

inline char* write_hex(char* out, const char* last, std::uint64_t value) noexcept {
    const int digits = (64 - __builtin_clzll(value | 1) + 3) / 4;
    out = write_text(out, last, "0x");
    if (out == nullptr || last - out < digits) {
        return nullptr;
    }
    for (int digit = digits - 1; digit >= 0; --digit) {
        *out++ = "0123456789abcdef"[(value >> (4 * digit)) & 0xf];
    }
    return out;
}

inline char* write_members(char* out, const char* last, const TextTable& table, std::uint64_t bits,
                           std::string_view BitName::*name) noexcept {
    const std::uint64_t unknown = bits & ~table.named_bits;
    for (std::uint64_t rest = bits & table.named_bits; rest != 0;) {
        out = write_text(out, last, table.by_position[__builtin_ctzll(rest)].*name);
        rest &= rest - 1;
        if ((rest | unknown) == 0) {
            return out;
        }
        out = write_text(out, last, separator);
    }
    return bits == 0 ? write_text(out, last, "0") : write_hex(out, last, unknown);
}

inline char* write_debug(char* out, const char* last, const TextTable& table,
                         std::uint64_t bits) noexcept {
    out = write_text(out, last, table.set_name);
    out = write_text(out, last, "(");
    out = write_hex(out, last, bits);
    out = write_text(out, last, ": ");
    out = write_members(out, last, table, bits, &BitName::cpp);
    return write_text(out, last, ")");
}

inline char* write_flags(char* out, const char* last, const TextTable& table, std::uint64_t bits,
                         Style style) noexcept {
    if (style == Style::Debug) {
        return write_debug(out, last, table, bits);
    }
    return write_members(out, last, table, bits, style == Style::C ? &BitName::c : &BitName::cpp);
}

/// A size that holds any value in any style.
constexpr std::size_t longest_text(const TextTable& table) noexcept {
    std::size_t size = table.set_name.size() + sizeof("(: )") + 2 * longest_hex;
    for (std::uint64_t rest = table.named_bits; rest != 0; rest &= rest - 1) {
        const BitName& name = table.by_position[__builtin_ctzll(rest)];
        size += separator.size() + (name.c.size() > name.cpp.size() ? name.c : name.cpp).size();
    }
    return size;
}

/// A bit keeps its first name, since an alias comes after the member that it stands for.
constexpr void name_bit(BitName* by_position, std::uint64_t value, BitName name) noexcept {
    if (is_single_bit(value) && by_position[__builtin_ctzll(value)].c.empty()) {
        by_position[__builtin_ctzll(value)] = name;
    }
}

template <class Enum>
struct BitNames {
    BitName by_position[static_cast<unsigned>(
        64 - __builtin_clzll(std::uint64_t{named_bits<Enum>} | 1))]{};

    constexpr BitNames() noexcept {
        for (const Member& member : Description<Enum>::members) {
            name_bit(by_position, member.value, {member.name, member.c_name});
        }
    }
};

template <class Enum, std::uint64_t Tree>
inline constexpr BitNames<Enum> bit_names{};

template <class Enum, std::uint64_t Tree>
inline constexpr TextTable text_table{Description<Enum>::name, named_bits<Enum>,
                                      bit_names<Enum, Tree>.by_position};

}  // namespace rdmaflags::detail
