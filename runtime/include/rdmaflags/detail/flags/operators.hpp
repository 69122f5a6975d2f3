// The operators, for enums and sets alike.
#pragma once

#include <rdmaflags/detail/flags/flag_set.hpp>

namespace rdmaflags {
namespace detail {

/// What `~b` returns. As a set it is the named bits that are not in `b`. It also knows which
/// unknown bits are not in `b`, so that `a & ~b` keeps those of `a`, as C does.
template <class Enum>
class Complement : public Flags<Enum> {
public:
    using Bits = std::underlying_type_t<Enum>;

    RDMAFLAGS_DETAIL_DEVICE constexpr Complement(Flags<Enum> set, Bits kept) noexcept
        : Flags<Enum>(set), unknown_kept_(static_cast<Bits>(kept & ~set.bits())) {}

    [[nodiscard]] RDMAFLAGS_DETAIL_DEVICE constexpr Bits kept() const noexcept {
        return static_cast<Bits>(this->bits() | unknown_kept_);
    }

private:
    Bits unknown_kept_;
};

template <class T>
inline constexpr bool is_complement = false;
template <class Enum>
inline constexpr bool is_complement<Complement<Enum>> = true;

template <class A, class B>
using EitherSet = SetOf<std::conditional_t<is_flags<A>, A, B>>;

template <class A, class B>
inline constexpr bool are_one_set = std::conjunction_v<std::is_convertible<A, EitherSet<A, B>>,
                                                       std::is_convertible<B, EitherSet<A, B>>>;

/// The set of both operands. Ill-formed if they have none in common.
template <class A, class B, class Set = EitherSet<A, B>>
using CommonSet = std::enable_if_t<are_one_set<A, B>, Set>;

template <class T>
inline constexpr bool is_operand = is_flags<T> || std::is_enum_v<T> || std::is_integral_v<T>;

/// Its name is what the compiler prints when two sets are mixed.
struct OperandsMustBeOfOneFlagSet {};

template <class A, class B, class = void>
inline constexpr bool are_mixed = false;
template <class A, class B>
inline constexpr bool are_mixed<A, B, std::void_t<EitherSet<A, B>>> =
    !are_one_set<A, B> && is_operand<A> && is_operand<B>;

template <class A, class B>
using Mixed = std::enable_if_t<are_mixed<A, B>, OperandsMustBeOfOneFlagSet>;

/// The bits that `x & operand` leaves in `x`.
template <class Set, class T>
RDMAFLAGS_DETAIL_DEVICE constexpr typename Set::bits_type kept_by(T operand) noexcept {
    if constexpr (is_complement<T>) {
        return operand.kept();
    } else {
        return Set(operand).bits();
    }
}

template <class Target, class Set>
RDMAFLAGS_DETAIL_DEVICE constexpr Target& assign(Target& target, Set result) noexcept {
    if constexpr (std::is_enum_v<Target>) {
        target = static_cast<Target>(result.bits());
    } else if constexpr (is_complement<Target> && !is_complement<Set>) {
        target = Target(result, 0);
    } else {
        target = result;
    }
    return target;
}

/// `Target&`, if `Operand` is of its set.
template <class Target, class Operand>
using Assigned = std::enable_if_t<std::is_convertible_v<Operand, SetOf<Target>>, Target&>;

}  // namespace detail

template <class A, class B, class Set = detail::CommonSet<A, B>>
[[nodiscard]] RDMAFLAGS_DETAIL_DEVICE constexpr Set operator|(A a, B b) noexcept {
    return static_cast<typename Set::enum_type>(Set(a).bits() | Set(b).bits());
}
template <class A, class B, class Set = detail::CommonSet<A, B>>
[[nodiscard]] RDMAFLAGS_DETAIL_DEVICE constexpr Set operator^(A a, B b) noexcept {
    return static_cast<typename Set::enum_type>(Set(a).bits() ^ Set(b).bits());
}
template <class A, class B, class Set = detail::CommonSet<A, B>>
[[nodiscard]] RDMAFLAGS_DETAIL_DEVICE constexpr Set operator-(A a, B b) noexcept {
    return static_cast<typename Set::enum_type>(Set(a).bits() & ~Set(b).bits());
}
template <class A, class B, class Set = detail::CommonSet<A, B>>
[[nodiscard]] RDMAFLAGS_DETAIL_DEVICE constexpr auto operator&(A a, B b) noexcept {
    const auto bits =
        static_cast<typename Set::bits_type>(detail::kept_by<Set>(a) & detail::kept_by<Set>(b));
    if constexpr (detail::is_complement<A> && detail::is_complement<B>) {
        return A(Set::from_bits_retain(a.bits() & b.bits()), bits);
    } else {
        return Set::from_bits_retain(bits);
    }
}
template <class T, class Set = detail::SetOf<T>,
          std::uint64_t = detail::tree_of<typename Set::enum_type>>
[[nodiscard]] RDMAFLAGS_DETAIL_DEVICE constexpr auto operator~(T value) noexcept {
    const auto others = static_cast<typename Set::bits_type>(~Set(value).bits());
    if constexpr (detail::is_complement<T>) {
        return Set::from_bits_truncate(others);
    } else {
        return detail::Complement<typename Set::enum_type>(Set::from_bits_truncate(others), others);
    }
}

// The default is for a braced list.
template <class A, class B = detail::SetOf<A>>
RDMAFLAGS_DETAIL_DEVICE constexpr detail::Assigned<A, B> operator|=(A& a, B b) noexcept {
    return detail::assign(a, a | b);
}
template <class A, class B = detail::SetOf<A>>
RDMAFLAGS_DETAIL_DEVICE constexpr detail::Assigned<A, B> operator&=(A& a, B b) noexcept {
    return detail::assign(a, a & b);
}
template <class A, class B = detail::SetOf<A>>
RDMAFLAGS_DETAIL_DEVICE constexpr detail::Assigned<A, B> operator^=(A& a, B b) noexcept {
    return detail::assign(a, a ^ b);
}
template <class A, class B = detail::SetOf<A>>
RDMAFLAGS_DETAIL_DEVICE constexpr detail::Assigned<A, B> operator-=(A& a, B b) noexcept {
    return detail::assign(a, a - b);
}

template <class A, class B, class Set = detail::CommonSet<A, B>>
[[nodiscard]] RDMAFLAGS_DETAIL_DEVICE constexpr bool operator==(A a, B b) noexcept {
    return Set(a).bits() == Set(b).bits();
}
template <class A, class B, class Set = detail::CommonSet<A, B>>
[[nodiscard]] RDMAFLAGS_DETAIL_DEVICE constexpr bool operator!=(A a, B b) noexcept {
    return Set(a).bits() != Set(b).bits();
}
/// Orders by value, for containers. For a subset, use `contains`.
template <class A, class B, class Set = detail::CommonSet<A, B>>
[[nodiscard]] RDMAFLAGS_DETAIL_DEVICE constexpr bool operator<(A a, B b) noexcept {
    return Set(a).bits() < Set(b).bits();
}

// Deleted, so that the compiler gives one short error and not a list of candidates.
template <class A, class B>
detail::Mixed<A, B> operator|(A, B) = delete;  // Both sides must be of one flag set.
template <class A, class B>
detail::Mixed<A, B> operator&(A, B) = delete;  // Both sides must be of one flag set.
template <class A, class B>
detail::Mixed<A, B> operator^(A, B) = delete;  // Both sides must be of one flag set.
template <class A, class B>
detail::Mixed<A, B> operator-(A, B) = delete;  // Both sides must be of one flag set.
template <class A, class B>
detail::Mixed<A, B> operator|=(A&, B) = delete;  // Both sides must be of one flag set.
template <class A, class B>
detail::Mixed<A, B> operator&=(A&, B) = delete;  // Both sides must be of one flag set.
template <class A, class B>
detail::Mixed<A, B> operator^=(A&, B) = delete;  // Both sides must be of one flag set.
template <class A, class B>
detail::Mixed<A, B> operator-=(A&, B) = delete;  // Both sides must be of one flag set.
template <class A, class B>
detail::Mixed<A, B> operator==(A, B) = delete;  // Both sides must be of one flag set.
template <class A, class B>
detail::Mixed<A, B> operator!=(A, B) = delete;  // Both sides must be of one flag set.

}  // namespace rdmaflags
