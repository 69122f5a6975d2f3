// The core of every generated <rdmaflags/API/verify.hpp>.
//
// C++ can't ask whether a name is declared. But an enumerator hides a struct of the same name, so
// the generated header declares `struct NAME;` for each C constant that is not a macro. NAME is
// then a value if the installed header has it, and a type if not. Unlike `Enum::NAME`, this works
// when the enum is anonymous or missing, and when a release turns an enumerator into a macro.
#pragma once

#include <cstdint>
#include <rdmaflags/flags.hpp>

namespace rdmaflags {
namespace detail {

struct CConstant {
    bool declared;
    std::uint64_t value;
};

template <auto Value>
constexpr CConstant c_constant() noexcept {
    return {true, widen(Value)};
}
template <class Placeholder>
constexpr CConstant c_constant() noexcept {
    return {false, 0};
}

template <class Enum>
constexpr bool absent_or_equal(CConstant constant, Enum member) noexcept {
    return !constant.declared ||
           mask_of_c_value<Enum>(constant.value) == static_cast<std::uint64_t>(member);
}

/// Specialised by <rdmaflags/API/verify.hpp>, with the C constant of each bit of the set.
template <class Enum, class Lazy = void>
struct Installed {
    static_assert(!is_flags<Enum>, "supported() needs this set's <rdmaflags/API/verify.hpp>");
};

template <class Enum>
constexpr std::uint64_t find_installed_bits() noexcept {
    std::uint64_t bits = 0;
    for (const CConstant& constant : Installed<Enum>::constants) {
        bits |= constant.declared ? mask_of_c_value<Enum>(constant.value) : 0;
    }
    return bits;
}

}  // namespace detail

/// The members that the installed C header declares. `T` is a set or its enum.
template <class T>
[[nodiscard]] constexpr detail::SetOf<T> supported() noexcept {
    using Set = detail::SetOf<T>;
    constexpr std::uint64_t bits = detail::find_installed_bits<typename Set::enum_type>();
    return Set::from_bits_truncate(bits);
}

}  // namespace rdmaflags

#define RDMAFLAGS_DETAIL_VERIFY(C_NAME, MEMBER)                  \
    static_assert(absent_or_equal(c_constant<C_NAME>(), MEMBER), \
                  "the installed " #C_NAME " differs from " #MEMBER "; run rdmaflags generate")
