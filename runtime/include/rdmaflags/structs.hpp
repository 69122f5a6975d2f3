// The core of every generated <rdmaflags/API/structs.hpp>: builders, view and edit.
#pragma once

#include <rdmaflags/detail/structs/member_access.hpp>
#include <type_traits>

namespace rdmaflags {
namespace detail {

template <class C>
using MaskFlags = Flags<typename Mask<std::remove_const_t<C>>::Field>;

template <class C, class = void>
inline constexpr bool holds_its_mask = false;
template <class C>
inline constexpr bool holds_its_mask<C, decltype(void(Mask<C>::in(std::declval<C&>())))> = true;

/// The struct is zeroed, since some UCX releases read members whose bit is not set. `C{}` need zero
/// only a union's first arm, and memset costs g++ an instruction more than `C()`.
template <class C, bool = holds_its_mask<C>>
struct Storage {
    C c = C();
    [[nodiscard]] auto& mask() noexcept { return Mask<C>::in(c); }
    [[nodiscard]] const auto& mask() const noexcept { return Mask<C>::in(c); }
};
/// The struct's address escapes, so the store of the mask beside it can't be dropped. The alignment
/// repays that with g++, which then zeroes the struct in fewer instructions.
template <class C>
struct Storage<C, false> {
    alignas(16) alignas(C) C c = C();
    MaskFlags<C> parameter;
    [[nodiscard]] auto& mask() noexcept { return parameter; }
    [[nodiscard]] const auto& mask() const noexcept { return parameter; }
};

/// What `view` and `edit` return. `MaskWord` refers to the mask, is a copy of it, or is NoMask. The
/// last parameter only makes an unqualified call look in `rdmaflags`, for the text functions.
template <class C, class MaskWord, class = Style>
class StructRef : public Members<std::remove_const_t<C>, StructRef<C, MaskWord>> {
public:
    static constexpr bool has_mask = !std::is_same_v<MaskWord, NoMask>;

    StructRef(C& c, MaskWord mask) noexcept : c_(&c), mask_(mask) {}
    [[nodiscard]] C* get() const noexcept { return c_; }

private:
    template <class, class>
    friend class MemberAccess;
    [[nodiscard]] auto& mask_word() const noexcept { return mask_; }

    C* c_;
    MaskWord mask_;
};

template <class C>
auto refer_to(C& c) noexcept {
    if constexpr (holds_its_mask<std::remove_const_t<C>>) {
        auto& mask = Mask<std::remove_const_t<C>>::in(c);
        return StructRef<C, decltype(mask)>(c, mask);
    } else {
        return StructRef<C, NoMask>(c, {});
    }
}

template <class C>
using IfMaskIsParameter =
    std::enable_if_t<!holds_its_mask<C> && !std::is_void_v<typename Mask<C>::Field>, int>;

}  // namespace detail

/// A zeroed C struct whose setters keep its field mask. It owns nothing that it points to.
template <class C>
class Builder : public detail::Members<C, Builder<C>> {
public:
    using c_type = C;
    using mask_type = detail::MaskFlags<C>;
    static constexpr bool has_mask = true;

    // Not defaulted, or `Builder{}` would also zero the padding after the mask.
    Builder() noexcept {}

    /// For a struct that the library fills in: asks for these fields.
    explicit Builder(mask_type wanted) noexcept : Builder() { this->mark(wanted); }

    /// The struct, for the C call. It lasts as long as the builder.
    [[nodiscard]] C* get() noexcept { return &storage_.c; }
    [[nodiscard]] const C* get() const noexcept { return &storage_.c; }

private:
    template <class, class>
    friend class detail::MemberAccess;
    [[nodiscard]] auto& mask_word() noexcept { return storage_.mask(); }
    [[nodiscard]] const auto& mask_word() const noexcept { return storage_.mask(); }

    detail::Storage<C> storage_;
};

/// The typed getters of a C struct.
template <class C>
[[nodiscard]] auto view(const C& c) noexcept {
    return detail::refer_to(c);
}

/// The typed setters and getters of a C struct. Setters keep its field mask, if it has one.
template <class C>
[[nodiscard]] auto edit(C& c) noexcept {
    static_assert(!std::is_const_v<C>, "this struct is const; use rdmaflags::view to read it");
    return detail::refer_to(c);
}

/// For a struct whose mask is a call's parameter, such as ibv_qp_attr.
template <class C, detail::IfMaskIsParameter<C> = 0>
[[nodiscard]] auto view(const C& c, detail::MaskFlags<C> mask) noexcept {
    return detail::StructRef<const C, detail::MaskFlags<C>>(c, mask);
}

/// For a struct whose mask is a call's parameter. Setters keep `mask`, a set or a C integer.
template <class C, class Word, detail::IfMaskIsParameter<C> = 0>
[[nodiscard]] auto edit(C& c, Word& mask) noexcept {
    static_assert(std::is_integral_v<Word> || std::is_same_v<Word, detail::MaskFlags<C>>,
                  "the mask must be an integer, or the set of this struct's mask bits");
    return detail::StructRef<C, Word&>(c, mask);
}

}  // namespace rdmaflags
