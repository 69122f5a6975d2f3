// The core of every generated <rdmaflags/API/structs.hpp>: builders, view and edit.
#pragma once

#include <rdmaflags/detail/flags/prologue.hpp>
//
#include <cstdint>
#include <initializer_list>
#include <rdmaflags/detail/structs/member_access.hpp>
#include <type_traits>

namespace rdmaflags {
namespace detail {

template <class C>
inline constexpr bool has_field_mask = !std::is_void_v<typename StructTraits<C>::Field>;
template <class C>
inline constexpr bool mask_is_parameter = has_field_mask<C> && !StructTraits<C>::holds_its_mask;

/// The struct is zeroed, since some UCX releases read members whose bit is not set. `C{}` need zero
/// only a union's first arm, and memset costs g++ an instruction more than `C()`.
template <class C, std::uint64_t Fingerprint, bool = mask_is_parameter<C>>
struct Storage {
    C c = C();
};
/// The struct's address escapes, so the store of the mask beside it can't be dropped.
template <class C, std::uint64_t Fingerprint>
struct Storage<C, Fingerprint, true> {
    C c = C();
    MaskFlags<C> mask;
};

/// For a struct that has no mask, or whose mask the caller keeps to itself.
struct NoMask {};
struct MaskInStruct {};

/// What `view` and `edit` return. `MaskWord` refers to the mask, is a copy of it, or is one of the
/// two tags. The last parameter makes an unqualified call look in `rdmaflags`, for the text
/// functions.
template <class C, class MaskWord, std::uint64_t Fingerprint, class = Style>
class StructRef : public Members<std::remove_const_t<C>, StructRef<C, MaskWord, Fingerprint>> {
public:
    static constexpr bool has_mask = !std::is_same_v<MaskWord, NoMask>;

    StructRef(C& c, MaskWord mask) noexcept : c_(&c), mask_(mask) {}
    [[nodiscard]] C* get() const noexcept { return c_; }

private:
    template <class, class>
    friend class MemberAccess;
    [[nodiscard]] auto& mask_beside() noexcept { return mask_; }
    [[nodiscard]] auto& mask_beside() const noexcept { return mask_; }

    C* c_;
    MaskWord mask_;
};

template <class C, std::uint64_t Fingerprint>
inline constexpr bool knows_mask<StructRef<C, NoMask, Fingerprint>> = false;
template <class C, class MaskWord, std::uint64_t Fingerprint>
inline constexpr bool only_refers<StructRef<C, MaskWord, Fingerprint>> = true;

template <class C>
using OwnMask = std::conditional_t<StructTraits<C>::holds_its_mask, MaskInStruct, NoMask>;

template <class C>
using IfMaskIsParameter = std::enable_if_t<mask_is_parameter<C>, int>;

template <class Set>
RDMAFLAGS_DETAIL_INLINED constexpr Set union_of(std::initializer_list<Set> sets) noexcept {
    Set all;
    for (const Set set : sets) {
        all.insert(set);
    }
    return all;
}

}  // namespace detail

/// A zeroed C struct whose setters also set what makes the library read their members. It owns
/// nothing that it points to. Leave the second argument out: it keeps two releases apart.
template <class C, std::uint64_t Fingerprint = detail::struct_fingerprint<C>>
class Builder : public detail::Members<C, Builder<C, Fingerprint>> {
public:
    using c_type = C;
    static constexpr bool has_mask = detail::has_field_mask<C>;
    using mask_type = std::conditional_t<has_mask, detail::MaskFlags<C>, detail::NoMask>;

    // Not defaulted, or `Builder{}` would also zero the padding after the mask.
    Builder() noexcept {}

    /// For a struct that the library fills in: asks for these fields.
    template <class Fields = mask_type, std::enable_if_t<detail::is_flags<Fields>, int> = 0>
    RDMAFLAGS_DETAIL_INLINED explicit Builder(mask_type wanted) noexcept
        RDMAFLAGS_DETAIL_CHECKS_FLAGS(wanted, Fields)
        : Builder() {
        detail::check_flags<Fields>(wanted);
        this->mark(wanted);
    }
    template <class Fields = mask_type, std::enable_if_t<detail::is_flags<Fields>, int> = 0>
    RDMAFLAGS_DETAIL_INLINED explicit Builder(std::initializer_list<mask_type> wanted) noexcept
        RDMAFLAGS_DETAIL_CHECKS_FLAGS(detail::union_of<Fields>(wanted), Fields)
        : Builder(detail::union_of<Fields>(wanted)) {}

    /// The struct, for the C call. It lasts as long as the builder.
    [[nodiscard]] C* get() noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND { return &storage_.c; }
    [[nodiscard]] const C* get() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return &storage_.c;
    }

    /// A builder stands for its struct, as where that is a member of another.
    operator const C&() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND { return storage_.c; }

private:
    template <class, class>
    friend class detail::MemberAccess;
    [[nodiscard]] auto& mask_beside() noexcept { return storage_.mask; }
    [[nodiscard]] auto& mask_beside() const noexcept { return storage_.mask; }

    detail::Storage<C, Fingerprint> storage_;
};

/// The typed getters of a C struct.
template <class Given, class C = detail::CStruct<Given>,
          std::uint64_t Fingerprint = detail::struct_fingerprint<C>>
[[nodiscard]] auto view(const Given& c RDMAFLAGS_DETAIL_LIFETIMEBOUND) noexcept {
    return detail::StructRef<const C, detail::OwnMask<C>, Fingerprint>(c, {});
}

/// The typed setters and getters of a C struct. Setters keep its field mask, if it has one.
template <class Given, class C = detail::CStruct<Given>,
          std::uint64_t Fingerprint = detail::struct_fingerprint<C>>
[[nodiscard]] auto edit(Given& c RDMAFLAGS_DETAIL_LIFETIMEBOUND) noexcept {
    static_assert(!std::is_const_v<C>, "this struct is const; use rdmaflags::view to read it");
    return detail::StructRef<C, detail::OwnMask<C>, Fingerprint>(c, {});
}

/// For a struct whose mask is a call's parameter, such as ibv_qp_attr.
template <class Given, class C = detail::CStruct<Given>, detail::IfMaskIsParameter<C> = 0,
          std::uint64_t Fingerprint = detail::struct_fingerprint<C>>
[[nodiscard]] auto view(const Given& c RDMAFLAGS_DETAIL_LIFETIMEBOUND,
                        detail::MaskFlags<detail::CStruct<Given>> mask) noexcept {
    return detail::StructRef<const C, detail::MaskFlags<C>, Fingerprint>(c, mask);
}

/// The same, with the mask as C has it.
template <class Given, class Word, class C = detail::CStruct<Given>,
          std::enable_if_t<detail::mask_is_parameter<C> && std::is_integral_v<Word>, int> = 0,
          std::uint64_t Fingerprint = detail::struct_fingerprint<C>>
[[nodiscard]] auto view(const Given& c RDMAFLAGS_DETAIL_LIFETIMEBOUND, Word mask) noexcept {
    return rdmaflags::view(c, detail::from_c<detail::MaskFlags<C>>(mask));
}

/// For a struct whose mask is a call's parameter. Setters keep `mask`, a set or a C integer.
template <class Given, class Word, class C = detail::CStruct<Given>,
          detail::IfMaskIsParameter<C> = 0,
          std::uint64_t Fingerprint = detail::struct_fingerprint<C>>
[[nodiscard]] auto edit(Given& c RDMAFLAGS_DETAIL_LIFETIMEBOUND,
                        Word& mask RDMAFLAGS_DETAIL_LIFETIMEBOUND) noexcept {
    static_assert(std::is_integral_v<Word> || std::is_same_v<Word, detail::MaskFlags<C>>,
                  "the mask must be an integer, or the set of this struct's mask bits");
    return detail::StructRef<C, Word&, Fingerprint>(c, mask);
}

}  // namespace rdmaflags

#include <rdmaflags/detail/flags/epilogue.hpp>
