// What each way out of a branch says about the values.
#pragma once

#include <clang/Analysis/CFG.h>

#include "parse/expressions.hpp"

namespace rdmaflags::tool::lint {

class Branches {
public:
    Branches(Unit& unit, Expressions& expressions) : unit_(unit), expressions_(expressions) {}

    /// For each statement of the function, before the rest.
    void note(const clang::Stmt& statement);
    /// An Assume for each of the block's successors, or none if it doesn't end in a branch.
    std::vector<Step> ways_out(const clang::CFGBlock& block);

private:
    /// For the way on which the condition holds.
    Step assume(const clang::Expr* condition);
    /// For the way on which the expression has this value.
    Step assume_equal(const clang::Expr* expr, Bits value);

    Unit& unit_;
    Expressions& expressions_;
    /// Each `if` that is the `else` of another.
    llvm::DenseSet<const clang::Stmt*> chained_;
};

}  // namespace rdmaflags::tool::lint
