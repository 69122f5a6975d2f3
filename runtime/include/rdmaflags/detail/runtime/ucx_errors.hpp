// The errors that UCT and UCP share.
#pragma once

#include <rdmaflags/detail/runtime/errors.hpp>
#include <rdmaflags/detail/structs/c_values.hpp>
#include <rdmaflags/ucs/verify.hpp>

namespace rdmaflags::detail {

/// UCX refused the call. `arguments` is text or a set.
template <class Arguments>
[[gnu::cold]] static Error ucx_error(std::string_view call, const Arguments& arguments,
                                     ucs_status_t status) {
    return call_error(call, arguments, ucs_status_string(status), status);
}

/// We refuse the call. Builds of UCX differ in what they check, so we check for all of them.
template <class Arguments>
[[gnu::cold]] static Error invalid(std::string_view call, const Arguments& arguments,
                                   std::string_view cause) {
    return call_error(call, arguments, cause, UCS_ERR_INVALID_PARAM);
}

/// An error for the first of the sets that has a member which the installed UCX lacks.
template <class Enum, class... Others>
[[gnu::cold]] static Error ucx_lacks(std::string_view call, Flags<Enum> flags, Others... others) {
    if constexpr (sizeof...(Others) > 0) {
        if (!lacking(flags)) {
            return ucx_lacks(call, others...);
        }
    }
    return lacking_error(call, flags, "UCX", UCS_ERR_UNSUPPORTED);
}

/// The member if its bit is set, and otherwise `absent`. The runtime goes by C names, and not by
/// getters and flags, which a rules file may rename or leave out.
template <class C, class T>
constexpr T given(const C& params, std::uint64_t bit, T C::*member, T absent = {}) noexcept {
    return (params.field_mask & bit) != 0 ? params.*member : absent;
}

template <class Set, class C, class T>
constexpr Set given_flags(const C& params, std::uint64_t bit, T C::*member) noexcept {
    return from_c<Set>(given(params, bit, member));
}

}  // namespace rdmaflags::detail
