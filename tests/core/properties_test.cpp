// Seeded properties of the algebra and the text of every set, against plain integers.
#include <array>
#include <bitset>
#include <cctype>
#include <random>
#include <rdmaflags/efadv/flags.hpp>
#include <rdmaflags/format.hpp>
#include <rdmaflags/ibv/flags.hpp>
#include <rdmaflags/mlx5dv/flags.hpp>
#include <rdmaflags/parse.hpp>
#include <rdmaflags/rcache/flags.hpp>
#include <rdmaflags/rdma/flags.hpp>
#include <rdmaflags/ucm/flags.hpp>
#include <rdmaflags/ucp/flags.hpp>
#include <rdmaflags/ucs/flags.hpp>
#include <rdmaflags/uct/flags.hpp>
#include <sstream>
#include <vector>

#include "support/catch.hpp"

using namespace rdmaflags;

namespace {

using Bits = std::uint64_t;

// Each law is an expression in sets, and the same in integers, where `named` is every named bit.
#define LAWS(LAW)                                                          \
    LAW((a | b).bits(), a | b)                                             \
    LAW((a & b).bits(), (a & b))                                           \
    LAW((a ^ b).bits(), a ^ b)                                             \
    LAW((a - b).bits(), a & ~b)                                            \
    LAW((a & ~b).bits(), a & ~b)                                           \
    LAW((~b & a).bits(), a & ~b)                                           \
    LAW((changed = a, changed &= ~b).bits(), a & ~b)                       \
    LAW((a & (~b & ~(a ^ b))).bits(), Bits{0})                             \
    LAW((Set::from_bits_retain(ones) & (~a & ~b)).bits(), ones & ~(a | b)) \
    LAW((~a).bits(), named & ~a)                                           \
    LAW((~~a).bits(), (named & a))                                         \
    LAW((a | ~b).bits(), a | (named & ~b))                                 \
    LAW(Set::all().bits(), named)                                          \
    LAW(Set::from_bits_truncate(a.bits()).bits(), (a & named))             \
    LAW(Set::from_bits(a.bits()).has_value(), (a & ~named) == 0)           \
    LAW(a.unknown_bits(), a & ~named)                                      \
    LAW(a == b, a == b)                                                    \
    LAW(a < b, a < b)                                                      \
    LAW(a.contains(b), (b & ~a) == 0)                                      \
    LAW(a.intersects(b), (a & b) != 0)                                     \
    LAW(a.count(), std::bitset<64>(a).count())                             \
    LAW(a.with(b, false).bits(), a & ~b)                                   \
    LAW(walked, (a & named))

#define IN_SETS(sets, integers) static_cast<Bits>(sets),
#define IN_INTEGERS(sets, integers) static_cast<Bits>(integers),
#define AS_TEXT(sets, integers) #sets,

constexpr std::size_t law_count = std::initializer_list<const char*>{LAWS(AS_TEXT)}.size();
using Answers = std::array<Bits, law_count>;

struct ModelMember {
    const char* name;
    const char* c_name;
    Bits value;
    const char* kind;
};

/// A set without its type, so that the checks are compiled once.
struct AnySet {
    std::string name;
    std::vector<ModelMember> members;
    Bits ones;
    Answers (*answer)(Bits a, Bits b);
    std::string (*print)(Bits bits, Style style);
    std::optional<Bits> (*read)(std::string_view text);

    [[nodiscard]] const ModelMember* member_for(Bits bit) const {
        for (const ModelMember& member : members) {
            const std::string_view kind = member.kind;
            if (member.value == bit && (kind == "bit" || kind == "index")) {
                return &member;
            }
        }
        return nullptr;
    }

    [[nodiscard]] Bits named() const {
        Bits bits = 0;
        for (Bits bit = 1; bit != 0; bit <<= 1) {
            bits |= member_for(bit) != nullptr ? bit : 0;
        }
        return bits;
    }

    /// The edges, and then values with and without unknown bits.
    [[nodiscard]] std::vector<Bits> samples(std::mt19937_64& random) const {
        const Bits known = named();
        std::vector<Bits> values = {0, known, ones, ones & ~known, ones - ones / 2};
        for (int i = 0; i != 8; ++i) {
            values.push_back(random() & known);
            values.push_back(random() & ones);
        }
        return values;
    }
};

template <class Set>
struct Erased {
    using Word = typename Set::bits_type;
    static constexpr Word ones = static_cast<Word>(~Bits{0});

    static_assert(std::is_trivially_copyable_v<Set> && sizeof(Set) == sizeof(Word));
    static_assert(Set().empty());

    static Answers answer(Bits first, Bits second) {
        const Set a = Set::from_bits_retain(static_cast<Word>(first));
        const Set b = Set::from_bits_retain(static_cast<Word>(second));
        Set changed;
        Bits walked = 0;
        for (const auto member : a) {
            const auto bit = static_cast<Bits>(member);
            walked = bit > walked ? walked + bit : ~Bits{0};  // Each must be above all before it.
        }
        return {LAWS(IN_SETS)};
    }
    static std::string print(Bits bits, Style style) {
        return to_string(Set::from_bits_retain(static_cast<Word>(bits)), style);
    }
    static std::optional<Bits> read(std::string_view text) {
        const auto result = parse<Set>(text);
        return result ? std::optional<Bits>(result->bits()) : std::nullopt;
    }
};

std::vector<AnySet> every_set() {
    std::vector<AnySet> sets;
#define SET(Set, ...)                                                                         \
    sets.push_back({#Set, std::initializer_list<ModelMember>{__VA_ARGS__}, Erased<Set>::ones, \
                    Erased<Set>::answer, Erased<Set>::print, Erased<Set>::read});
#include "lists/sets.inc"
    REQUIRE(sets.size() >= 105);
    return sets;
}

std::string hex(Bits bits) {
    std::ostringstream text;
    text << "0x" << std::hex << bits;
    return text.str();
}

std::string expected_text(const AnySet& set, Bits bits, const char* ModelMember::*name) {
    std::string text;
    Bits unknown = bits;
    for (Bits bit = 1; bit != 0; bit <<= 1) {
        if (const ModelMember* member = set.member_for(bit & bits)) {
            text.append(" | ").append(member->*name);
            unknown -= bit;
        }
    }
    text += unknown == 0 ? "" : " | " + hex(unknown);
    return text.empty() ? "0" : text.substr(3);
}

}  // namespace

TEST_CASE("every set follows the algebra of integers, unknown bits included") {
    const std::array<const char*, law_count> laws = {LAWS(AS_TEXT)};
    std::mt19937_64 random(1);
    for (const AnySet& set : every_set()) {
        const Bits named = set.named();
        const Bits ones = set.ones;
        const std::vector<Bits> samples = set.samples(random);
        std::string broken;
        for (const Bits a : samples) {
            for (const Bits b : samples) {
                const Answers ours = set.answer(a, b);
                const Answers expected = {LAWS(IN_INTEGERS)};
                for (std::size_t i = 0; i != law_count; ++i) {
                    if (ours[i] != expected[i]) {
                        broken = std::string(laws[i]) + " for " + hex(a) + " and " + hex(b);
                    }
                }
            }
        }
        INFO(set.name << ": " << broken);
        CHECK(broken.empty());
    }
}

TEST_CASE("every set prints its bits lowest first in each style, and reads them back") {
    std::mt19937_64 random(2);
    for (const AnySet& set : every_set()) {
        for (const Bits bits : set.samples(random)) {
            INFO(set.name << ' ' << hex(bits));
            const std::string names = expected_text(set, bits, &ModelMember::name);
            CHECK(set.print(bits, Style::Cpp) == names);
            CHECK(set.print(bits, Style::C) == expected_text(set, bits, &ModelMember::c_name));
            CHECK(set.print(bits, Style::Debug) == set.name + '(' + hex(bits) + ": " + names + ')');
            for (const Style style : {Style::Cpp, Style::C, Style::Debug}) {
                CHECK(set.read(set.print(bits, style)) == bits);
            }
        }
    }
}

TEST_CASE("every member is parsed by either name, in any letter case") {
    for (const AnySet& set : every_set()) {
        for (const ModelMember& member : set.members) {
            for (std::string name : {member.name, member.c_name}) {
                INFO(set.name << ' ' << name);
                CHECK(set.read(name) == member.value);
                for (char& c : name) {
                    c = static_cast<char>(std::tolower(c));
                }
                CHECK(set.read(name) == member.value);
            }
        }
    }
}
