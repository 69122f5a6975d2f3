// Turns clang's expressions into places and terms.
#pragma once

#include <clang/AST/ASTContext.h>
#include <clang/AST/ExprCXX.h>
#include <llvm/ADT/DenseSet.h>

#include "parse/unit.hpp"

namespace rdmaflags::tool::lint {

/// Without parentheses, and the wrappers that change neither a value nor an address.
const clang::Expr* bare(const clang::Expr* expr);

/// A member that the model knows, as an expression names it.
struct FieldUse {
    const Field* field = nullptr;
    /// The access to the first member of the field's path.
    const clang::MemberExpr* first = nullptr;
};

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
    Place temporary(const void* key) { return {unit_.variable(key, index_), ""}; }
    Place new_temporary() {
        unit_.program.variables.push_back({index_});
        return {static_cast<int>(unit_.program.variables.size()) - 1, ""};
    }
    Term term_of(const clang::Expr* expr);
    /// The same, but a `const` local variable gives its value.
    Term folded_term_of(const clang::Expr* expr);
    Term load_of(const clang::Expr* lvalue);
    FieldUse field_of(const clang::Expr* lvalue);

    void understand(const clang::Expr* expr) { understood_.insert(bare(expr)); }
    [[nodiscard]] bool is_understood(const clang::Expr* expr) const {
        return understood_.contains(bare(expr));
    }

private:
    Place member_place(const clang::MemberExpr& member);
    Term operation(const clang::Expr* expr);
    Term number(const clang::Expr* expr);
    const Constant* constant_of(const clang::Expr* expr);

    Unit& unit_;
    int index_;
    llvm::DenseMap<const clang::ValueDecl*, clang::FieldDecl*> captures_;
    llvm::DenseSet<const clang::Expr*> understood_;
};

}  // namespace rdmaflags::tool::lint
