#pragma once

#include "model/model.hpp"
#include "rules/rules.hpp"
#include "scan/declarations.hpp"

namespace rdmaflags::tool {

/// Gives the calls of one API the requirements that its rules state. A rule serves many releases,
/// so the part of it that names what this release lacks is left out.
void link_requirements(const FoundApi& api, const RuleBook& book, Model& model);

/// The accessor that a rule means by this name, also if [names] has given it another. Null if there
/// is none.
const Accessor* accessor_in_rule(const Struct& c_struct, const std::string& name);

}  // namespace rdmaflags::tool
