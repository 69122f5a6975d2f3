// The core of every generated <rdmaflags/API/describe.hpp>: c_name and describe.
#pragma once

#include <rdmaflags/detail/flags/prologue.hpp>
//
#include <rdmaflags/detail/text/enumerators.hpp>
#include <rdmaflags/detail/text/struct_writer.hpp>
#include <string>
#include <string_view>
#include <type_traits>

namespace rdmaflags {
namespace detail {

template <class T, class File, class = void>
inline constexpr bool is_described = false;
template <class T, class File>
inline constexpr bool is_described<T, File, typename T::IsTypedStruct> =
    has_describer<std::remove_cv_t<std::remove_pointer_t<decltype(std::declval<const T&>().get())>>,
                  File>;

}  // namespace detail

// Each of these takes one argument. It is a pack so that a program's own template of the same name
// is the better match.

/// The name of a plain C enum's value, such as "IBV_WC_RETRY_EXC_ERR". It is empty for a value that
/// has none. Its data is a literal, so it lasts, and ends in a NUL.
template <class... Enum, class File = detail::ThisFile,
          std::enable_if_t<sizeof...(Enum) == 1, int> = 0>
[[nodiscard]] constexpr std::string_view c_name(Enum... value) noexcept {
    static_assert((detail::has_enumerators<Enum, File> && ...),
                  "c_name takes a plain C enum, and needs its <rdmaflags/API/describe.hpp>; cast "
                  "an integer to the enum, and give flags to to_string(flags, Style::C)");
    return detail::find_name<File>(value...);
}

/// The members that are set in a builder or a view, on one line. It follows no pointer.
template <class... Typed, class File = detail::ThisFile,
          std::enable_if_t<sizeof...(Typed) == 1, int> = 0>
[[nodiscard]] std::string describe([[maybe_unused]] const Typed&... typed) {
    constexpr bool is_described = (detail::is_described<Typed, File> && ...);
    static_assert(is_described,
                  "describe takes a builder, or rdmaflags::view(c_struct), and needs its "
                  "<rdmaflags/API/describe.hpp>");
    if constexpr (is_described) {
        return detail::struct_text<File>(typed...);
    } else {
        return {};
    }
}

}  // namespace rdmaflags

#include <rdmaflags/detail/flags/epilogue.hpp>
