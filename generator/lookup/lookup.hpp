// Answers questions about a model, for `list` and `decode`.
#pragma once

#include <string>
#include <string_view>

#include "model/model.hpp"

namespace rdmaflags::tool {

/// By its C name, a typedef, either C++ name, or a member's C name, typed in any letter case.
/// Fails with a suggestion if there is none, and with the choices if there are several.
const Set& find_set(const Model& model, std::string_view name);

/// `value` is anything that rdmaflags::parse reads. Gives the number, and the names in both styles.
std::string decode(const Set& set, std::string_view value);

std::string list_sets(const Model& model);
std::string list_members(const Model& model, const Set& set);
/// Every C name with its C++ name, as Markdown.
std::string reference(const Model& model);

}  // namespace rdmaflags::tool
