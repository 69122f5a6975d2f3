// Written by rdmaflags generate, as rdmaflags/ucs/structs.hpp. Do not edit.
// The builders and typed struct members of ucs (UCX 1.12.1 to 1.22.0).
// Each setter is a template, so a member that the installed release lacks fails only when called.
#pragma once

#include <rdmaflags/structs.hpp>
#include <rdmaflags/ucs/verify.hpp>

struct ucs_callbackq_elem;

namespace rdmaflags::ucs {

}  // namespace rdmaflags::ucs

namespace rdmaflags::detail {

template <class Self>
class Members<struct ::ucs_callbackq_elem, Self> : public MemberAccess<Self, void> {
    using Struct = struct ::ucs_callbackq_elem;
    static_assert(has_struct<Self, Struct>,
                  "the installed release lacks ucs_callbackq_elem; the first known to have it is UCX 1.12.1");

public:
    /// `flags` (unsigned int).
    template <class T = ucs::CallbackqFlags, class C = Struct>
    Self& flags(T value) noexcept {
        static_assert(is_one_of<T, ucs::CallbackqFlags>,
                      "ucs_callbackq_elem::flags takes ucs::CallbackqFlags");
        this->writable().flags =
            to_c<decltype(C::flags), ucs::CallbackqFlags>(value);
        return this->self();
    }
    template <class T = ucs::CallbackqFlags, class C = Struct>
    Self& add_flags(T value) noexcept {
        static_assert(is_one_of<T, ucs::CallbackqFlags>,
                      "ucs_callbackq_elem::flags takes ucs::CallbackqFlags");
        this->writable().flags =
            to_c<decltype(C::flags), ucs::CallbackqFlags>(value, widen(this->c().flags));
        return this->self();
    }
    [[nodiscard]] auto flags() const noexcept {
        return from_c<ucs::CallbackqFlags>(this->c().flags);
    }
};

}  // namespace rdmaflags::detail
