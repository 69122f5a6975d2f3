#pragma once

#include "model/model.hpp"
#include "rules/rules.hpp"
#include "scan/declarations.hpp"

namespace rdmaflags::tool {

/// Ties the model's named sets to the structs and functions of each of its APIs. It adds the
/// structs, the calls, each set's final width, and a report of all that it could not link.
void link(const Scan& scan, const RuleBook& book, Model& model);

}  // namespace rdmaflags::tool
