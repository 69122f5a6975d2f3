// What getters return. It is a copy, so a write to the temporary would be lost, and is refused.
// A variable that holds it can be changed.
#pragma once

#include <optional>
#include <type_traits>

namespace rdmaflags::detail {

/// An `std::optional` that can be changed only through a variable.
template <class T>
class OptionalCopy : public std::optional<T> {
    using Base = std::optional<T>;

public:
    using Base::Base;
    constexpr OptionalCopy() noexcept = default;
    constexpr OptionalCopy(const Base& other) noexcept : Base(other) {}
    OptionalCopy(const OptionalCopy&) = default;
    OptionalCopy& operator=(const OptionalCopy&) & = default;

    constexpr T* operator->() & noexcept { return Base::operator->(); }
    constexpr const T* operator->() const& noexcept { return Base::operator->(); }
    constexpr T& operator*() & noexcept { return Base::operator*(); }
    constexpr const T& operator*() const& noexcept { return Base::operator*(); }
    [[nodiscard]] constexpr T& value() & { return Base::value(); }
    [[nodiscard]] constexpr const T& value() const& { return Base::value(); }
    void reset() & noexcept { Base::reset(); }
    template <class... Arguments>
    T& emplace(Arguments&&... arguments) & {
        return Base::emplace(static_cast<Arguments&&>(arguments)...);
    }

// The standard's comparisons would take a derived class for the value of the other side.
#define RDMAFLAGS_DETAIL_COMPARE(OP)                                                      \
    template <class U>                                                                    \
    friend constexpr bool operator OP(const OptionalCopy& a, const std::optional<U>& b) { \
        return static_cast<const Base&>(a) OP b;                                          \
    }                                                                                     \
    template <class U>                                                                    \
    friend constexpr bool operator OP(const std::optional<U>& a, const OptionalCopy& b) { \
        return a OP static_cast<const Base&>(b);                                          \
    }                                                                                     \
    template <class U>                                                                    \
    friend constexpr bool operator OP(const OptionalCopy& a, const OptionalCopy<U>& b) {  \
        return a OP static_cast<const std::optional<U>&>(b);                              \
    }
    RDMAFLAGS_DETAIL_COMPARE(==)
    RDMAFLAGS_DETAIL_COMPARE(!=)
    RDMAFLAGS_DETAIL_COMPARE(<)
    RDMAFLAGS_DETAIL_COMPARE(<=)
    RDMAFLAGS_DETAIL_COMPARE(>)
    RDMAFLAGS_DETAIL_COMPARE(>=)
#undef RDMAFLAGS_DETAIL_COMPARE
};

/// A C struct that can be assigned to only through a variable.
template <class C>
struct StructCopy : C {
    StructCopy() = default;
    constexpr StructCopy(const C& c) noexcept : C(c) {}
    StructCopy(const StructCopy&) = default;
    StructCopy& operator=(const StructCopy&) & = default;
    /// For a braced list. As a template, it leaves `= {}` to the other.
    template <class = void>
    StructCopy& operator=(const C& c) & noexcept {
        C::operator=(c);
        return *this;
    }
};

template <class T>
struct Uncopied {
    using type = T;
};
template <class C>
struct Uncopied<StructCopy<C>> : Uncopied<C> {};
template <class C>
struct Uncopied<const StructCopy<C>> : Uncopied<const C> {};
/// The C struct that a type is, or is a getter's copy of.
template <class T>
using CStruct = typename Uncopied<T>::type;

/// For a member that always has a value. Nothing can derive from a union.
template <class T>
using Value = std::conditional_t<
    std::is_union_v<T>, const T,
    std::conditional_t<std::is_class_v<T> && std::is_aggregate_v<T>, StructCopy<T>, T>>;

/// `Self::has_mask`, for where `Self` is still incomplete.
template <class Self>
inline constexpr bool knows_mask = true;

/// A getter's result depends on `Self`, so that only a program that uses the class pays for it.
template <class Self>
struct Results {
    /// An `std::optional<bool>` that is made from a derived class would hold whether that has a
    /// value.
    template <class T>
    using Optional =
        std::conditional_t<std::is_same_v<T, bool>, std::optional<bool>, OptionalCopy<T>>;
    template <class T>
    using IfSet = std::conditional_t<knows_mask<Self>, Optional<T>, Value<T>>;
};

/// For a member that a bit guards.
template <class Self, class T>
using Optional = typename Results<Self>::template Optional<T>;
/// The same, for a bit in a call's parameter, which a view need not have been given.
template <class Self, class T>
using IfSet = typename Results<Self>::template IfSet<T>;

namespace helpers {

/// Takes a copy, since the member may be packed, or a bit-field.
template <class T>
std::optional<T> some(T member) noexcept {
    return member;
}

/// Without the mask, every member counts as set.
template <class Self, class T>
IfSet<Self, T> if_set(const std::optional<T>& member) noexcept {
    if constexpr (knows_mask<Self>) {
        return member;
    } else {
        return *member;  // NOLINT(bugprone-unchecked-optional-access)
    }
}

}  // namespace helpers
}  // namespace rdmaflags::detail
