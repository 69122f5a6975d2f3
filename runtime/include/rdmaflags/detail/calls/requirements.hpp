// What the generated checks of a call's required fields are written with.
#pragma once

#include <cstring>
#include <rdmaflags/detail/flags/checks.hpp>
#include <rdmaflags/structs.hpp>
#include <string>

namespace rdmaflags {

/// What `check_CALL` returns. It is true if the call has the fields that it requires.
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

namespace detail {

template <class Typed, class Field>
[[gnu::always_inline]] inline bool has(const Typed& typed, Field bit) noexcept {
    return typed.mask().contains(bit);
}

/// For a member that no bit guards.
template <class T>
bool is_given(const T& member) noexcept {
    if constexpr (std::is_scalar_v<T>) {
        return member != T{};
    } else {
        const unsigned char zeros[sizeof(T)] = {};
        return std::memcmp(&member, zeros, sizeof(T)) != 0;
    }
}

template <class Word, class Enum>
constexpr bool holds(Word member, Enum flag) noexcept {
    return from_c<Flags<Enum>>(member).contains(flag);
}

template <class T>
constexpr bool equals(T member, std::uint64_t value) noexcept {
    return widen(member) == widen(static_cast<T>(value));
}

}  // namespace detail
}  // namespace rdmaflags

/// In a `mistake_in_CALL`. If MET is false and nothing was wrong before, `mistake` becomes the
/// literal TEXT. With `Report`, that is also one of the checks.
#define RDMAFLAGS_DETAIL_REQUIRE(MET, TEXT)                  \
    do {                                                     \
        const bool is_broken = mistake == nullptr && !(MET); \
        if constexpr (Report) {                              \
            RDMAFLAGS_DETAIL_CHECK(is_broken, TEXT, TEXT);   \
        }                                                    \
        mistake = is_broken ? (TEXT) : mistake;              \
    } while (false)
