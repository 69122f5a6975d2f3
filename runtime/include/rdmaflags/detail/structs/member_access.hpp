// What the generated setters and getters are written with.
#pragma once

#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <rdmaflags/flags.hpp>
#include <rdmaflags/verify.hpp>
#include <string_view>
#include <type_traits>

namespace rdmaflags::detail {

/// Stands for the mask of a struct that has none, or whose mask the caller keeps to itself.
struct NoMask {};

template <class T, class... Sets>
inline constexpr bool is_one_of = (std::is_convertible_v<T, Sets> || ...);

template <class Set, class Word>
constexpr Set from_c(Word word) noexcept {
    if constexpr (is_flags<Word>) {
        return word;
    } else {
        return Set::from_bits_retain(static_cast<typename Set::bits_type>(widen(word)));
    }
}

[[noreturn]] inline void abort_narrowing(const char* set, std::uint64_t bits,
                                         std::size_t size) noexcept {
    static_cast<void>(std::fprintf(stderr, "rdmaflags: %s 0x%llx does not fit a %zu-bit member\n",
                                   set, static_cast<unsigned long long>(bits), 8 * size));
    std::abort();
}

/// Converts to the integer type of the member that it is assigned to, and never drops a bit.
template <class Set>
struct CBits {
    Set flags;

    template <class Word>
    constexpr operator Word() const noexcept {
        if constexpr (sizeof(Word) < sizeof(Set)) {
            if ((flags.bits() >> (8 * sizeof(Word))) != 0) {
                abort_narrowing(Description<typename Set::enum_type>::name, flags.bits(),
                                sizeof(Word));
            }
        }
        return static_cast<Word>(flags.bits());
    }
};

/// The bits of `value`, which is of one of the sets, for a C integer.
template <class Set, class... OtherSets, class T>
constexpr auto to_c(T value) noexcept {
    if constexpr (std::is_convertible_v<T, Set>) {
        return CBits<Set>{value};
    } else if constexpr (sizeof...(OtherSets) > 0) {
        return to_c<OtherSets...>(value);
    } else {
        return CBits<Set>{};  // The setter has already failed to compile, with a better message.
    }
}

template <class T, std::size_t Room, std::size_t Size>
void copy_array(T (&to)[Room], const T (&from)[Size]) noexcept {
    static_assert(Size <= Room, "this array is longer than the member");
    std::memmove(to, from, sizeof(from));
    std::memset(to + Size, 0, sizeof(to) - sizeof(from));
}

/// What a getter gives for a member: a copy, the text of a char array, or another array's start.
template <class T>
constexpr T value_of(const T& member) noexcept {
    return member;
}
template <class T, std::size_t Size>
constexpr auto value_of(const T (&member)[Size]) noexcept {
    if constexpr (std::is_same_v<T, char>) {
        const std::string_view whole(member, Size);
        return whole.substr(0, whole.find('\0'));
    } else {
        return &member[0];
    }
}

/// The parameter of a setter whose member the installed release lacks. It takes any argument, so
/// that the error is the setter's own, which names the release.
struct Missing {
    template <class... Anything>
    Missing(const Anything&... /*ignored*/) noexcept {}
};

template <template <class> class TypeIn, class C, class = void>
struct MemberOrMissing {
    using type = Missing;
};
template <template <class> class TypeIn, class C>
struct MemberOrMissing<TypeIn, C, std::void_t<TypeIn<C>>> {
    using type = TypeIn<C>;
};
template <template <class> class TypeIn, class C>
using IfDeclared = typename MemberOrMissing<TypeIn, C>::type;

template <template <class> class TypeIn, class C>
inline constexpr bool has_member = !std::is_same_v<IfDeclared<TypeIn, C>, Missing>;

/// `Self` delays the answer until a setter is called.
template <class Self, auto Bit>
inline constexpr bool has_bit = supported<decltype(Bit)>().contains(Bit);

template <class Self, class C, class = void>
inline constexpr bool has_struct = false;
template <class Self, class C>
inline constexpr bool has_struct<Self, C, std::void_t<decltype(sizeof(C))>> = true;

/// A struct without a tag can't be declared ahead. But in `void(int(NAME))`, NAME is read as a type
/// if there is one, and as the name of a parameter if not.
template <class Probe, class Fallback>
struct TypedefProbe {
    using type = Fallback;
};
template <class C, class Fallback>
struct TypedefProbe<void(int(C)), Fallback> {
    using type = C;
};
template <class Probe, class Fallback>
using TypedefOr = typename TypedefProbe<Probe, Fallback>::type;

/// The base of each generated `Members`. `Self` holds the struct and the mask, or refers to them.
template <class Self, class Field>
class MemberAccess {
public:
    using IsTypedStruct = void;

    /// The bits of the members that are set.
    template <class S = Self, std::enable_if_t<S::has_mask, int> = 0>
    [[nodiscard]] auto mask() const noexcept {
        return from_c<Flags<Field>>(self().mask_word());
    }

protected:
    [[nodiscard]] const auto& c() const noexcept { return *self().get(); }
    [[nodiscard]] auto& writable() noexcept {
        using C = std::remove_pointer_t<decltype(self().get())>;
        static_assert(!std::is_const_v<C>, "a view only reads; use rdmaflags::edit to write");
        return *const_cast<std::remove_const_t<C>*>(self().get());
    }

    [[nodiscard]] const Self& self() const noexcept { return static_cast<const Self&>(*this); }
    Self& self() noexcept { return static_cast<Self&>(*this); }

    template <class Bits>
    Self& mark(Bits bits, bool on = true) noexcept {
        if constexpr (Self::has_mask) {
            auto& word = self().mask_word();
            using MaskWord = std::remove_reference_t<decltype(word)>;
            if constexpr (std::is_const_v<MaskWord>) {
                static_cast<void>(writable());  // For its error, since this is a view.
            } else if constexpr (is_flags<MaskWord>) {
                word.set(bits, on);
            } else {
                word = to_c<Flags<Field>>(mask().with(bits, on));
            }
        }
        return self();
    }

    template <class Bit>
    [[nodiscard]] bool has(Bit bit) const noexcept {
        if constexpr (Self::has_mask) {
            return mask().contains(bit);
        } else {
            return true;
        }
    }

    /// The member is not read unless its bit is set, since older code may not have initialised it.
    template <class Set = void, class Bit, class T>
    [[nodiscard]] auto guarded(Bit bit, const T& member) const noexcept {
        const auto read = [&member] {
            if constexpr (std::is_void_v<Set>) {
                return value_of(member);
            } else {
                return from_c<Set>(member);
            }
        };
        if constexpr (Self::has_mask) {
            return has(bit) ? std::optional(read()) : std::nullopt;
        } else {
            return read();
        }
    }

    /// The bits that `add_NAME` starts from.
    template <class Bit, class T>
    [[nodiscard]] T earlier(Bit bit, const T& member) const noexcept {
        return has(bit) ? member : T{};
    }
};

/// Specialised by <rdmaflags/API/structs.hpp> with `Field`, the enum of the struct's mask, and
/// with `in`, which finds the mask, unless that is a call's parameter.
template <class C>
struct Mask {
    using Field = void;
};

/// Specialised by <rdmaflags/API/structs.hpp> with the setters and getters.
template <class C, class Self>
class Members {
    static_assert(!std::is_pointer_v<C>, "view and edit take the struct, not a pointer to it");
    static_assert(std::is_pointer_v<C>,
                  "this type has no flag members, or its <rdmaflags/API/structs.hpp> is missing");
};

}  // namespace rdmaflags::detail
