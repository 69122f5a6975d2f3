// What the generated builders of operations, and the checks of their calls, are written with.
#pragma once

#include <cstdio>
#include <initializer_list>
#include <rdmaflags/detail/calls/arguments.hpp>
#include <rdmaflags/detail/structs/sparse_builder.hpp>
#include <rdmaflags/format.hpp>
#include <type_traits>

namespace rdmaflags::detail {

/// For what a member can't take. NULL is an integer, and left to the member's own setter.
template <class T, class Member>
using IfUnfit =
    std::enable_if_t<!std::is_convertible_v<const T&, Member> && !std::is_integral_v<T>, int>;

/// The empty set for a wrong value, so that the setter's own error is the only one.
template <class Set, class T>
constexpr Set as_set([[maybe_unused]] T value) noexcept {
    if constexpr (std::is_convertible_v<T, Set>) {
        return value;
    } else {
        return {};
    }
}

/// Compares two versions that have as many parts.
constexpr bool is_older(std::initializer_list<long> version,
                        std::initializer_list<long> other) noexcept {
    for (auto a = version.begin(), b = other.begin(); a != version.end(); ++a, ++b) {
        if (*a != *b) {
            return *a < *b;
        }
    }
    return false;
}

/// Reports the bits of a view's mask that the call's own builder can't set.
template <class View>
void report_unused(const char* call, const View& view, decltype(view.mask()) used) noexcept {
    using Fields = decltype(used);
    if (const Fields unused = Fields::from_bits_truncate(view.mask().bits()) - used) {
        char line[512];
        static_cast<void>(std::snprintf(line, sizeof(line), "%s has no use for %s", call,
                                        rdmaflags::text(unused, Style::C).c_str()));
        report_once(line);
    }
}

/// Reports the bits of a member, if that is set, that are not of the set which the call takes.
template <class Optional>
RDMAFLAGS_DETAIL_INLINED inline void report_foreign(const char* call, const char* member,
                                                    const Optional& flags) noexcept {
    using Enum = typename Optional::value_type::enum_type;
    if (const unsigned long long foreign = flags ? flags->bits() & ~named_bits<Enum> : 0) {
        constexpr const char* set = Description<Enum>::name;
        char line[512];
        static_cast<void>(std::snprintf(line, sizeof(line),
                                        "%s of %s takes %s, which has no 0x%llx", member, call, set,
                                        foreign));
        report_once(line);
    }
}

struct ViewCheck {
    /// At level 2, checks a view that is given in place of the builder `Own` for what the
    /// builder's type would have refused.
    template <class Own, class Argument>
    RDMAFLAGS_DETAIL_INLINED static void run([[maybe_unused]] const char* call,
                                             [[maybe_unused]] const Argument& argument) noexcept {
        if constexpr (RDMAFLAGS_CHECKS > 1 && is_view_of<Argument, typename Own::c_type>) {
            Own::check_view(call, argument);
        }
    }
};

}  // namespace rdmaflags::detail

/// A statement in an operation's builder, for a member that the library reads without its bit. The
/// optimiser drops it where the member's setter comes later.
#define RDMAFLAGS_DETAIL_ZERO_UNLESS_SET(MEMBER, BIT) \
    if constexpr (detail::has_bit<Self, BIT>) {       \
        if (!this->mask().contains(BIT)) {            \
            this->self().get()->MEMBER = {};          \
        }                                             \
    }                                                 \
    static_cast<void>(0)
