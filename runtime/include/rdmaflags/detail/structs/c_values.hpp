// Turns sets into the integers that C stores, and back.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <rdmaflags/flags.hpp>
#include <string_view>
#include <type_traits>

namespace rdmaflags::detail {

// A builder's bases are in `detail`, so a program's unqualified call with a builder looks there. It
// doesn't look here, and so can't mistake one of these for its own template of the same name.
namespace helpers {}
using namespace helpers;

namespace helpers {

template <class T, class... Sets>
inline constexpr bool is_one_of = (std::is_convertible_v<T, Sets> || ...);

template <class Set, class Word>
constexpr Set from_c(Word word) noexcept {
    if constexpr (is_flags<Word>) {
        return word;
    } else {
        return Set::from_bits_retain(static_cast<typename Set::bits_type>(widen(word)));
    }
}

/// A signed bit-field spreads its highest bit.
template <unsigned Width, class Word>
constexpr std::uint64_t bit_field(Word word) noexcept {
    return widen(word) & (~std::uint64_t{0} >> (64 - Width));
}

/// From the host's byte order to big-endian, or back.
template <class Word>
constexpr Word big_endian(Word word) noexcept {
    if constexpr (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__) {
        return word;
    } else {
        return static_cast<Word>(__builtin_bswap64(widen(word)) >> (64 - 8 * sizeof(Word)));
    }
}

[[noreturn]] inline void abort_narrowing(const char* set, unsigned long long bits,
                                         std::size_t width) noexcept {
    static_cast<void>(std::fprintf(stderr, "rdmaflags: %s 0x%llx does not fit a %zu-bit member\n",
                                   set, bits, width));
    std::abort();
}

/// Converts to the integer type of the member that it is assigned to, and never drops a bit.
template <class Set, unsigned FieldWidth = 0, bool IsBigEndian = false>
struct CBits {
    Set flags;

    template <class Word>
    constexpr operator Word() const noexcept {
        constexpr std::size_t width = FieldWidth != 0 ? FieldWidth : 8 * sizeof(Word);
        if constexpr (width < 8 * sizeof(Set)) {
            if ((flags.bits() >> width) != 0) {
                constexpr const char* name = Description<typename Set::enum_type>::name;
                abort_narrowing(name, flags.bits(), width);
            }
        }
        if constexpr (IsBigEndian) {
            return big_endian(static_cast<Word>(flags.bits()));
        } else {
            return static_cast<Word>(flags.bits());
        }
    }
};

/// The bits of `value`, which is of one of the sets, for a C integer.
template <class Set, class... OtherSets, class T>
constexpr auto to_c([[maybe_unused]] T value) noexcept {
    if constexpr (std::is_convertible_v<T, Set>) {
        return CBits<Set>{value};
    } else if constexpr (sizeof...(OtherSets) > 0) {
        return to_c<OtherSets...>(value);
    } else {
        return CBits<Set>{};  // The caller has already failed to compile, with a better message.
    }
}

template <unsigned Width, class Set>
constexpr CBits<Set, Width> bit_field(CBits<Set> bits) noexcept {
    return {bits.flags};
}
template <class Set>
constexpr CBits<Set, 0, true> big_endian(CBits<Set> bits) noexcept {
    return {bits.flags};
}

/// `a | b`, also where their type is a C enum.
template <class Word>
constexpr Word either_bits(Word a, Word b) noexcept {
    return static_cast<Word>(a | b);
}

/// The C enumerator that a member of a set of bit numbers stands for.
template <class CEnum, class Enum>
CEnum bit_number(Enum member) noexcept {
    const auto bits = static_cast<unsigned long long>(member);
    if (!is_single_bit(bits)) {
        constexpr const char* name = Description<Enum>::name;
        static_cast<void>(
            std::fprintf(stderr, "rdmaflags: %s 0x%llx is not one member\n", name, bits));
        std::abort();
    }
    return static_cast<CEnum>(__builtin_ctzll(bits));
}

/// Takes a braced list of the set's members, and no empty one, which would fit every set.
template <class Set>
struct Braced {
    template <class A, class... More, std::enable_if_t<is_one_of<A, Set>, int> = 0>
    constexpr Braced(A first, More... more) noexcept : set{first, more...} {}

    Set set;
};

// What follows binds no reference to a member, which may be packed, or a bit-field.

template <class T>
T copy_of(T member) noexcept {
    return member;
}

template <class T>
bool is_nonzero(T member) noexcept {
    if constexpr (std::is_scalar_v<T>) {
        return member != T{};
    } else {
        const unsigned char zeros[sizeof(T)] = {};
        return std::memcmp(&member, zeros, sizeof(T)) != 0;
    }
}

/// The values are as the model has them, so the installed release need not have their names.
template <class T, class... Values>
constexpr bool is_among(T member, Values... values) noexcept {
    return ((member == static_cast<T>(values)) || ...);
}

/// Whether a union holds `arm`, as far as a wider arm can tell: none of its further bytes is used.
template <class Arm, class Other>
bool may_hold(Arm /*arm*/, [[maybe_unused]] Other other) noexcept {
    if constexpr (sizeof(Other) > sizeof(Arm)) {
        const unsigned char zeros[sizeof(Other) - sizeof(Arm)] = {};
        return std::memcmp(reinterpret_cast<char*>(&other) + sizeof(Arm), zeros, sizeof(zeros)) ==
               0;
    } else {
        return true;
    }
}

template <class Array, std::size_t Size>
constexpr void copy_array(void* to, const std::remove_extent_t<Array> (&from)[Size]) noexcept {
    static_assert(Size <= std::extent_v<Array>, "this array is longer than the member");
    std::memmove(to, from, sizeof(from));
    std::memset(static_cast<char*>(to) + sizeof(from), 0, sizeof(Array) - sizeof(from));
}

/// What a getter gives for an array: the text of one of `char`, and the start of any other.
template <class Start>
using ArrayView = std::conditional_t<std::is_same_v<Start, const char*>, std::string_view, Start>;

template <class Array, class T>
constexpr ArrayView<const T*> array_view(const T* start) noexcept {
    if constexpr (std::is_same_v<T, char>) {
        const std::string_view whole(start, sizeof(Array));
        return whole.substr(0, whole.find('\0'));
    } else {
        return start;
    }
}

/// The same for binary data, which a zero doesn't end.
template <class Array, class T>
constexpr ArrayView<const T*> bytes_view(const T* start) noexcept {
    if constexpr (std::is_same_v<T, char>) {
        return {start, sizeof(Array)};
    } else {
        return start;
    }
}

/// The text of an array of `char`, which may fill it.
template <std::size_t Size>
constexpr std::string_view value_of(const char (&text)[Size]) noexcept {
    return array_view<char[Size]>(text);
}

/// For a setter that takes a 64-bit and then a 32-bit number, and is given the reverse.
template <class First, class Second>
using IfSwapped = std::enable_if_t<std::is_unsigned_v<First> && sizeof(First) == 4 &&
                                       std::is_integral_v<Second> && sizeof(Second) == 8,
                                   int>;

/// `htonl` and its kin give neither a signed number nor an enumerator.
template <class Number>
using IfSigned = std::enable_if_t<
    (std::is_integral_v<Number> && std::is_signed_v<Number>) || std::is_enum_v<Number>, int>;

/// Such a number may have been converted and then kept in an `int`, but is then rarely so small.
template <class Number>
constexpr bool is_in_host_order(Number number) noexcept {
    return __BYTE_ORDER__ != __ORDER_BIG_ENDIAN__ && widen(number) != 0 && widen(number) <= 0xffff;
}

}  // namespace helpers
}  // namespace rdmaflags::detail

/// Stops the build unless the type T is of one of the sets. TAKES is the literal "X takes Y".
#define RDMAFLAGS_DETAIL_TAKES(T, TAKES, ...)                                                      \
    static_assert(::rdmaflags::detail::is_one_of<T, __VA_ARGS__> || std::is_integral_v<T>, TAKES); \
    static_assert(!std::is_integral_v<T>, TAKES RDMAFLAGS_DETAIL_NO_INTEGER)
#define RDMAFLAGS_DETAIL_NO_INTEGER                                                      \
    ", not an integer: for 0 write {}, for A | B write {A, B}, and for c ? A : 0 write " \
    "Set().with(A, c)"
