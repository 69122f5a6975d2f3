// The core of every generated <rdmaflags/API/flags.hpp>: the Flags template and its operators.
#pragma once

#include <rdmaflags/detail/flags/prologue.hpp>
//
#include <rdmaflags/detail/flags/flag_set.hpp>
#include <rdmaflags/detail/flags/operators.hpp>

namespace rdmaflags {

/// How text names the members.
enum class Style {
    Cpp,    ///< `LocalWrite | RemoteWrite`
    C,      ///< `IBV_ACCESS_LOCAL_WRITE | IBV_ACCESS_REMOTE_WRITE`
    Debug,  ///< `ibv::AccessFlags(0x3: LocalWrite | RemoteWrite)`
};

namespace detail {
/// Defined by <rdmaflags/format.hpp>. Until then, the functions below match no call.
template <class T, class = void>
struct TextTypes;
}  // namespace detail

// These need <rdmaflags/format.hpp>. They are declared here so that each API's namespace can adopt
// them: an unqualified call with an enum looks in no other.
template <class T, std::uint64_t Tree = detail::TextTypes<T>::tree>
typename detail::TextTypes<T>::CharsResult to_chars(char* first, char* last, const T& value,
                                                    Style style = Style::Cpp) noexcept;
template <class T, std::uint64_t Tree = detail::TextTypes<T>::tree>
typename detail::TextTypes<T>::Buffer text(const T& value, Style style = Style::Cpp) noexcept;
template <class T, std::uint64_t Tree = detail::TextTypes<T>::tree>
typename detail::TextTypes<T>::String to_string(const T& value, Style style = Style::Cpp);
template <class T, std::uint64_t Tree = detail::TextTypes<T>::tree>
typename detail::TextTypes<T>::Stream& operator<<(typename detail::TextTypes<T>::Stream& out,
                                                  const T& value);

}  // namespace rdmaflags

/// Makes the operators and text functions visible from the namespace of an API's enums.
#define RDMAFLAGS_DETAIL_ADOPT_FUNCTIONS()                                                         \
    using rdmaflags::operator|, rdmaflags::operator&, rdmaflags::operator^, rdmaflags::operator-,  \
        rdmaflags::operator~, rdmaflags::operator|=, rdmaflags::operator&=, rdmaflags::operator^=, \
        rdmaflags::operator-=, rdmaflags::operator==, rdmaflags::operator!=, rdmaflags::operator<, \
        rdmaflags::operator<<, rdmaflags::to_chars, rdmaflags::text, rdmaflags::to_string

#include <rdmaflags/detail/flags/epilogue.hpp>
