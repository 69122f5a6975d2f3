// Every value, width, setter and typed member, judged by the C compiler and the census.
#include <algorithm>
#include <cstring>
#include <map>
#include <rdmaflags/efadv/verify.hpp>
#include <rdmaflags/ibv/structs.hpp>
#include <rdmaflags/mlx5dv/verify.hpp>
#include <rdmaflags/rcache/verify.hpp>
#include <rdmaflags/rdma/verify.hpp>
#include <rdmaflags/ucm/verify.hpp>
#include <rdmaflags/ucp/structs.hpp>
#include <rdmaflags/uct/structs.hpp>
#include <set>
#include <string>

#include "core/c_headers.hpp"
#include "support/catch.hpp"

using namespace rdmaflags;

namespace {

void check_value(const char* name, std::uint64_t ours, std::uint64_t theirs, bool is_supported) {
    INFO(name);
    CHECK(ours == theirs);
    CHECK(is_supported);
}

template <class Enum>
bool is_supported(Enum member) {
    constexpr std::uint64_t bits = supported<Enum>().bits();
    return (static_cast<std::uint64_t>(member) & ~bits) == 0;
}

// NOLINTBEGIN(bugprone-sizeof-expression): many members are pointers.
template <class T>
std::string bytes_of(const T& value) {
    return {reinterpret_cast<const char*>(&value), sizeof(T)};
}

/// A value of a member's type that can't be taken for zero, or for a part of itself.
template <class T>
struct Sample {
    T value;

    Sample() {
        if constexpr (std::is_enum_v<T>) {
            value = static_cast<T>(1);
        } else {
            std::memset(&value, 0x5a, sizeof(T));
        }
    }

    /// A copy of a struct may differ in its padding, so only its start is compared.
    template <class Copy>
    [[nodiscard]] bool equals(const Copy& copy) const {
        if constexpr (detail::is_flags<Copy>) {
            return copy.bits() == value;
        } else if constexpr (std::is_same_v<Copy, std::string_view>) {
            return copy == bytes_of(value);
        } else {
            static_assert(std::is_same_v<Copy, T>);
            const bool is_padded =
                std::is_class_v<T> && !std::has_unique_object_representations_v<T>;
            const std::size_t size = is_padded ? sizeof(int) : std::string::npos;
            return bytes_of(copy).substr(0, size) == bytes_of(value).substr(0, size);
        }
    }
};

// NOLINTEND(bugprone-sizeof-expression)

/// A new builder's members are zero, but as in C, the bytes between them may not be.
template <class Builder>
void clear_padding(Builder& builder) {
    std::memset(builder.get(), 0, sizeof(*builder.get()));
}

/// What a builder held after one call of a setter.
struct SetterCall {
    const char* name;
    std::uint64_t bit;
    bool was_empty = false;
    bool member_holds_value = false;
    bool getter_gives_value = false;
    std::uint64_t mask = 0;
    std::uint64_t c_mask = 0;
    std::string other_bytes{};

    template <class Builder, class Word>
    void take_mask(Builder& builder, Word word) {
        c_mask = mask = builder.mask().bits();
        if constexpr (!std::is_null_pointer_v<Word>) {
            c_mask = std::exchange(*word, 0);
        }
        other_bytes = bytes_of(*builder.get());
    }

    void check() const {
        INFO(name);
        CHECK(was_empty);
        CHECK(member_holds_value);
        CHECK(getter_gives_value);
        CHECK(mask == bit);
        CHECK(c_mask == bit);
        CHECK(other_bytes.find_first_not_of('\0') == std::string::npos);
    }
};

/// What a typed member held, and what its getter gave, after each way of writing it.
struct MemberUse {
    const char* name;
    std::uint64_t constant;
    std::uint64_t all_ones;
    std::uint64_t stored_constant = 0;
    std::uint64_t viewed_constant = 0;
    std::uint64_t viewed_ones = 0;
    std::uint64_t stored_others = 0;
    std::uint64_t stored_sum = 0;

    void check() const {
        INFO(name);
        CHECK(stored_constant == constant);
        CHECK(viewed_constant == constant);
        CHECK(viewed_ones == all_ones);
        CHECK(stored_others == (all_ones & ~constant));
        CHECK(stored_sum == all_ones);
    }
};

template <class Set>
std::uint64_t bits_of(Set flags) {
    return flags.bits();
}
template <class Set>
std::uint64_t bits_of(detail::OptionalCopy<Set> flags) {
    return flags ? flags->bits() : 0;
}

}  // namespace

// NOLINTBEGIN(bugprone-macro-parentheses,bugprone-sizeof-expression): the arguments are types and
// names.

TEST_CASE("every value is the C compiler's own, and supported() knows which are declared") {
    int count = 0;
#define COMPARE(member, c_value)                                                             \
    check_value(#member, static_cast<std::uint64_t>(member), c_value, is_supported(member)); \
    ++count;
#define VALUE(member, constant) COMPARE(member, detail::widen(constant))
#define BIT_NUMBER(member, constant) COMPARE(member, std::uint64_t{1} << constant)
#define ABSENT(member) CHECK_FALSE(is_supported(member));
#include "lists/values.inc"
#undef ABSENT
    CHECK(count > 400);
}

TEST_CASE("every set is as wide as its widest carrier") {
    struct Sizes {
        std::size_t set = 0;
        std::size_t widest_carrier = 0;
    };
    std::map<std::string, Sizes> sizes;
    const auto add = [&sizes](const char* name, std::size_t set, std::size_t carrier) {
        sizes[name] = {set, std::max(carrier, sizes[name].widest_carrier)};
    };
#define CARRIER(Set, Integer) add(#Set, sizeof(Set), sizeof(Integer));
#include "lists/widths.inc"
    for (const auto& [name, size] : sizes) {
        INFO(name);
        CHECK(size.set == size.widest_carrier);
    }
    CHECK(sizes.size() > 90);
}

TEST_CASE("every setter stores its member, sets its bit and its selector, and nothing else") {
    std::set<std::string> bits;
    std::set<std::string> absent;
#define SETTER(Builder, word, bit, path, selector, selector_bit, getter, setter, ...) \
    {                                                                                 \
        Builder builder;                                                              \
        clear_padding(builder);                                                       \
        SetterCall call{#Builder "::" #setter, std::uint64_t{bit} | selector_bit};    \
        const Sample<decltype(builder.get()->path)> sample;                           \
        const auto& value = sample.value;                                             \
        call.was_empty = !builder.getter();                                           \
        builder.setter(__VA_ARGS__);                                                  \
        call.member_holds_value = sample.equals(builder.get()->path);                 \
        const auto read = builder.getter();                                           \
        call.getter_gives_value = read && sample.equals(*read);                       \
        std::memset(&builder.get()->path, 0, sizeof(value));                          \
        std::memset(&builder.get()->selector, 0, sizeof(builder.get()->selector));    \
        call.take_mask(builder, word);                                                \
        call.check();                                                                 \
        bits.insert(#bit);                                                            \
    }
#define PLAIN_FLAG(Builder, word, bit, setter)                         \
    {                                                                  \
        Builder builder;                                               \
        clear_padding(builder);                                        \
        SetterCall call{#Builder "::" #setter, bit};                   \
        call.was_empty = !builder.setter(true).setter(false).setter(); \
        call.getter_gives_value = builder.setter(true).setter();       \
        call.member_holds_value = *(word) != 0;                        \
        call.take_mask(builder, word);                                 \
        call.check();                                                  \
        bits.insert(#bit);                                             \
    }
#define ABSENT(bit) absent.insert(#bit);
#include "lists/setters.inc"
#undef ABSENT
    CHECK(bits.size() + absent.size() == 209);
    CHECK(absent.size() < 20);
}

TEST_CASE("every typed member is read and written as its set, through view and edit") {
    std::set<std::string> members;
    std::set<std::string> absent;
#define MEMBER(Struct, path, setter, getter, Set, is_guarded, enumerator, value)             \
    {                                                                                        \
        Struct c{};                                                                          \
        static_assert(                                                                       \
            std::is_same_v<decltype(view(c).getter()),                                       \
                           std::conditional_t<is_guarded, detail::OptionalCopy<Set>, Set>>); \
        const auto ones = static_cast<decltype(c.path)>(~0ULL);                              \
        MemberUse use{#Struct "::" #path, value, detail::widen(ones)};                       \
        edit(c).setter(enumerator);                                                          \
        use.stored_constant = detail::widen(c.path);                                         \
        use.viewed_constant = bits_of(view(c).getter());                                     \
        c.path = ones;                                                                       \
        use.viewed_ones = bits_of(view(c).getter());                                         \
        edit(c).setter(Set::from_bits_retain(ones) - enumerator);                            \
        use.stored_others = detail::widen(c.path);                                           \
        edit(c).add_##setter(enumerator);                                                    \
        use.stored_sum = detail::widen(c.path);                                              \
        use.check();                                                                         \
        members.insert(use.name);                                                            \
    }
#define ABSENT(place) absent.insert(#place);
#include "lists/typed_members.inc"
    CHECK(members.size() + absent.size() == 65);
    CHECK(absent.size() < 10);
}

// NOLINTEND(bugprone-macro-parentheses,bugprone-sizeof-expression)
