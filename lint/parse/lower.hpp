// Turns the control-flow graph of a function into steps.
#pragma once

#include "parse/unit.hpp"

namespace rdmaflags::tool::lint {

/// `decl` is a function with a body, or a global with an initialiser.
Function lower(Unit& unit, const clang::Decl& decl);

}  // namespace rdmaflags::tool::lint
