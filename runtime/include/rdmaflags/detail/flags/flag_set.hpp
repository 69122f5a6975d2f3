// The Flags class template.
#pragma once

#include <cstddef>
#include <optional>
#include <rdmaflags/detail/flags/description.hpp>

// For std::input_iterator_tag. <iterator> would triple the cost of compiling this header, and from
// release 12 libstdc++'s <optional> brings the tag.
#if !defined(_GLIBCXX_RELEASE) || _GLIBCXX_RELEASE < 12
#include <iterator>
#endif

namespace rdmaflags {
namespace detail {

/// An integer but `bool`, or an enumerator of C.
template <class T>
inline constexpr bool is_integer =
    std::is_convertible_v<T, std::uint64_t> && !std::is_same_v<T, bool> &&
    (std::is_integral_v<T> || std::is_enum_v<T>);

template <class T>
using IfInteger = std::enable_if_t<is_integer<T>, int>;

/// The bits of an integer or enumerator that the caller gives as a mask.
template <class Enum, class Integer>
RDMAFLAGS_DETAIL_DEVICE constexpr std::uint64_t given_mask(Integer bits) noexcept {
    static_assert(!(has_bit_numbers<Enum> && is_c_enum_of<Enum, Integer>),
                  "this enumerator is a bit number, not a mask: write Set{ENUMERATOR}");
    return widen(bits);
}

/// Gives the bits of a mask one by one, lowest first.
template <class Enum>
class BitIterator {
public:
    using value_type = Enum;
    using reference = Enum;
    using pointer = void;
    using difference_type = std::ptrdiff_t;
    using iterator_category = std::input_iterator_tag;

    constexpr BitIterator() noexcept = default;
    RDMAFLAGS_DETAIL_DEVICE constexpr explicit BitIterator(std::uint64_t bits) noexcept
        : rest_(bits) {}

    RDMAFLAGS_DETAIL_DEVICE constexpr Enum operator*() const noexcept {
        return static_cast<Enum>(rest_ & (0 - rest_));
    }
    RDMAFLAGS_DETAIL_DEVICE constexpr BitIterator& operator++() noexcept {
        rest_ &= rest_ - 1;
        return *this;
    }
    RDMAFLAGS_DETAIL_DEVICE constexpr BitIterator operator++(int) noexcept {
        const BitIterator before = *this;
        ++*this;
        return before;
    }
    RDMAFLAGS_DETAIL_DEVICE constexpr bool operator==(BitIterator other) const noexcept {
        return rest_ == other.rest_;
    }
    RDMAFLAGS_DETAIL_DEVICE constexpr bool operator!=(BitIterator other) const noexcept {
        return rest_ != other.rest_;
    }

private:
    std::uint64_t rest_ = 0;
};

}  // namespace detail

/// Any combination of the members of `Enum`, and of bits that have no name.
// Which bits have names depends on the tree. Each function that asks takes `tree_of`, or is always
// inlined, so that the linker can't give one tree the code of another.
template <class Enum>
class Flags {
public:
    using enum_type = Enum;
    using bits_type = std::underlying_type_t<Enum>;
    using iterator = detail::BitIterator<Enum>;

    constexpr Flags() noexcept = default;
    constexpr Flags(const Flags&) noexcept = default;
    /// Not of a temporary, as in C, so `if ((a & b) = b)` doesn't compile.
    constexpr Flags& operator=(const Flags&) & noexcept = default;

    RDMAFLAGS_DETAIL_DEVICE constexpr Flags(Enum member) noexcept : value_(member) {}

    /// From an enumerator of the set's own C enum. A bit number is shifted into place.
    template <class C, std::enable_if_t<detail::is_c_enum_of<Enum, C>, int> = 0>
    RDMAFLAGS_DETAIL_DEVICE constexpr Flags(C enumerator) noexcept
        : value_(static_cast<Enum>(detail::mask_of_c_value<Enum>(detail::widen(enumerator)))) {}

    // Deleted, so that the compiler gives one short error and not a list of candidates.
    template <class T,
              class = std::enable_if_t<detail::is_integer<T> && !detail::is_c_enum_of<Enum, T>>>
    explicit Flags(T) = delete;  // Write Set{A, B} for its own enumerators, or Set::from_bits(n).

    /// The union of several members, sets or C enumerators.
    template <class A, class B, class... More,
              std::enable_if_t<
                  std::conjunction_v<std::is_convertible<A, Flags>, std::is_convertible<B, Flags>,
                                     std::is_convertible<More, Flags>...>,
                  int> = 0>
    RDMAFLAGS_DETAIL_DEVICE constexpr Flags(A a, B b, More... more) noexcept
        : value_(
              static_cast<Enum>(((Flags(a).bits() | Flags(b).bits()) | ... | Flags(more).bits()))) {
    }

    [[nodiscard]] RDMAFLAGS_DETAIL_DEVICE static constexpr Flags none() noexcept { return {}; }
    /// Every named bit.
    [[nodiscard, gnu::always_inline]] RDMAFLAGS_DETAIL_DEVICE static constexpr Flags
    all() noexcept {
        return static_cast<Enum>(detail::named_bits<Enum>);
    }

    /// Empty if a bit has no name.
    template <class Integer, detail::IfInteger<Integer> = 0, std::uint64_t = detail::tree_of<Enum>>
    [[nodiscard]] static constexpr std::optional<Flags> from_bits(Integer bits) noexcept {
        const Flags named = from_bits_truncate(bits);
        return named.bits() == detail::widen(bits) ? std::optional<Flags>(named) : std::nullopt;
    }
    /// Drops the bits that have no name.
    template <class Integer, detail::IfInteger<Integer> = 0, std::uint64_t = detail::tree_of<Enum>>
    [[nodiscard]] RDMAFLAGS_DETAIL_DEVICE static constexpr Flags from_bits_truncate(
        Integer bits) noexcept {
        return static_cast<Enum>(detail::given_mask<Enum>(bits) & detail::named_bits<Enum>);
    }
    /// Keeps the bits that have no name. -Wconversion reports an argument wider than the set.
    [[nodiscard]] RDMAFLAGS_DETAIL_DEVICE static constexpr Flags from_bits_retain(
        bits_type bits) noexcept {
        return static_cast<Enum>(bits);
    }
    /// The same for any integer that fits, since verbs passes many masks as `int`.
    template <class Integer, detail::IfInteger<Integer> = 0,
              std::enable_if_t<sizeof(Integer) <= sizeof(Enum), int> = 0>
    [[nodiscard]] RDMAFLAGS_DETAIL_DEVICE static constexpr Flags from_bits_retain(
        Integer bits) noexcept {
        return static_cast<Enum>(detail::given_mask<Enum>(bits));
    }

    [[nodiscard]] RDMAFLAGS_DETAIL_DEVICE constexpr bits_type bits() const noexcept {
        return static_cast<bits_type>(value_);
    }
    RDMAFLAGS_DETAIL_DEVICE constexpr explicit operator bool() const noexcept {
        return bits() != 0;
    }

    [[nodiscard]] RDMAFLAGS_DETAIL_DEVICE constexpr bool empty() const noexcept {
        return bits() == 0;
    }
    /// Whether all of `other` is set.
    [[nodiscard]] RDMAFLAGS_DETAIL_DEVICE constexpr bool contains(Flags other) const noexcept {
        return (bits() & other.bits()) == other.bits();
    }
    /// Whether any of `other` is set.
    [[nodiscard]] RDMAFLAGS_DETAIL_DEVICE constexpr bool intersects(Flags other) const noexcept {
        return (bits() & other.bits()) != 0;
    }
    /// How many bits are set, named or not.
    [[nodiscard]] RDMAFLAGS_DETAIL_DEVICE constexpr std::size_t count() const noexcept {
        return static_cast<std::size_t>(__builtin_popcountll(bits()));
    }
    [[nodiscard, gnu::always_inline]] RDMAFLAGS_DETAIL_DEVICE constexpr bits_type unknown_bits()
        const noexcept {
        return static_cast<bits_type>(bits() & ~detail::named_bits<Enum>);
    }

    RDMAFLAGS_DETAIL_DEVICE constexpr Flags& insert(Flags other) & noexcept {
        return *this = static_cast<Enum>(bits() | other.bits());
    }
    RDMAFLAGS_DETAIL_DEVICE constexpr Flags& remove(Flags other) & noexcept {
        return *this = static_cast<Enum>(bits() & ~other.bits());
    }
    RDMAFLAGS_DETAIL_DEVICE constexpr Flags& toggle(Flags other) & noexcept {
        return *this = static_cast<Enum>(bits() ^ other.bits());
    }
    RDMAFLAGS_DETAIL_DEVICE constexpr Flags& set(Flags other, bool on) & noexcept {
        return on ? insert(other) : remove(other);
    }
    [[nodiscard]] RDMAFLAGS_DETAIL_DEVICE constexpr Flags with(Flags other,
                                                               bool on = true) const noexcept {
        return static_cast<Enum>(on ? bits() | other.bits() : bits() & ~other.bits());
    }

    // A change to a temporary is lost unless the result is used, and a reference would dangle.
    [[nodiscard]] RDMAFLAGS_DETAIL_DEVICE constexpr Flags insert(Flags other) && noexcept {
        return insert(other);
    }
    [[nodiscard]] RDMAFLAGS_DETAIL_DEVICE constexpr Flags remove(Flags other) && noexcept {
        return remove(other);
    }
    [[nodiscard]] RDMAFLAGS_DETAIL_DEVICE constexpr Flags toggle(Flags other) && noexcept {
        return toggle(other);
    }
    [[nodiscard]] RDMAFLAGS_DETAIL_DEVICE constexpr Flags set(Flags other, bool on) && noexcept {
        return set(other, on);
    }

    // A second enumerator would become `true`, and its bit would be lost.
    template <class C, std::enable_if_t<detail::is_c_enum_of<Enum, C>, int> = 0>
    void with(Flags, C) const = delete;  // For two flags, write with({A, B}).
    template <class C, std::enable_if_t<detail::is_c_enum_of<Enum, C>, int> = 0>
    void set(Flags, C) & = delete;  // For two flags, write insert({A, B}).

    /// Walks the named bits that are set, lowest first.
    [[nodiscard, gnu::always_inline]] RDMAFLAGS_DETAIL_DEVICE constexpr iterator begin()
        const noexcept {
        return iterator(bits() & detail::named_bits<Enum>);
    }
    [[nodiscard]] RDMAFLAGS_DETAIL_DEVICE constexpr iterator end() const noexcept { return {}; }

#ifdef __cpp_lib_three_way_comparison
    /// By value, as `<` is.
    friend RDMAFLAGS_DETAIL_DEVICE constexpr std::strong_ordering operator<=>(Flags a,
                                                                              Flags b) noexcept {
        return a.bits() <=> b.bits();
    }
#endif

    // Use bits(). This is public only so that a set can be a template argument in C++20, and an
    // enum so that a debugger shows names.
    Enum value_{};
};

}  // namespace rdmaflags
