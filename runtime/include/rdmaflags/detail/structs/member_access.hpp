// What the generated setters and getters are written with.
#pragma once

#include <cstdint>
#include <rdmaflags/detail/flags/checks.hpp>
#include <rdmaflags/detail/flags/lifetime.hpp>
#include <rdmaflags/detail/structs/c_values.hpp>
#include <rdmaflags/detail/structs/declared.hpp>
#include <rdmaflags/detail/structs/results.hpp>
#include <type_traits>

namespace rdmaflags::detail {

/// `Tree` is the fingerprint of the struct's API, and `Enum` that of its mask's bits.
template <std::uint64_t Tree, class Enum = void, bool HoldsItsMask = false>
struct TraitsOf {
    using Field = Enum;
    static constexpr bool holds_its_mask = HoldsItsMask;
    static constexpr std::uint64_t tree = Tree;
};

/// Specialised by <rdmaflags/API/structs.hpp>. One whose struct holds its mask also has `load_mask`
/// and `store_mask`, whose argument `Self` keeps those of two releases apart.
template <class C>
struct StructTraits : TraitsOf<0> {};

/// Whether the struct's mask has no bits yet. A typed call may then take a plain pointer to it.
template <class C>
inline constexpr bool has_reserved_mask = false;

/// Each class and function that knows the struct's layout has this among its template arguments, so
/// that the linker never takes the code of one release or tree for that of another.
template <class C>
inline constexpr std::uint64_t struct_fingerprint = mix(StructTraits<C>::tree, size_of<C>);

template <class C>
using MaskFlags = Flags<typename StructTraits<std::remove_const_t<C>>::Field>;

/// Whether it is a view, which holds no struct of its own.
template <class Self>
inline constexpr bool only_refers = false;

/// For the getter of a member that carries one of several sets, whose error is its own.
template <class T, class Fallback>
using SetOr = SetOf<std::conditional_t<is_flags<T>, T, Fallback>>;

/// Replaces the mask of a builder, or of what `edit` gave.
template <class Self, class Fields>
void set_mask(Self& target, Fields fields) noexcept;

/// The base of each generated `Members`. `Self` holds the struct or refers to it, and gives a mask
/// that the struct doesn't hold by `mask_beside`.
template <class Self, class C>
class MemberAccess {
    using Traits = StructTraits<C>;

public:
    using IsTypedStruct = void;

    /// The bits of the members that are set.
    template <class S = Self, std::enable_if_t<S::has_mask, int> = 0>
    [[nodiscard]] MaskFlags<C> mask() const noexcept {
        if constexpr (Traits::holds_its_mask) {
            return from_c<MaskFlags<C>>(Traits::template load_mask<Self>(c()));
        } else {
            return from_c<MaskFlags<C>>(self().mask_beside());
        }
    }

    /// Clears these bits of the mask. Their members keep their values.
    template <class S = Self, std::enable_if_t<S::has_mask, int> = 0>
    constexpr Self& unset(MaskFlags<C> bits) noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return mark(bits, false);
    }

protected:
    [[nodiscard]] const auto& c() const noexcept { return *self().get(); }
    [[nodiscard]] auto& writable() noexcept {
        using Given = std::remove_pointer_t<decltype(self().get())>;
        static_assert(!std::is_const_v<Given>, "a view only reads; use rdmaflags::edit to write");
        return *const_cast<C*>(self().get());
    }

    [[nodiscard]] const Self& self() const noexcept { return static_cast<const Self&>(*this); }
    Self& self() noexcept { return static_cast<Self&>(*this); }

    /// It is constexpr as the setters are, so that a view is refused at the caller's line.
    template <class Bits>
    constexpr Self& mark([[maybe_unused]] Bits bits, [[maybe_unused]] bool on = true) noexcept {
        static_cast<void>(writable());
        if constexpr (Self::has_mask) {
            set_mask(self(), mask().with(bits, on));
        }
        return self();
    }

    template <class Bit>
    [[nodiscard]] bool has([[maybe_unused]] Bit bit) const noexcept {
        if constexpr (Self::has_mask) {
            return mask().contains(bit);
        } else {
            return true;
        }
    }

private:
    template <class S, class Fields>
    friend void set_mask(S& target, Fields fields) noexcept;

    template <class Fields>
    static void store_mask(Self& target, Fields fields) noexcept {
        [[maybe_unused]] auto& c = target.writable();
        if constexpr (Traits::holds_its_mask) {
            Traits::template store_mask<Self>(c, to_c<MaskFlags<C>>(fields));
        } else if constexpr (is_flags<std::decay_t<decltype(target.mask_beside())>>) {
            target.mask_beside() = fields;
        } else {
            target.mask_beside() = to_c<MaskFlags<C>>(fields);
        }
    }
};

template <class Self, class Fields>
void set_mask(Self& target, Fields fields) noexcept {
    Self::MemberAccess::store_mask(target, fields);
}

template <class>
inline constexpr bool never = false;

/// Specialised by the generated headers with the setters and getters. `Key` is the C struct, or
/// stands for a choice among its members.
template <class Key, class Self>
class Members {
    static_assert(!std::is_pointer_v<Key>, "view and edit take the struct, not a pointer to it");
    static_assert(std::is_pointer_v<Key> || never<Key>,
                  "this type has no flag members, or its <rdmaflags/API/structs.hpp> is missing");
};

}  // namespace rdmaflags::detail

/// A statement in a setter: one of the checks, whose report is the literal TEXT.
#define RDMAFLAGS_DETAIL_REPORT_IF(WRONG, TEXT) RDMAFLAGS_DETAIL_CHECK(WRONG, TEXT, TEXT)
