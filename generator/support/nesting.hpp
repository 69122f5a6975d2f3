#pragma once

#include <string>
#include <string_view>

namespace rdmaflags::tool {

inline constexpr int nesting_limit = 32;

/// Refuses JSON or TOML that nests deeper than the limit, before a parser can spend stack or memory
/// on it. Each dot of a dotted key counts as a level.
void check_nesting(std::string_view text, const std::string& file);

}  // namespace rdmaflags::tool
