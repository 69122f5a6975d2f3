#pragma once

#include <optional>
#include <string>
#include <vector>

#include "classify/drafts.hpp"

namespace rdmaflags::tool {

/// Why the way an enum is written shows that it is not a flag set, or nothing if it is one.
std::optional<std::string> why_not_flags(const Enumeration& decl);

void classify_enums(const std::vector<Enumeration>& enumerations, Drafts& drafts);

}  // namespace rdmaflags::tool
