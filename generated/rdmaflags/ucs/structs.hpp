// Written by rdmaflags generate, as rdmaflags/ucs/structs.hpp. Do not edit.
// The builders and typed struct members of ucs (UCX 1.12.1 to 1.22.0).
// Each setter is a template, so a member that the installed release lacks fails only when called.
#pragma once

#include <rdmaflags/structs.hpp>
#include <rdmaflags/ucs/verify.hpp>

struct ucs_callbackq_elem;

namespace rdmaflags::detail {

template <class Self>
class Members<struct ucs_callbackq_elem, Self>
    : public MemberAccess<Self, void> {
    using Struct = struct ucs_callbackq_elem;
    static_assert(has_struct<Self, Struct>,
                  "the installed release lacks ucs_callbackq_elem; the first known to have "
                  "it is UCX 1.12.1, and the last is 1.15.0");

public:
    /// `flags` (unsigned int).
    template <class T = ucs::CallbackqFlags>
    Self& flags(T value) noexcept {
        static_assert(is_one_of<T, ucs::CallbackqFlags>,
                      "ucs_callbackq_elem::flags takes ucs::CallbackqFlags");
        this->writable().flags = to_c<ucs::CallbackqFlags>(value);
        return this->self();
    }
    template <class T = ucs::CallbackqFlags>
    Self& add_flags(T value) noexcept {
        const auto before = this->c().flags;
        this->flags(value);
        this->writable().flags |= before;
        return this->self();
    }
    [[nodiscard]] auto flags() const noexcept {
        return from_c<ucs::CallbackqFlags>(this->c().flags);
    }
};

}  // namespace rdmaflags::detail
