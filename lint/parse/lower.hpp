// Turns the control-flow graph of a function into steps.
#pragma once

#include "parse/survey.hpp"

namespace rdmaflags::tool::lint {

/// `decl` is a function with a body, or a global with an initialiser.
Function lower(Unit& unit, Survey& survey, const clang::Decl& decl);

}  // namespace rdmaflags::tool::lint
