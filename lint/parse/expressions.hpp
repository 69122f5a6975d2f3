// Turns clang's expressions into places and terms.
#pragma once

#include <clang/AST/ASTContext.h>
#include <clang/AST/ExprCXX.h>
#include <llvm/ADT/DenseSet.h>

#include "parse/unit.hpp"

namespace rdmaflags::tool::lint {

/// For the expressions of one function. It remembers which addresses it was asked about, since any
/// other address goes to a place that lint does not follow.
class Expressions {
public:
    /// `function` is null for a global's initialiser.
    Expressions(Unit& unit, int index, const clang::FunctionDecl* function);

    /// What an lvalue names, or where a struct that is a value is held.
    Place place_of(const clang::Expr* expr);
    /// What a pointer points to.
    Place target_of(const clang::Expr* pointer);
    Place place_of(const clang::ValueDecl* variable);
    /// The pointer `this`, which a lambda shares with the method around it.
    Place this_pointer();
    Place temporary(const void* key) { return {unit_.variable(key, index_), ""}; }
    Place new_temporary() {
        unit_.program.variables.push_back({index_});
        return {static_cast<int>(unit_.program.variables.size()) - 1, ""};
    }
    Term term_of(const clang::Expr* expr);
    /// Its value if it is a constant, as a `const` local variable may be. Otherwise unknown.
    Term constant_of(const clang::Expr* expr);
    Term load_of(const clang::Expr* lvalue);
    const Field* field_of(const clang::Expr* lvalue);
    Name home_of(const clang::Expr* lvalue);

    void understand(const clang::Expr* expr) { understood_.insert(bare(expr)); }
    [[nodiscard]] bool is_understood(const clang::Expr* expr) const {
        return understood_.contains(bare(expr));
    }

private:
    Place member_place(const clang::MemberExpr& member);
    Term operation(const clang::Expr* expr);
    Term named_constant(const clang::Expr* expr, const clang::Expr* definition);
    Term read(const clang::Expr* lvalue);

    Unit& unit_;
    int index_;
    const clang::FunctionDecl* function_;
    llvm::DenseMap<const clang::ValueDecl*, clang::FieldDecl*> captures_;
    llvm::DenseSet<const clang::Expr*> understood_;
    /// Of constants that are defined by others.
    unsigned depth_ = 0;
};

}  // namespace rdmaflags::tool::lint
