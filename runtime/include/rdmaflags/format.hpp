// Flags as text: to_chars, text, to_string and operator<<, for enums, sets and builders.
#pragma once

#include <rdmaflags/detail/flags/prologue.hpp>
//
#include <charconv>
#include <cstddef>
#include <iosfwd>
#include <rdmaflags/detail/flags/lifetime.hpp>
#include <rdmaflags/detail/text/text_writer.hpp>
#include <rdmaflags/flags.hpp>
#include <string>
#include <string_view>

namespace rdmaflags {

/// What `text` returns: a string on the stack, with room for any value of its set.
template <std::size_t Capacity>
class Text {
public:
    Text(const detail::TextTable& table, std::uint64_t bits, Style style) noexcept {
        char* const end = detail::write_flags(chars_, chars_ + Capacity, table, bits, style);
        size_ = end == nullptr ? 0 : static_cast<std::size_t>(end - chars_);
        chars_[size_] = '\0';
    }

    [[nodiscard]] const char* c_str() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return chars_;
    }
    [[nodiscard]] const char* data() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return chars_;
    }
    [[nodiscard]] std::size_t size() const noexcept { return size_; }
    [[nodiscard]] std::string_view view() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return {chars_, size_};
    }
    operator std::string_view() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND { return view(); }
    friend std::ostream& operator<<(std::ostream& out, const Text& self) {
        return out << self.view();
    }

private:
    std::size_t size_;
    char chars_[Capacity + 1];
};

namespace detail {

/// The flags that stand for a value in text: its own, or a builder's mask.
template <class T>
constexpr SetOf<T> shown_flags(const T& value) noexcept {
    return value;
}
template <class T, class = typename T::IsTypedStruct>
constexpr auto shown_flags(const T& builder) noexcept -> decltype(builder.mask()) {
    return builder.mask();
}

template <class T>
using ShownEnum = typename decltype(detail::shown_flags(std::declval<const T&>()))::enum_type;

template <class T, class = void>
inline constexpr bool is_shown = false;
template <class T>
inline constexpr bool is_shown<T, std::void_t<ShownEnum<T>>> = true;

template <class T>
struct TextTypes<T, std::enable_if_t<is_shown<T>>> {
    static constexpr std::uint64_t tree = tree_of<ShownEnum<T>>;
    using CharsResult = std::to_chars_result;
    using Buffer = Text<longest_text(text_table<ShownEnum<T>, tree>)>;
    using String = std::string;
    using Stream = std::ostream;
};

}  // namespace detail

/// As std::to_chars: it never allocates, never writes past `last`, and adds no terminator.
template <class T, std::uint64_t Tree>
typename detail::TextTypes<T>::CharsResult to_chars(char* first, char* last, const T& value,
                                                    Style style) noexcept {
    char* const end =
        detail::write_flags(first, last, detail::text_table<detail::ShownEnum<T>, Tree>,
                            detail::shown_flags(value).bits(), style);
    if (end == nullptr) {
        return {last, std::errc::value_too_large};
    }
    return {end, std::errc{}};
}

/// For printf and its kin: `printf("%s", text(flags).c_str())`. It never allocates.
template <class T, std::uint64_t Tree>
typename detail::TextTypes<T>::Buffer text(const T& value, Style style) noexcept {
    return {detail::text_table<detail::ShownEnum<T>, Tree>, detail::shown_flags(value).bits(),
            style};
}

template <class T, std::uint64_t Tree>
typename detail::TextTypes<T>::String to_string(const T& value, Style style) {
    const auto buffer = rdmaflags::text(value, style);
    return {buffer.data(), buffer.size()};
}

template <class T, std::uint64_t Tree>
typename detail::TextTypes<T>::Stream& operator<<(typename detail::TextTypes<T>::Stream& out,
                                                  const T& value) {
    return out << rdmaflags::text(value).view();
}

}  // namespace rdmaflags

#include <rdmaflags/detail/flags/epilogue.hpp>
