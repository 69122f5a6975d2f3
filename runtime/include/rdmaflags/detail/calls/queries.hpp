// What the generated queries are written with.
#pragma once

#include <cerrno>
#include <cstddef>
#include <cstring>
#include <optional>
#include <rdmaflags/detail/flags/lifetime.hpp>
#include <rdmaflags/error.hpp>
#include <rdmaflags/format.hpp>
#include <rdmaflags/structs.hpp>
#include <string>

namespace rdmaflags::detail {

template <class Field, auto... Asked>
inline constexpr bool are_fields = sizeof...(Asked) > 0 &&
                                   (std::is_same_v<decltype(Asked), Field> && ...);

template <auto Field, auto... Asked>
inline constexpr bool is_asked = ((static_cast<std::uint64_t>(Asked) | ... | 0) &
                                  static_cast<std::uint64_t>(Field)) != 0;

/// The base of what each query returns. `Filled` is the builder that the library has filled.
template <class Filled>
class Answer {
public:
    using IsTypedStruct = void;
    static constexpr bool has_mask = true;

    explicit Answer(const Filled& filled) noexcept : filled_(filled) {}

    /// The C struct. Only the fields that were asked for hold an answer.
    [[nodiscard]] auto* get() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return filled_.get();
    }
    [[nodiscard]] auto mask() const noexcept { return filled_.mask(); }

protected:
    [[nodiscard]] const Filled& filled() const noexcept { return filled_; }

private:
    Filled filled_;
};

/// A reference to the member at that offset, a copy if it is packed, or the text of a char array.
template <class T, std::size_t Offset, class C>
decltype(auto) in_place(const C* c) noexcept {
    const char* const start = reinterpret_cast<const char*>(c) + Offset;
    if constexpr (std::is_same_v<std::decay_t<const T>, const char*> && std::is_array_v<T>) {
        return array_view<T>(start);
    } else if constexpr (Offset % alignof(T) == 0 && alignof(C) >= alignof(T)) {
        return *reinterpret_cast<const T*>(start);
    } else {
        T copy;
        std::memcpy(&copy, start, sizeof(T));
        return copy;
    }
}

/// What a builder's getter gives, for a member that is known to be set.
template <class T>
constexpr T unwrapped(const T& value) noexcept {
    return value;
}
template <class T>
constexpr std::remove_const_t<T> unwrapped(const std::optional<T>& value) noexcept {
    return *value;  // NOLINT(bugprone-unchecked-optional-access): answer_of has seen its bit.
}

template <class Filled, auto... Asked>
constexpr typename Filled::mask_type asked_of() noexcept {
    using Fields = typename Filled::mask_type;
    if constexpr (are_fields<typename Fields::enum_type, Asked...>) {
        return (Fields(Asked) | ...);
    } else {
        return {};
    }
}

/// A builder that asks for these fields.
template <class Filled, auto... Asked>
[[gnu::always_inline]] inline Filled asking() noexcept {
    constexpr auto fields = asked_of<Filled, Asked...>();
    static_assert(supported<typename Filled::mask_type>().contains(fields),
                  "the installed release lacks a field that is asked for here");
    return Filled(fields);
}

/// `cause` is the text of `status`, or null.
template <template <class, auto...> class Getters, auto... Asked, class Filled, class Status>
Result<Getters<Filled, Asked...>> answer_of(const char* call, const Filled& filled, Status status,
                                            const char* cause = nullptr) {
    constexpr auto asked = asked_of<Filled, Asked...>();
    const auto failure = [&](const std::string& text, int code) {
        return Error(call + ('(' + rdmaflags::to_string(asked)) + "): " + text, code);
    };
    if (const auto code = static_cast<int>(status); code != 0) {
        return failure(cause != nullptr ? cause : "error " + std::to_string(code), code);
    }
    // Some libraries clear the bits of the fields that they can't fill.
    if (const auto unfilled = asked - filled.mask()) {
        return failure("no answer for " + rdmaflags::to_string(unfilled), ENOTSUP);
    }
    return Getters<Filled, Asked...>(filled);
}

}  // namespace rdmaflags::detail

/// In a getter of an answer.
#define RDMAFLAGS_DETAIL_IN_PLACE(PATH) \
    in_place<decltype(this->get()->PATH), offsetof(typename Filled::c_type, PATH)>(this->get())
