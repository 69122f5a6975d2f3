// What the generated checks of a call's requirements are written with.
#pragma once

#include <cstring>
#include <rdmaflags/detail/calls/arguments.hpp>
#include <rdmaflags/detail/flags/checks.hpp>
#include <rdmaflags/structs.hpp>
#include <string>

namespace rdmaflags {

/// What `check_CALL` returns. It is true if the call has what it requires.
class [[nodiscard]] CallCheck {
public:
    /// `mistake` is a literal, or null.
    constexpr explicit CallCheck(const char* mistake) noexcept : mistake_(mistake) {}

    constexpr operator bool() const noexcept { return mistake_ == nullptr; }
    /// The first requirement that is not met. It is empty if all are.
    [[nodiscard]] std::string message() const { return mistake_ == nullptr ? "" : mistake_; }

private:
    const char* mistake_;
};

// An argument of a wrong type must compile here, so that the typed call's own error is the only
// one.
namespace detail::rule {

/// An argument that `check_CALL` was not given. The rules that ask about it are left out.
struct Absent {};
template <class T>
inline constexpr bool is_absent = std::is_same_v<T, Absent> || std::is_null_pointer_v<T>;

template <class T>
inline constexpr bool is_number = std::is_scalar_v<T> && !std::is_floating_point_v<T>;

struct Range {
    std::uint64_t least;
    std::uint64_t most;
};

template <class Typed, class Field>
RDMAFLAGS_DETAIL_INLINED inline bool has([[maybe_unused]] const Typed& typed,
                                         [[maybe_unused]] Field bit) noexcept {
    if constexpr (Typed::has_mask) {
        return typed.mask().contains(bit);
    } else {
        return false;
    }
}

/// For an argument that is of one of the sets.
template <class Set, class... OtherSets, class T>
RDMAFLAGS_DETAIL_INLINED constexpr std::uint64_t bits_of([[maybe_unused]] T value) noexcept {
    if constexpr (std::is_convertible_v<T, Set>) {
        return Set(value).bits();
    } else {
        return (std::uint64_t{0} | ... | rule::bits_of<OtherSets>(value));
    }
}

template <class Word>
constexpr Word swapped(Word word) noexcept {
    return detail::big_endian(word);
}

template <class Word, class... Enums>
RDMAFLAGS_DETAIL_INLINED constexpr bool has_flag(Word word, Enums... flags) noexcept {
    return (detail::from_c<Flags<Enums>>(word).contains(flags) || ...);
}

template <class T>
RDMAFLAGS_DETAIL_INLINED constexpr bool is_given(const T& value) noexcept {
    if constexpr (std::is_scalar_v<T>) {
        return value != T{};
    } else {
        const unsigned char zeros[sizeof(T)] = {};
        return std::memcmp(&value, zeros, sizeof(T)) != 0;
    }
}

template <class T>
RDMAFLAGS_DETAIL_INLINED constexpr bool is(T value, Range range) noexcept {
    if constexpr (is_integer<T>) {
        return detail::widen(value) - range.least <= range.most - range.least;
    } else {
        return rule::is_given(value) ? range.most != 0 : range.least == 0;
    }
}

/// A constant may be negative, and then has more bits than the value.
template <class T>
RDMAFLAGS_DETAIL_INLINED constexpr bool is(T value, std::uint64_t number) noexcept {
    if constexpr (is_integer<T>) {
        return detail::widen(value) == number || static_cast<std::uint64_t>(value) == number;
    } else {
        return rule::is_given(value) == (number != 0);
    }
}

template <class T, class... Values>
RDMAFLAGS_DETAIL_INLINED constexpr bool is_among(T value, Values... values) noexcept {
    return (rule::is(value, values) || ...);
}

template <bool Report>
RDMAFLAGS_DETAIL_INLINED inline const char* reported(const char* mistake) noexcept {
    if constexpr (Report && RDMAFLAGS_CHECKS > 1) {
        if (mistake != nullptr) {
            detail::report_once(mistake);
        }
    }
    return mistake;
}

}  // namespace detail::rule
}  // namespace rdmaflags

/// In a `mistake_in_CALL`. If WRONG is true and nothing was wrong before, `mistake` becomes the
/// literal TEXT. With `Report`, it is a warning wherever the optimiser finds WRONG to be true.
#if RDMAFLAGS_CHECKS > 0 && defined(__OPTIMIZE__)
#define RDMAFLAGS_DETAIL_REFUSE(WRONG, TEXT)                         \
    do {                                                             \
        const bool is_wrong = (WRONG);                               \
        if constexpr (Report) {                                      \
            if (RDMAFLAGS_DETAIL_IS_SURELY(is_wrong)) {              \
                RDMAFLAGS_DETAIL_WARN(TEXT, __COUNTER__);            \
            }                                                        \
        }                                                            \
        mistake = mistake == nullptr && is_wrong ? (TEXT) : mistake; \
    } while (false)
#else
#define RDMAFLAGS_DETAIL_REFUSE(WRONG, TEXT) \
    mistake = mistake == nullptr && (WRONG) ? (TEXT) : mistake
#endif
