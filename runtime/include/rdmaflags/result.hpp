// A value or an error, read as std::expected is.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <optional>
#include <rdmaflags/detail/flags/lifetime.hpp>
#include <type_traits>
#include <utility>

namespace rdmaflags {

class Error;

namespace detail {

[[noreturn]] inline void abort_with(const char* message) noexcept {
    static_cast<void>(std::fprintf(stderr, "rdmaflags: %s\n", message));
    std::abort();
}

/// The part of a Result that says whether it failed.
template <class E>
class Outcome {
public:
    using error_type = E;

    [[nodiscard]] bool has_value() const noexcept { return !error_.has_value(); }
    explicit operator bool() const noexcept { return has_value(); }

    /// Only for a result that failed. For another, it aborts.
    [[nodiscard]] const E& error() const& noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        require_error();
        return *error_;
    }
    [[nodiscard]] E error() && noexcept {
        require_error();
        return std::move(*error_);
    }

protected:
    Outcome() noexcept : error_(std::nullopt) {}
    explicit Outcome(E error) noexcept : error_(std::move(error)) {}

    [[nodiscard]] std::optional<E>& failure() noexcept { return error_; }

    /// It aborts and doesn't throw, so that it is the same with and without exceptions.
    void require_value() const noexcept {
        if (error_) {
            abort_with(error_->message().c_str());
        }
    }

private:
    void require_error() const noexcept {
        if (!error_) {
            abort_with("error() was called on a result that holds a value");
        }
    }

    std::optional<E> error_;
};

/// Room for a value that needs no care. It costs the compiler far less than std::optional.
template <class T>
union PlainRoom {
    constexpr PlainRoom() noexcept : nothing() {}
    constexpr explicit PlainRoom(const T& given) noexcept : value(given) {}
    T& operator*() noexcept { return value; }
    const T& operator*() const noexcept { return value; }

    char nothing;
    T value;
};
template <class T>
using Room = std::conditional_t<__is_trivially_copyable(T) && __is_constructible(T, const T&),
                                PlainRoom<T>, std::optional<T>>;

}  // namespace detail

/// Reaching for the value of a result that failed prints the error and aborts.
template <class T, class E = Error>
class [[nodiscard]] Result : public detail::Outcome<E> {
public:
    using value_type = T;

    Result(const T& value) : value_(value) {}
    Result(T&& value) noexcept : value_(std::move(value)) {}
    Result(E error) noexcept : detail::Outcome<E>(std::move(error)) {}

    [[nodiscard]] T& value() & noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->require_value();
        return *value_;
    }
    [[nodiscard]] const T& value() const& noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        this->require_value();
        return *value_;
    }
    /// By value, so that `for (auto& x : call().value())` doesn't dangle.
    [[nodiscard]] T value() && noexcept { return std::move(value()); }

    T& operator*() & noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND { return value(); }
    const T& operator*() const& noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND { return value(); }
    T operator*() && noexcept { return std::move(value()); }
    T* operator->() noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND { return &value(); }
    const T* operator->() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND { return &value(); }

    [[nodiscard]] T value_or(T fallback) const& { return this->has_value() ? *value_ : fallback; }
    [[nodiscard]] T value_or(T fallback) && {
        return std::move(this->has_value() ? *value_ : fallback);
    }

private:
    detail::Room<T> value_;
};

template <class E>
class [[nodiscard]] Result<void, E> : public detail::Outcome<E> {
public:
    using value_type = void;

    Result() noexcept = default;
    Result(E error) noexcept : detail::Outcome<E>(std::move(error)) {}

    void value() const noexcept { this->require_value(); }
};

}  // namespace rdmaflags
