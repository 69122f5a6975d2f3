// The flag sets and plain enums of the model.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "support/text.hpp"

namespace rdmaflags::tool {

/// Versions, such as "1.13.1", oldest first.
using Releases = Strings;

/// In the order in which a set lists its members.
enum class Kind { Zero, Bit, Index, Combination, Alias };
inline constexpr std::array<std::string_view, 5> kind_names = {"zero", "bit", "index",
                                                               "combination", "alias"};

struct Member {
    std::string c_name;
    std::string name;
    /// The mask, also where the C constant is a bit number.
    std::uint64_t value = 0;
    Kind kind = Kind::Bit;
    std::string doc;
    Releases releases;
    /// The name of its C enum, or "{FIRST_ENUMERATOR}" for an anonymous one. Empty if it is a macro
    /// or a variable, or if releases differ.
    std::string c_enum{};
    bool deprecated = false;
};

struct Set {
    std::string api;
    /// The C enum's name. For an anonymous enum or a family of macros, its stem and a star.
    std::string c_name;
    Strings typedefs;
    std::string enum_name;
    std::string name;
    /// Those that rdmaflags 1.0.0 gave, if they differ. They remain as aliases.
    std::string former_enum_name;
    std::string former_name;
    unsigned width = 0;
    std::vector<Member> members;
    /// A few enumerators of each C enum that belongs to the set, by which its type is recognised.
    Strings c_enumerators;
    /// Another API, if only that one's C headers lead to the set's declaration.
    std::string reached_through;
    /// Carriers that a file names and that follow from none of its structs and calls, as in format
    /// 1, which had no calls. `carriers_by_set` gives all of a set's carriers.
    Strings stated_carriers;
    std::string doc;
    Releases releases;
};

/// Refers to a set by its API and its C++ name.
struct SetRef {
    std::string api;
    std::string name;

    [[nodiscard]] bool empty() const { return name.empty(); }
    friend bool operator==(const SetRef& a, const SetRef& b) {
        return a.api == b.api && a.name == b.name;
    }
    friend bool operator!=(const SetRef& a, const SetRef& b) { return !(a == b); }
    friend bool operator<(const SetRef& a, const SetRef& b) {
        return std::tie(a.api, a.name) < std::tie(b.api, b.name);
    }
};
/// Sorted, and each once.
using SetRefs = std::vector<SetRef>;

struct Enumerator {
    std::string c_name;
    /// In the newest release that has it.
    std::int64_t value = 0;
    Releases releases;
};

/// A C enum of which a value is one member, and no combination.
struct Enum {
    std::string api;
    /// Its tag, or else a typedef, or else its first member.
    std::string c_name;
    Strings typedefs;
    std::vector<Enumerator> members;
    Releases releases;
};

std::string_view name_of(Kind kind);
/// The names that it takes in its API's namespace, former ones included.
Strings type_names_of(const Set& set);
bool has_bit_numbers(const Set& set);
/// The narrowest of 8, 16, 32 and 64 that holds every member.
unsigned least_width(const Set& set);

SetRef ref_to(const Set& set);
void add_sets(SetRefs& sets, const SetRefs& more);
/// "api::Set", as C++ and the file write it.
std::string qualified_name(const SetRef& set);
std::string qualified_name(const Set& set);
Strings qualified_names(const SetRefs& sets);

}  // namespace rdmaflags::tool
