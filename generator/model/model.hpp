// The model: all that is known about some APIs, as plain values. docs/formats.md describes its
// file.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "support/text.hpp"

namespace rdmaflags::tool {

/// Versions, such as "1.13.1", oldest first.
using Releases = Strings;
inline constexpr std::string_view unknown_release = "unknown";

struct Api {
    std::string name;
    /// What the releases are releases of, such as "UCX".
    std::string package;
    Strings headers;
    Strings required_apis;
    Releases releases;
};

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
};

struct Set {
    std::string api;
    /// The C enum's name. For an anonymous enum or a family of macros, its stem and a star.
    std::string c_name;
    Strings typedefs;
    std::string enum_name;
    std::string name;
    unsigned width = 0;
    std::vector<Member> members;
    /// A few enumerators of each C enum that belongs to the set, by which its type is recognised.
    Strings c_enumerators;
    /// Another API, if only that one's C headers lead to the set's declaration.
    std::string reached_through;
    /// The integers that carry it: "struct::member", "function(parameter)" or "function()".
    Strings carriers;
    std::string doc;
    Releases releases;
};

/// A member of a C struct.
struct Slot {
    /// Through unnamed structs and unions, with dots.
    std::string path;
    std::string type;
    /// The sets that it carries, as "api::Set".
    Strings sets;
    bool is_array = false;
    /// In bits, for an integer. Otherwise 0.
    unsigned width = 0;
};

/// A setter, and the getter of the same name.
struct Accessor {
    std::string name;
    /// The C name of the mask bit that it sets, if any.
    std::string bit;
    /// One for each parameter. None for a plain flag that lives in the mask.
    std::vector<Slot> slots;
    /// The unnamed struct that the slots make up, if they do.
    std::string whole;
    /// The bits that it clears, because they guard other arms of the same union.
    Strings displaces;
    std::string doc;
    Releases releases;
};

struct Struct {
    std::string api;
    std::string c_name;
    /// False if `c_name` is a typedef of a struct without a tag.
    bool tagged = true;
    std::string name;
    /// "api::Set". Only a struct with a mask has a builder.
    std::string mask_set;
    /// Empty if the mask is a call's parameter.
    std::string mask_member;
    std::vector<Accessor> accessors;
    std::string doc;
    Releases releases;
};

/// Something that the generator saw and left out.
struct Omission {
    std::string api;
    std::string c_name;
    std::string reason;
    Releases releases;
};

struct Model {
    std::vector<Api> apis;
    std::vector<Set> sets;
    std::vector<Struct> structs;
    /// Enums and constants that are in no set.
    std::vector<Omission> skipped;
    /// Mask bits without a member, and likely carriers without a set.
    std::vector<Omission> unlinked;
};

std::string_view name_of(Kind kind);
std::string hex(std::uint64_t value);
bool has_bit_numbers(const Set& set);
/// The narrowest of 8, 16, 32 and 64 that holds every member.
unsigned least_width(const Set& set);
/// "api::Set".
std::string qualified_name(const Set& set);
std::string qualified_name(const Struct& c_struct);
/// The member that holds a builder's mask, or "a parameter". For messages.
std::string mask_place(const Struct& c_struct);
/// Tells apart the accessors of one struct, since a name may be overloaded.
std::string key_of(const Accessor& accessor);

const Api* find_api(const Model& model, std::string_view name);
bool is_older(const std::string& release, const std::string& other);
/// "UCX 1.14.1 to 1.22.0". Empty if the release is unknown.
std::string describe_releases(const Api& api, const Releases& releases);

/// Puts everything in an order that doesn't depend on how the headers or the inputs were ordered.
void sort_model(Model& model);
void remove_docs(Model& model);
/// Keeps only these APIs.
void keep_apis(Model& model, const Strings& names);
/// The line of counts that ends a run.
std::string summary(const Model& model);

}  // namespace rdmaflags::tool
