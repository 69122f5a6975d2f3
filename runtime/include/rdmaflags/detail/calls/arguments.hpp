// Turns the arguments of a typed call into those of its C call.
#pragma once

#include <rdmaflags/detail/flags/checks.hpp>
#include <rdmaflags/detail/flags/inlining.hpp>
#include <rdmaflags/structs.hpp>
#include <type_traits>

/// Begins a typed call. `artificial` makes g++ give a warning the line of the caller. What follows
/// is `constexpr` or `auto`, since clangd skips the body of any other function in a header.
#define RDMAFLAGS_DETAIL_CALL RDMAFLAGS_DETAIL_INLINED [[gnu::artificial]] inline

namespace rdmaflags::detail {

template <class Argument>
using Plain = std::remove_cv_t<std::remove_reference_t<Argument>>;
template <class Argument>
using Pointee = std::remove_pointer_t<decltype(std::declval<Argument&>().get())>;

/// A builder, or what `view` or `edit` gave.
template <class Argument, class = void>
inline constexpr bool is_typed = false;
template <class Argument>
inline constexpr bool is_typed<Argument, typename Plain<Argument>::IsTypedStruct> = true;

/// Keeps a handle or a builder from being taken for the function that a loaded form calls.
template <class Function>
using IfFunction = std::enable_if_t<std::is_function_v<std::remove_pointer_t<Plain<Function>>> ||
                                        (std::is_class_v<Plain<Function>> && !is_typed<Function>),
                                    int>;

template <class Argument, class Wanted>
inline constexpr bool is_exactly = std::is_same_v<Plain<Argument>, Wanted>;

/// Whether the argument is that builder, or what `view` or `edit` gave for its struct.
template <class Argument, class Wanted, bool = is_typed<Argument>>
inline constexpr bool stands_for = false;
template <class Argument, class Wanted>
inline constexpr bool stands_for<Argument, Wanted, true> =
    std::is_same_v<const Pointee<Argument>, const typename Wanted::c_type>;

/// What `view` or `edit` gave for that struct. Unlike a builder, it is no more const than that.
template <class Argument, class C, bool = is_typed<Argument>>
inline constexpr bool is_view_of = false;
template <class Argument, class C>
inline constexpr bool is_view_of<Argument, C, true> =
    std::is_same_v<const Pointee<Argument>, const C>&&
        std::is_same_v<Pointee<Plain<Argument>>, Pointee<const Plain<Argument>>>;

template <class Argument, class Wanted>
inline constexpr bool is_exactly_or_view =
    is_exactly<Argument, Wanted> || is_view_of<Argument, typename Wanted::c_type>;

/// Programs pass such a pointer where the struct has gained its builder since they were written.
template <class Argument, class C>
inline constexpr bool is_plain_pointer =
    has_reserved_mask<C> && !is_typed<Argument> && std::is_convertible_v<Argument&, C*>;

template <class Argument, class Wanted>
inline constexpr bool is_null_or_stands_for =
    std::is_null_pointer_v<Plain<Argument>> || stands_for<Argument, Wanted> ||
    is_plain_pointer<Argument, typename Wanted::c_type>;

template <class Argument, bool = is_typed<Argument>>
inline constexpr bool is_writable = true;
template <class Argument>
inline constexpr bool is_writable<Argument, true> = !std::is_const_v<Pointee<Argument>>;

/// False for a view that was not given the mask that the call takes beside the struct.
template <class Argument, bool = is_typed<Argument>>
inline constexpr bool has_its_mask = false;
template <class Argument>
inline constexpr bool has_its_mask<Argument, true> = Plain<Argument>::has_mask;

// For a wrong argument, each of these still gives something, so that the call's own error is the
// only one.

/// For a call that may write to a struct, though that is no part of its answer.
template <class Wanted, class Argument>
RDMAFLAGS_DETAIL_INLINED inline decltype(auto) copied_if_const(Argument& argument) noexcept {
    if constexpr (stands_for<Argument, Wanted> && !is_writable<Argument>) {
        Wanted copy;
        *copy.get() = *argument.get();
        return copy;
    } else {
        return (argument);
    }
}

/// It drops `const`, which many C calls that only read a struct don't say.
template <class Wanted, class Argument>
RDMAFLAGS_DETAIL_INLINED inline auto* c_pointer([[maybe_unused]] Argument& argument) noexcept {
    using C = typename Wanted::c_type;
    if constexpr (stands_for<Argument, Wanted>) {
        return const_cast<C*>(argument.get());
    } else if constexpr (is_plain_pointer<Argument, C>) {
        return static_cast<C*>(argument);
    } else {
        return static_cast<C*>(nullptr);
    }
}

template <class Set, class Argument>
RDMAFLAGS_DETAIL_INLINED inline Set mask_of([[maybe_unused]] const Argument& argument) noexcept {
    if constexpr (has_its_mask<Argument>) {
        if constexpr (is_exactly<decltype(argument.mask()), Set>) {
            return argument.mask();
        }
    }
    return {};
}

/// The bits of a set, as an `Integer`. If that is void, as whatever the function takes.
template <class Integer, class Bits>
constexpr std::conditional_t<std::is_void_v<Integer>, Bits, Integer> as(Bits bits) noexcept {
    return bits;
}

template <class Integer, class... Sets, class T>
RDMAFLAGS_DETAIL_INLINED inline auto c_flags(T value) noexcept {
    check_flags<Sets...>(value);
    return as<Integer>(to_c<Sets...>(value));
}

/// The builder's setters have checked its bits.
template <class Integer, class Set, class Argument>
RDMAFLAGS_DETAIL_INLINED inline auto c_mask(const Argument& argument) noexcept {
    return as<Integer>(to_c<Set>(mask_of<Set>(argument)));
}

/// Makes a call depend on `Lazy`, so that its function is looked up only where it is used.
template <class... Lazy, class T>
constexpr T later(T argument) noexcept {
    return argument;
}

/// For a result that is a status. A wrapper may return anything else, which counts as success.
template <class Status>
constexpr bool has_failed([[maybe_unused]] const Status& result) noexcept {
    if constexpr (is_integer<Status>) {
        return result != Status{};
    } else {
        return false;
    }
}

/// After a call that fills every member, and takes no mask.
template <class Argument, class Status = int>
RDMAFLAGS_DETAIL_INLINED inline void mark_filled(
    [[maybe_unused]] Argument& argument, [[maybe_unused]] const Status& result = 0) noexcept {
    if constexpr (has_its_mask<Argument>) {
        if (!has_failed(result)) {
            set_mask(argument, supported<decltype(argument.mask())>());
        }
    }
}

/// After a call that gives the mask of what it filled.
template <class Argument, class Integer, class Status = int>
RDMAFLAGS_DETAIL_INLINED inline void mark_answered(
    [[maybe_unused]] Argument& argument, [[maybe_unused]] Integer mask,
    [[maybe_unused]] const Status& result = 0) noexcept {
    if constexpr (has_its_mask<Argument>) {
        if (!has_failed(result)) {
            set_mask(argument, from_c<decltype(argument.mask())>(mask));
        }
    }
}

}  // namespace rdmaflags::detail
