// Answers questions about a model, for `list` and `decode`.
#pragma once

#include <string>
#include <string_view>

#include "model/model.hpp"

namespace rdmaflags::tool {

/// What a name stands for. It is both where a plain enum numbers the bits of a set.
struct Named {
    const Set* set = nullptr;
    const Enum* plain = nullptr;
};

/// By a C name, a typedef, either C++ name of a set, a member's C name, or a plain enum's stem,
/// typed in any letter case. Fails with a suggestion if there is none, and with the choices if
/// there are several.
Named look_up(const Model& model, std::string_view name);
/// The words that all its members start with.
std::string stem_of(const Enum& plain);

/// `value` is anything that rdmaflags::parse reads, or a plain enum's number or member. Gives the
/// number and the names.
std::string decode(const Named& named, std::string_view value);

/// The sets, the plain enums, the builders and the typed calls.
std::string list_all(const Model& model);
std::string list_members(const Model& model, const Named& named);
/// Every C name with its C++ name, as Markdown.
std::string reference(const Model& model);

}  // namespace rdmaflags::tool
