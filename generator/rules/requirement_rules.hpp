// What a rules file says that a call requires.
#pragma once

#include "model/requirement.hpp"

namespace rdmaflags::tool {

/// Their constants have no values yet.
using RequirementRules = std::vector<Requirement>;

}  // namespace rdmaflags::tool
