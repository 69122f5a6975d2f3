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

/// The answer for a constant that exists. Any other type is the answer for one that doesn't.
template <std::uint64_t Value>
struct Found;

template <class Answer>
inline constexpr bool is_found = false;
template <std::uint64_t Value>
inline constexpr bool is_found<Found<Value>> = true;
template <class Answer>
inline constexpr std::uint64_t found_value = 0;
template <std::uint64_t Value>
inline constexpr std::uint64_t found_value<Found<Value>> = Value;

// These are asked for every constant in every file, so none has a body to instantiate.
template <auto Value>
Found<static_cast<std::make_unsigned_t<decltype(Value)>>(Value)> answer_for();
template <class Answer>
Answer answer_for();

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

/// The first of the two that is an enum. Void if neither is.
template <class A, class B = void>
using FirstEnum =
    std::conditional_t<std::is_enum_v<A>, A, std::conditional_t<std::is_enum_v<B>, B, void>>;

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
    std::uint64_t hash = 0x010100;  // The release of this core.
    for (const std::uint64_t fact : facts) {
        hash = mix(hash, fact);
    }
    return hash;
}

}  // namespace rdmaflags::detail

/// In a class, makes NAME a type: the C enum's answer for that enumerator.
#define RDMAFLAGS_DETAIL_ASK(C_ENUM, NAME)                 \
    template <class C>                                     \
    static decltype(answer_for<C::NAME>()) ask_##NAME(C*); \
    static void ask_##NAME(...);                           \
    using NAME = decltype(ask_##NAME(static_cast<C_ENUM*>(nullptr)))

/// In `Installed`, checks a member against its constant, and defines has_NAME: its bits, or 0.
#define RDMAFLAGS_DETAIL_VERIFY(NAME, MEMBER)                                                   \
    using answer_##NAME = decltype(answer_for<NAME>());                                         \
    static constexpr std::uint64_t has_##NAME =                                                 \
        is_found<answer_##NAME> ? mask_of_c_value<decltype(MEMBER)>(found_value<answer_##NAME>) \
                                : 0;                                                            \
    static_assert(!is_found<answer_##NAME> || has_##NAME == static_cast<std::uint64_t>(MEMBER), \
                  "the installed " #NAME " differs from " #MEMBER "; run rdmaflags generate")

/// The name of an inline namespace, for code that depends on a tree and on a release that has
/// version macros. TREE is RDMAFLAGS_DETAIL_<API>_TREE.
#define RDMAFLAGS_DETAIL_APART(TREE, MAJOR, MINOR) RDMAFLAGS_DETAIL_JOIN(TREE, MAJOR, MINOR)
#define RDMAFLAGS_DETAIL_JOIN(TREE, MAJOR, MINOR) v1_1_##TREE##_##MAJOR##_##MINOR
