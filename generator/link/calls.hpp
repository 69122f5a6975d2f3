// Turns an API's functions into calls of the model, with the sets and structs that they take.
#pragma once

#include "model/model.hpp"
#include "rules/rules.hpp"
#include "scan/declarations.hpp"

namespace rdmaflags::tool {

/// Those that have the API's prefix.
std::vector<const Function*> functions_of(const Declarations& declarations, const Rules& rules);

/// As attr_mask is in ibv_modify_qp(qp, attr, attr_mask), if a struct has no mask of its own.
bool may_be_mask(const Variable& parameter);

/// The model has the structs of this API, and of those that it requires.
void link_calls(const Declarations& declarations, const Rules& rules, Model& model);

}  // namespace rdmaflags::tool
