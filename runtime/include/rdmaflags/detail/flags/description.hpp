// What a generated header says about each set, and the questions that the core asks of it.
#pragma once

#include <cstdint>
#include <rdmaflags/detail/flags/bits.hpp>
#include <type_traits>

#ifdef __CUDACC__
#define RDMAFLAGS_DETAIL_DEVICE __host__ __device__
#else
#define RDMAFLAGS_DETAIL_DEVICE
#endif

namespace rdmaflags {

template <class Enum>
class Flags;

namespace detail {

template <class Enum>
class Complement;

struct Member {
    std::uint64_t value;
    const char* name;
    const char* c_name;
};

/// Specialised by <rdmaflags/API/flags.hpp>. `Lazy` keeps a specialisation a template, so that the
/// compiler builds the tables of only those sets that a file uses.
template <class Enum, class Lazy = void>
struct Description {};

/// A hash of the set's members. Two trees give a set the same linker name, so whatever depends on
/// its members takes this as a template argument, and never refers to `members` at run time.
template <class Enum, class = void>
inline constexpr std::uint64_t tree_of = 0;
template <class Enum>
inline constexpr std::uint64_t tree_of<Enum, std::void_t<decltype(Description<Enum>::tree)>> =
    Description<Enum>::tree;

/// Orders the overloads of `Description::c_enum`, of which several may be viable.
template <int N>
struct Rank : Rank<N - 1> {};
template <>
struct Rank<0> {};
inline constexpr int highest_rank = 15;

template <class T, class = void>
struct SetOfType {};
template <class Enum>
struct SetOfType<Enum, std::void_t<decltype(Description<Enum>::name)>> {
    using type = Flags<Enum>;
};
template <class Enum>
struct SetOfType<Flags<Enum>> {
    using type = Flags<Enum>;
};
template <class Enum>
struct SetOfType<Complement<Enum>> {
    using type = Flags<Enum>;
};

/// The set that goes with one of our enums or sets. Ill-formed for any other type.
template <class T>
using SetOf = typename SetOfType<T>::type;

template <class T, class = void>
inline constexpr bool is_flags = false;
template <class T>
inline constexpr bool is_flags<T, std::void_t<SetOf<T>>> = true;

/// A C enum is known by its enumerators' names, so no C header is needed, and it may be anonymous.
template <class Enum, class C, class = void>
inline constexpr bool is_c_enum_of = false;
template <class Enum, class C>
inline constexpr bool is_c_enum_of<
    Enum, C, std::void_t<decltype(Description<Enum>::template c_enum<C>(Rank<highest_rank>{}))>> =
    std::is_enum_v<C>;

/// True where the C enumerators are bit numbers, and ours are the masks.
template <class Enum, class = void>
inline constexpr bool has_bit_numbers = false;
template <class Enum>
inline constexpr bool has_bit_numbers<Enum, std::void_t<decltype(Description<Enum>::bit_numbers)>> =
    true;

template <class Enum>
constexpr std::uint64_t find_named_bits() noexcept {
    std::uint64_t bits = 0;
    for (const Member& member : Description<Enum>::members) {
        bits |= is_single_bit(member.value) ? member.value : 0;
    }
    return bits;
}

template <class Enum>
inline constexpr auto named_bits =
    static_cast<std::underlying_type_t<Enum>>(find_named_bits<Enum>());

/// An integer's or enumerator's bits. Bit 31 of an `int` must not spread into the upper half.
template <class T>
RDMAFLAGS_DETAIL_DEVICE constexpr std::uint64_t widen(T value) noexcept {
    return static_cast<std::make_unsigned_t<T>>(value);
}

/// The mask that a C constant of the set stands for.
template <class Enum>
RDMAFLAGS_DETAIL_DEVICE constexpr std::uint64_t mask_of_c_value(std::uint64_t value) noexcept {
    if constexpr (has_bit_numbers<Enum>) {
        // IBV_QPT_DRIVER is 255, and has no bit.
        return value < 8 * sizeof(Enum) ? std::uint64_t{1} << value : 0;
    } else {
        return value;
    }
}

}  // namespace detail
}  // namespace rdmaflags
