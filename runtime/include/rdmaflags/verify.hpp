// The core of every generated <rdmaflags/API/verify.hpp>.
#pragma once

#include <rdmaflags/detail/flags/prologue.hpp>
//
#include <cstdint>
#include <rdmaflags/detail/flags/installed.hpp>
#include <rdmaflags/flags.hpp>

namespace rdmaflags {

/// The members that the installed C header declares. `T` is a set or its enum.
template <class T,
          std::uint64_t Bits = detail::installed_bits<typename detail::SetOf<T>::enum_type>>
[[nodiscard]] RDMAFLAGS_DETAIL_DEVICE constexpr detail::SetOf<T> supported() noexcept {
    return static_cast<typename detail::SetOf<T>::enum_type>(Bits);
}

}  // namespace rdmaflags

#include <rdmaflags/detail/flags/epilogue.hpp>
