// What <rdmaflags/API/verify.hpp> learns about the installed C header, and how.
//
// C++ can't ask whether a name is declared, but it can ask whether an enum has a member. Where a
// constant has no enum to ask, the generated header declares a placeholder, `struct NAME;`. A
// constant hides a struct of the same name, so NAME is then a value or a type.
#pragma once

#include <cstdint>
#include <rdmaflags/detail/flags/flag_set.hpp>

namespace rdmaflags::detail {

struct CConstant {
    bool declared;
    std::uint64_t value;
    /// Empty if it is not known.
    const char* first_release;
};

/// What an enum answers, if it has the enumerator.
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

template <auto Value>
constexpr CConstant c_constant(const char* first_release = "") noexcept {
    return {true, widen(Value), first_release};
}
/// For an enum's answer, or a placeholder.
template <class Answer>
constexpr CConstant c_constant(const char* first_release = "") noexcept {
    return {is_found<Answer>, found_value<Answer>, first_release};
}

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

template <class Enum>
constexpr bool absent_or_equal(CConstant constant, Enum member) noexcept {
    return !constant.declared ||
           mask_of_c_value<Enum>(constant.value) == static_cast<std::uint64_t>(member);
}

/// Specialised by <rdmaflags/API/verify.hpp>, with the C constant of each member of the set.
template <class Enum, class Lazy = void>
struct Installed;

template <class Enum>
using IfVerified = std::void_t<decltype(Installed<Enum>::constants)>;
template <class Enum, class = void>
inline constexpr bool is_verified = false;
template <class Enum>
inline constexpr bool is_verified<Enum, IfVerified<Enum>> = true;

template <class Enum>
constexpr std::uint64_t find_installed_bits() noexcept {
    static_assert(is_verified<Enum>, "supported() needs this set's <rdmaflags/API/verify.hpp>");
    std::uint64_t bits = 0;
    if constexpr (is_verified<Enum>) {
        for (const CConstant& constant : Installed<Enum>::constants) {
            bits |= constant.declared ? mask_of_c_value<Enum>(constant.value) : 0;
        }
    }
    return bits & named_bits<Enum>;
}

template <class Enum>
inline constexpr std::uint64_t installed_bits = find_installed_bits<Enum>();

/// Adds a value to a hash.
constexpr std::uint64_t mix(std::uint64_t hash, std::uint64_t value) noexcept {
    const std::uint64_t product = (hash ^ value) * 0x9e3779b97f4a7c15;
    return product ^ (product >> 32);
}

/// Differs between two trees, and between two releases that don't have the same flags. As a
/// template argument, it keeps the linker from taking one's code for the other's.
template <std::uint64_t Tree, class... Enums>
constexpr std::uint64_t find_fingerprint() noexcept {
    std::uint64_t hash = mix(Tree, 0x010100);  // The release of this core.
    ((hash = mix(hash, installed_bits<Enums>)), ...);
    return hash;
}

}  // namespace rdmaflags::detail

/// In a class, makes NAME a type for `c_constant`: what the C enum answers for that enumerator.
#define RDMAFLAGS_DETAIL_ASK(C_ENUM, NAME)       \
    template <class C>                           \
    static Found<widen(C::NAME)> ask_##NAME(C*); \
    static void ask_##NAME(...);                 \
    using NAME = decltype(ask_##NAME(static_cast<C_ENUM*>(nullptr)))

#define RDMAFLAGS_DETAIL_VERIFY(C_NAME, MEMBER)                  \
    static_assert(absent_or_equal(c_constant<C_NAME>(), MEMBER), \
                  "the installed " #C_NAME " differs from " #MEMBER "; run rdmaflags generate")

/// The name of an inline namespace, for code that depends on a tree and on a release that has
/// version macros. TREE is RDMAFLAGS_DETAIL_<API>_TREE.
#define RDMAFLAGS_DETAIL_APART(TREE, MAJOR, MINOR) RDMAFLAGS_DETAIL_JOIN(TREE, MAJOR, MINOR)
#define RDMAFLAGS_DETAIL_JOIN(TREE, MAJOR, MINOR) v1_1_##TREE##_##MAJOR##_##MINOR
