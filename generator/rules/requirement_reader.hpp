#pragma once

#include "rules/toml_reader.hpp"

namespace rdmaflags::tool {

/// `list` is the key "requirements" of a call's rule, or null.
RequirementRules read_requirement_rules(const TomlReader& reader, const toml::node* list,
                                        Rules& rules);

}  // namespace rdmaflags::tool
