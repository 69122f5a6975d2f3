// What each generated `Describer` is written with.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <rdmaflags/detail/text/member_list.hpp>
#include <rdmaflags/detail/text/value_writer.hpp>
#include <rdmaflags/format.hpp>
#include <rdmaflags/structs.hpp>
#include <string>
#include <type_traits>

namespace rdmaflags::detail {

/// `visit(c, use)` gives `use` the member. It is no valid call if the installed struct lacks it.
template <class Visit>
struct MemberAt {
    const char* path;
    Visit visit;
};
template <class Visit>
MemberAt(const char*, Visit) -> MemberAt<Visit>;

/// Takes any member that has a size.
struct AnyMember {
    template <class T, std::size_t = sizeof(T)>
    void operator()(const T& member) const;
};

/// How a member is shown: as its type says, as bits of no one set, as binary data, or not at
/// all. Any other form is its set.
struct ByType {};
struct AsHex {};
struct AsBytes {};
struct Hidden {};

template <class C, class Mask, class File>
class StructWriter {
public:
    StructWriter(const C& c, Mask mask) noexcept : c_(c), mask_(mask) {}

    /// Whether the mask has the bit. Without a mask, every member may be set.
    template <class Field>
    bool has([[maybe_unused]] Field bit) noexcept {
        if constexpr (is_flags<Mask>) {
            asked_ |= bit;
            return mask_.contains(bit);
        } else {
            return true;
        }
    }

    /// An integer or enum that selects other members. 0 if the installed struct lacks it.
    template <class Visit>
    [[nodiscard]] std::uint64_t value(MemberAt<Visit> member) const noexcept {
        std::uint64_t bits = 0;
        visit(member, [&](const auto& value) { bits = static_cast<std::uint64_t>(value); });
        return bits;
    }

    template <class Visit, class Form = ByType>
    void show(MemberAt<Visit> member, Form form = {}) {
        visit(member, [&](const auto& value) { add(member.path, value, form); });
    }

    /// For a member that only a bit of the mask guards.
    template <class Field, class Visit, class Form = ByType>
    void show_if(Field bit, MemberAt<Visit> member, Form form = {}) {
        if (has(bit)) {
            show(member, form);
        }
    }

    /// For a member of which nothing else says whether it is set. An enum may have a name for 0.
    template <class Visit, class Form = ByType>
    void show_unless_zero(MemberAt<Visit> member, Form form = {}) {
        visit(member, [&](const auto& value) {
            if (!is_zero(value)) {
                add(member.path, value, form);
            }
        });
    }

    /// For a bit of the mask that guards no member.
    template <class Field>
    void show_flag(const char* name, Field bit) {
        if (is_flags<Mask> && has(bit)) {
            members_.add({name, "true", sizeof(C), 0});
        }
    }

    std::string text() && {
        Describer<C, File>::write(*this);
        if constexpr (is_flags<Mask>) {
            if (const Mask others = mask_ - asked_) {
                members_.add({"other bits", rdmaflags::to_string(others), sizeof(C), 0});
            }
        }
        return members_.text(Describer<C, File>::name);
    }

private:
    template <class Visit, class Use>
    void visit([[maybe_unused]] MemberAt<Visit> member, [[maybe_unused]] Use use) const {
        if constexpr (std::is_invocable_v<Visit, const C&, AnyMember>) {
            member.visit(c_, use);
        }
    }

    template <class T>
    static bool is_zero(const T& value) noexcept {
        // NOLINTNEXTLINE(bugprone-sizeof-expression): of a pointer, its own bytes are meant.
        static constexpr unsigned char zeros[sizeof(T)] = {};
        if constexpr (std::is_enum_v<T>) {
            return value == T{} && find_name<File>(value).empty();
        } else {
            return std::memcmp(&value, zeros, sizeof(zeros)) == 0;
        }
    }

    template <class T, class Form>
    void add(const char* path, const T& value, Form /*form*/) {
        std::string text;
        if constexpr (std::is_same_v<Form, ByType>) {
            text = value_text<File>(value);
        } else if constexpr (std::is_same_v<Form, AsHex>) {
            text = hex_text(widen(value));
        } else if constexpr (std::is_same_v<Form, AsBytes>) {
            text = bytes_text(&value, sizeof(value));
        } else if constexpr (std::is_same_v<Form, Hidden>) {
            text = "<hidden>";
        } else {
            text = rdmaflags::to_string(
                Form::from_bits_retain(static_cast<typename Form::bits_type>(widen(value))));
        }
        // A bit-field comes as a copy, which lies elsewhere.
        const std::size_t offset =
            reinterpret_cast<std::uintptr_t>(&value) - reinterpret_cast<std::uintptr_t>(&c_);
        const bool is_inside = offset < sizeof(C);
        // NOLINTNEXTLINE(bugprone-sizeof-expression): the member may be a pointer.
        const std::size_t size = is_inside ? sizeof(T) : 0;
        members_.add({path, std::move(text), is_inside ? offset : sizeof(C), size});
    }

    const C& c_;
    Mask mask_;
    Mask asked_{};
    MemberList members_;
};

/// `typed` is a builder or a view.
template <class File, class Typed>
std::string struct_text(const Typed& typed) {
    using C = std::remove_cv_t<std::remove_pointer_t<decltype(typed.get())>>;
    if constexpr (is_shown<Typed>) {  // NOLINT(bugprone-branch-clone): the masks differ.
        return StructWriter<C, decltype(typed.mask()), File>(*typed.get(), typed.mask()).text();
    } else {
        return StructWriter<C, std::nullptr_t, File>(*typed.get(), nullptr).text();
    }
}

template <class File, class C>
std::string nested_text(const C& c) {
    return struct_text<File>(rdmaflags::view(c));
}

}  // namespace rdmaflags::detail

#define RDMAFLAGS_DETAIL_MEMBER(PATH)                                                       \
    MemberAt {                                                                              \
#PATH, [](const auto& c, auto use) -> decltype(use(c.PATH)) { return use(c.PATH); } \
    }
