// What the generated queries are written with.
#pragma once

#include <cerrno>
#include <cstddef>
#include <cstring>
#include <optional>
#include <rdmaflags/detail/flags/inlining.hpp>
#include <rdmaflags/detail/flags/lifetime.hpp>
#include <rdmaflags/error.hpp>
#include <rdmaflags/format.hpp>
#include <rdmaflags/structs.hpp>
#include <string>
#include <utility>

namespace rdmaflags::detail {

template <class Field, auto... Asked>
inline constexpr bool are_fields = sizeof...(Asked) > 0 &&
                                   (std::is_same_v<decltype(Asked), Field> && ...);

template <auto Field, auto... Asked>
inline constexpr bool is_asked = ((static_cast<std::uint64_t>(Asked) | ... | 0U) &
                                  static_cast<std::uint64_t>(Field)) != 0;

/// The base of what each query returns. `Filled` is the builder that the library has filled.
template <class Filled>
class Answer {
public:
    using IsTypedStruct = void;
    static constexpr bool has_mask = true;

    explicit Answer(const Filled& filled) noexcept : filled_(filled) {}

    /// The C struct. Only the fields that were asked for hold an answer.
    [[nodiscard]] auto* get() const noexcept RDMAFLAGS_DETAIL_LIFETIMEBOUND {
        return filled_.get();
    }
    [[nodiscard]] auto mask() const noexcept { return filled_.mask(); }

protected:
    [[nodiscard]] const Filled& filled() const noexcept { return filled_; }

private:
    Filled filled_;
};

/// A reference to the member at that offset, a copy if it is packed, or the text of a char array.
template <class T, std::size_t Offset, class C>
decltype(auto) in_place(const C* c) noexcept {
    const char* const start = reinterpret_cast<const char*>(c) + Offset;
    if constexpr (std::is_same_v<std::decay_t<const T>, const char*> && std::is_array_v<T>) {
        return array_view<T>(start);
    } else if constexpr (Offset % alignof(T) == 0 && alignof(C) >= alignof(T)) {
        return *reinterpret_cast<const T*>(start);
    } else {
        T copy;
        std::memcpy(&copy, start, sizeof(T));
        return copy;
    }
}

/// What a builder's getter gives, for a member that is known to be set.
template <class Optional>
constexpr std::remove_const_t<typename Optional::value_type> unwrapped(
    const Optional& value) noexcept {
    return *value;  // NOLINT(bugprone-unchecked-optional-access): the query has seen its bit.
}

template <class Filled, auto... Asked>
constexpr typename Filled::mask_type asked_of() noexcept {
    using Fields = typename Filled::mask_type;
    if constexpr (are_fields<typename Fields::enum_type, Asked...>) {
        return (Fields(Asked) | ...);
    } else {
        return {};
    }
}

/// A builder that asks for these fields.
template <class Filled, auto... Asked>
RDMAFLAGS_DETAIL_INLINED inline auto asking() noexcept {
    constexpr auto fields = asked_of<Filled, Asked...>();
    static_assert(supported<typename Filled::mask_type>().contains(fields),
                  "the installed release lacks a field that is asked for here");
    Filled filled;
    set_mask(filled, fields);
    return filled;
}

/// The names of some bits of a set, lowest first. A program holds none of the others.
template <class Enum, std::uint64_t Bits>
struct SomeNames {
    const char* names[Bits == 0 ? 1U : unsigned{__builtin_popcountll(Bits)}]{};

    constexpr SomeNames() noexcept {
        for (const Member& member : Description<Enum>::members) {
            if (is_single_bit(member.value & Bits) && is_single_bit(member.value)) {
                const char*& name = names[__builtin_popcountll(Bits & (member.value - 1))];
                name = name == nullptr ? member.name : name;
            }
        }
    }
};

/// A query that was made. A program holds one copy of this code for all its queries, and a file
/// without any compiles none of it.
template <class Failure = Error, class String = std::string>
struct Query {
    const char* call;
    std::uint64_t asked;
    const char* const* names;

    /// Makes `outcome` fail, and gives its status. `cause` is the text of `code`, or null.
    [[gnu::cold, gnu::noinline]] int fail(std::optional<Failure>& outcome, std::uint64_t filled,
                                          int code, const char* cause, int no_answer) const {
        String text = call;
        append(text.append("("), asked).append("): ");
        if (code == 0) {
            append(text.append("no answer for "), asked & ~filled);
        } else if (cause != nullptr) {
            text.append(cause);
        } else {
            text.append("error ").append(std::to_string(code));
        }
        outcome.emplace(std::move(text), code == 0 ? ENOTSUP : code);
        return code == 0 ? no_answer : code;
    }

    String& append(String& text, std::uint64_t bits) const {
        const char* const* name = names;
        const char* before = "";
        for (std::uint64_t rest = asked; rest != 0; rest &= rest - 1, ++name) {
            if ((bits & rest & (0 - rest)) != 0) {
                text.append(std::exchange(before, " | ")).append(*name == nullptr ? "?" : *name);
            }
        }
        return text;
    }
};

/// What a query returns.
template <class Getters, class Code>
class [[nodiscard]] QueryResult : public Result<Getters> {
public:
    /// Some libraries clear the bits of the fields that they can't fill.
    QueryResult(const Getters& answer, const Query<>& query, int code, const char* cause,
                int no_answer)
        : Result<Getters>(answer) {
        const std::uint64_t filled = answer.mask().bits();
        if (code != 0 || (query.asked & ~filled) != 0) {
            status_ = query.fail(this->failure(), filled, code, cause, no_answer);
        }
    }

    /// 0 if it holds an answer, and otherwise a code of the kind that the C call returns.
    [[nodiscard]] Code status() const noexcept { return static_cast<Code>(status_); }

private:
    int status_ = 0;
};

template <template <class, auto...> class Getters, class Code, auto... Asked, class Filled,
          class Returned>
QueryResult<Getters<Filled, Asked...>, Code> answer_of(const char* call, const Filled& filled,
                                                       Returned code, const char* cause,
                                                       int no_answer) {
    constexpr std::uint64_t asked = asked_of<Filled, Asked...>().bits();
    constexpr SomeNames<typename Filled::mask_type::enum_type, asked> some;
    return {Getters<Filled, Asked...>(filled), Query<>{call, asked, some.names},
            static_cast<int>(code), cause, no_answer};
}

}  // namespace rdmaflags::detail

/// In a getter of an answer.
#define RDMAFLAGS_DETAIL_IN_PLACE(PATH)                                                     \
    detail::in_place<decltype(this->get()->PATH), offsetof(typename Filled::c_type, PATH)>( \
        this->get())
