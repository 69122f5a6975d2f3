// Asks what the installed C header declares, without an error where it lacks something.
#pragma once

#include <cstdint>
#include <rdmaflags/verify.hpp>
#include <type_traits>

namespace rdmaflags::detail {

/// The parameter of a setter whose member the installed release lacks. It takes any argument, so
/// that the error is the setter's own, which names the release.
struct Missing {
    template <class... Anything>
    Missing(const Anything&... /*ignored*/) noexcept {}
};

template <template <class> class TypeIn, class C, class = void>
struct Probe {
    static constexpr bool found = false;
    using type = Missing;
    using pointee = const void;
};
template <template <class> class TypeIn, class C>
struct Probe<TypeIn, C, std::void_t<TypeIn<C>>> {
    static constexpr bool found = true;
    using type = std::decay_t<const TypeIn<C>>;
    using pointee = std::remove_const_t<std::remove_pointer_t<type>>;
};

/// `TypeIn<C>` is the type of one of the members of `C`.
template <template <class> class TypeIn, class C>
using IfDeclared = typename Probe<TypeIn, C>::type;
template <template <class> class TypeIn, class C>
using PointeeIfDeclared = typename Probe<TypeIn, C>::pointee;
template <template <class> class TypeIn, class C>
inline constexpr bool has_member = Probe<TypeIn, C>::found;

/// `Self` delays the answer until a setter is called.
template <class Self, auto Bit>
inline constexpr bool has_bit = (installed_bits<decltype(Bit)> & widen(Bit)) != 0;

/// 0 for a struct that is not defined.
template <class C, class = void>
inline constexpr std::uint64_t size_of = 0;
template <class C>
inline constexpr std::uint64_t size_of<C, std::void_t<decltype(sizeof(C))>> = sizeof(C);

template <class Self, class C>
inline constexpr bool has_struct = size_of<C> != 0;

/// A struct without a tag can't be declared ahead. But in `void(int(NAME))`, NAME is read as a type
/// if there is one, and as the name of a parameter if not.
template <class Question, class Fallback>
struct TypedefProbe {
    using type = Fallback;
};
template <class C, class Fallback>
struct TypedefProbe<void(int(C)), Fallback> {
    using type = C;
};
template <class Question, class Fallback>
using TypedefOr = typename TypedefProbe<Question, Fallback>::type;

}  // namespace rdmaflags::detail
