// What the templates are given. Contexts hold facts, and templates lay them out.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "model/index.hpp"

namespace rdmaflags::tool {

using Context = nlohmann::json;

Context flags_context(const Index& index, const Api& api);
Context has_context(const Index& index, const Api& api);
Context verify_context(const Index& index, const Api& api);
Context structs_context(const Index& index, const Api& api);
Context describe_context(const Index& index, const Api& api);
Context umbrella_context(const Api& api);

/// Stands in verify.hpp for the digest of its API's code, until all of that has been rendered.
inline constexpr std::string_view digest_to_come = "@digest@";

/// What every template is given: the API's name, and where it comes from.
Context api_context(const Api& api);
/// The struct as generated code names it, whether or not the installed release has it.
std::string type_of(const Struct& c_struct);
/// Eight hex digits that stand for the text.
std::string digest(std::string_view text);
/// The C header's comment, if there is one, and then a line of ours.
Strings doc_with(const std::string& comment, const std::string& own_line);
/// ", in UCX 1.14.1 to 1.22.0", unless those are the releases of what holds the item.
std::string release_note(const Api& api, const Releases& releases, const Releases& inherited);

}  // namespace rdmaflags::tool
