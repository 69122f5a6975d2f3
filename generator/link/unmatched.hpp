#pragma once

#include <vector>

#include "model/model.hpp"
#include "rules/rules.hpp"
#include "scan/declarations.hpp"

namespace rdmaflags::tool {

/// Drops each mention that matches something in these declarations or this model. What is left
/// after every scan is a rule without effect, and likely a misspelling.
void drop_matched(std::vector<Mention>& mentions, const Declarations& declarations,
                  const Model& model);

}  // namespace rdmaflags::tool
