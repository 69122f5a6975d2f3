// The model: all that is known about some APIs, as plain values. docs/formats.md describes its
// file.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "model/call.hpp"
#include "model/set.hpp"
#include "model/struct.hpp"
#include "model/version.hpp"

namespace rdmaflags::tool {

inline constexpr std::string_view unknown_release = "unknown";

struct Api {
    std::string name;
    /// What the releases are releases of, such as "UCX".
    std::string package;
    Strings headers;
    Strings required_apis;
    Releases releases;
    /// Those whose calls and enums are not known, since they come from a model of format 1.
    Releases partial_releases;
    /// A C function that gives the text of the code that a failed call returns.
    std::string error_text;
    /// Macros that give the first parts of a release's version, as numbers. They are in
    /// `version_header`, or in `headers` if that is empty.
    Strings version_macros{};
    std::string version_header{};
    std::vector<LaterHeader> later_headers{};
};

/// Something that the generator saw and left out.
struct Omission {
    std::string api;
    std::string c_name;
    std::string reason;
    Releases releases;
};

/// The tag or a typedef of a struct, of which only that it exists is known.
struct StructName {
    std::string api;
    std::string c_name;
    Releases releases;
};

struct Model {
    std::vector<Api> apis;
    std::vector<Set> sets;
    std::vector<Enum> enums;
    std::vector<Struct> structs;
    /// Those that are not the C name of one of `structs`, for RDMAFLAGS_HAS.
    std::vector<StructName> struct_names;
    std::vector<Call> calls;
    /// Enums and constants that are in no set.
    std::vector<Omission> skipped;
    /// Mask bits without a member, and likely carriers without a set.
    std::vector<Omission> unlinked;
};

std::string hex(std::uint64_t value);

const Api* find_api(const Model& model, std::string_view name);
/// The integers that carry each set, sorted: "struct::member", "function(parameter)" or
/// "function()". With `own_only`, each set gets only those of its own API, and its stated ones.
std::map<SetRef, Strings> carriers_by_set(const Model& model, bool own_only = false);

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
