#pragma once

#include "rules/toml_reader.hpp"

namespace rdmaflags::tool {

/// `list` is the key "requirements" of a call's rule, or null.
RequirementRules read_requirement_rules(const TomlReader& reader, const toml::node* list,
                                        Rules& rules);

/// The tables [transitions], [requested_by] and [reads_in_part] of a file.
void read_requirement_tables(const TomlReader& reader, const toml::table& root, Rules& rules);

}  // namespace rdmaflags::tool
