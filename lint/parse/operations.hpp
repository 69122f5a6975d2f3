// Records the operators that are written with a flag, whatever becomes of their results.
#pragma once

#include "parse/unit.hpp"

namespace rdmaflags::tool::lint {

/// Whether it is an operator that joins, masks, compares or tests.
bool takes_flags(const clang::Expr& operation);
/// What the parent does with the child's result. `own` is the same for the parent.
Operation::Use use_of(const clang::Stmt* child, const clang::Stmt& parent, Operation::Use own);
/// Whether a flag is written in it, as one of the bits that it is made of.
bool names_flag(Unit& unit, const clang::Expr* expr);

/// A row of `|` is one operation.
void add_operation(Unit& unit, const clang::Expr& operation, Operation::Use use);

}  // namespace rdmaflags::tool::lint
