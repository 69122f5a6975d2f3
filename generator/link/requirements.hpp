#pragma once

#include "model/model.hpp"
#include "rules/rules.hpp"
#include "scan/declarations.hpp"

namespace rdmaflags::tool {

/// Gives the calls of one API the requirements that its rules state. A rule serves many releases,
/// so the part of it that names what this release lacks is left out.
void link_requirements(const Declarations& declarations, const Rules& rules, Model& model);

}  // namespace rdmaflags::tool
