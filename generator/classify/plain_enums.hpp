// Finds the enums whose values are choices, so that they can be named.
#pragma once

#include <vector>

#include "model/model.hpp"
#include "rules/rules.hpp"
#include "scan/declarations.hpp"

namespace rdmaflags::tool {

/// Each enum of the API that gave no mask to one of `sets`. One that numbers a set's bits is plain.
std::vector<Enum> plain_enums(const FoundApi& api, const Rules& rules,
                              const std::vector<Set>& sets);

}  // namespace rdmaflags::tool
