// What <rdmaflags/API/verify.hpp> learns about the installed C header, and how.
//
// C++ can't ask whether a name is declared, but it can ask whether an enum has a member. Where a
// constant has no enum to ask, the generated header declares a placeholder, `struct NAME;`. A
// constant hides a struct of the same name, so NAME is then a value or a type.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <rdmaflags/detail/flags/flag_set.hpp>

namespace rdmaflags::detail {

// What follows runs for every constant in every file. So no function has a body to instantiate, and
// constants with one value share one answer.

template <std::uint64_t Value, unsigned Size>
struct Found {
    static constexpr bool is_absent = false;
    /// Bit 31 of an `int` must not spread into the upper half.
    static constexpr std::uint64_t mask = Value & all_bits_of(8 * Size);
    /// The mask, where the constant is a bit's number.
    static constexpr std::uint64_t bit = Value < 64 ? std::uint64_t{1} << (Value % 64) : 0;
};

struct Absent {
    static constexpr bool is_absent = true;
    static constexpr std::uint64_t mask = 0;
    static constexpr std::uint64_t bit = 0;
};

template <auto Value>
Found<static_cast<std::uint64_t>(Value), sizeof(decltype(Value))> answer_for();
template <class Placeholder>
Absent answer_for();

/// In `void(int(NAME))`, NAME is read as a type if there is one, and as a parameter's name if not.
template <class T>
T type_named(void (*)(int(T)));
void type_named(void (*)(int));
template <class Probe>
using TypeNamed = decltype(type_named(static_cast<Probe*>(nullptr)));

/// The type of a constant, or void for its placeholder.
template <auto Value>
decltype(Value) type_of();
template <class Placeholder>
void type_of();

/// `A` if it is an enum, and otherwise `B`.
template <class A, class B = void>
using FirstEnum = std::conditional_t<__is_enum(A), A, B>;

/// Specialised by <rdmaflags/API/verify.hpp>. Its `bits` are those of the members that exist.
template <class Enum>
struct Installed;

template <class Enum>
using IfVerified = std::void_t<decltype(Installed<Enum>::bits)>;

template <class Enum>
constexpr std::uint64_t unverified() noexcept {
    static_assert(!is_flags<Enum>, "supported() needs this set's <rdmaflags/API/verify.hpp>");
    return 0;
}
template <class Enum, class = void>
inline constexpr std::uint64_t installed_bits = unverified<Enum>();
template <class Enum>
inline constexpr std::uint64_t installed_bits<Enum, IfVerified<Enum>> =
    Installed<Enum>::bits& named_bits<Enum>;

/// Adds a value to a hash.
constexpr std::uint64_t mix(std::uint64_t hash, std::uint64_t value) noexcept {
    const std::uint64_t product = (hash ^ value) * 0x9e3779b97f4a7c15;
    return product ^ (product >> 32);
}

/// Differs between two trees, and between two releases that don't have the same flags. As a
/// template argument, it keeps the linker from taking one's code for the other's.
constexpr std::uint64_t fingerprint_of(std::initializer_list<std::uint64_t> facts) noexcept {
    std::uint64_t hash = RDMAFLAGS_DETAIL_CORE;
    for (const std::uint64_t fact : facts) {
        hash = mix(hash, fact);
    }
    return hash;
}

}  // namespace rdmaflags::detail

// Inside `Installed`, each of the next three defines answer_NAME, as `Found` or `Absent`.

/// For an enumerator.
// NOLINTBEGIN(bugprone-macro-parentheses): C_ENUM is a type.
#define RDMAFLAGS_DETAIL_ASK(C_ENUM, NAME)                                       \
    template <class C>                                                           \
    static Found<static_cast<std::uint64_t>(C::NAME), sizeof(C)> ask_##NAME(C*); \
    static Absent ask_##NAME(...);                                               \
    using answer_##NAME = decltype(ask_##NAME(static_cast<C_ENUM*>(nullptr)))
// NOLINTEND(bugprone-macro-parentheses)

/// For a macro, or a constant that has a placeholder.
#define RDMAFLAGS_DETAIL_FIND(NAME) using answer_##NAME = decltype(answer_for<NAME>())

/// For a macro above 32 bits. `1ul << 32` is no constant on a 32-bit target, so it is believed.
#if __SIZEOF_LONG__ < 8
#define RDMAFLAGS_DETAIL_FIND_WIDE(NAME, VALUE) using answer_##NAME = Found<VALUE, 8>
#else
#define RDMAFLAGS_DETAIL_FIND_WIDE(NAME, VALUE) using answer_##NAME = decltype(answer_for<NAME>())
#endif

/// The constant's bits, or 0 if it is absent. AS is `mask`, or `bit` for a bit's number.
#define RDMAFLAGS_DETAIL_BITS(NAME, AS) answer_##NAME::AS

#define RDMAFLAGS_DETAIL_SAME(NAME, AS, MEMBER)                                              \
    static_assert(                                                                           \
        answer_##NAME::AS == static_cast<std::uint64_t>(MEMBER) || answer_##NAME::is_absent, \
        "the installed " #NAME " differs from " #MEMBER "; run rdmaflags generate")

/// Only the trees of releases 1.0 and 1.1 use this, and they have no check of the core's number.
#define RDMAFLAGS_DETAIL_VERIFY(...) \
    _Pragma(                         \
        "GCC dependency \"an earlier release wrote these headers; run rdmaflags generate again\"")

/// The name of an inline namespace, for code that depends on a tree and on a release that has
/// version macros. TREE is RDMAFLAGS_DETAIL_<API>_TREE.
#define RDMAFLAGS_DETAIL_APART(TREE, MAJOR, MINOR) RDMAFLAGS_DETAIL_JOIN(TREE, MAJOR, MINOR)
#define RDMAFLAGS_DETAIL_JOIN(TREE, MAJOR, MINOR) v1_2_##TREE##_##MAJOR##_##MINOR
