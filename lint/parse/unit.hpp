// What the functions of one translation unit share while they are lowered.
#pragma once

#include <clang/AST/ASTContext.h>
#include <clang/AST/Expr.h>

#include <deque>

#include "flow/wrappers.hpp"

namespace rdmaflags::tool::lint {

/// Without parentheses, and the wrappers that change neither a value nor an address.
const clang::Expr* bare(const clang::Expr* expr);

/// A flag, and where its name is written.
struct FlagUse {
    const Flag* flag = nullptr;
    clang::SourceLocation location;
};

class Unit {
public:
    Unit(clang::ASTContext& ast, const Catalog& model)
        : context(ast), catalog(model), wrappers_(model) {}

    Site site_of(clang::SourceLocation location);
    [[nodiscard]] bool is_in_system_header(const clang::Decl& decl) const;
    Name name_of(const clang::NamedDecl& decl);
    /// Of a member or a global.
    Name home_of(const clang::ValueDecl& decl);
    /// Null unless another file may define or call it.
    Name symbol_of(const clang::FunctionDecl& function);

    /// Null for any type but a struct, and for one that the model lacks.
    const Shape* shape_of(const clang::RecordDecl* record);
    const Shape* shape_of(clang::QualType type);
    /// Of a struct, or of one that a pointer or a reference leads to.
    const Shape* shape_behind(clang::QualType type);
    /// Whether it points to an object that the library makes.
    bool is_handle(clang::QualType type) const;
    /// Null for any type but a complete struct.
    const Layout* layout_of(clang::QualType type);

    /// If the whole expression is an enumerator or a macro that is in a set.
    FlagUse flag_of(const clang::Expr* expr) const;
    /// The model's call that it is, or that its callee wraps.
    Wrapped library_call(const clang::CallExpr& call);

    /// `key` is a declaration, or the expression that makes a temporary.
    int variable(const void* key, int owner);
    /// Its index in the program. It is put into `waiting` the first time.
    int function(const clang::Decl& decl);

    clang::ASTContext& context;
    const Catalog& catalog;
    Program program;
    /// Functions, and globals with an initialiser, that are yet to be lowered.
    std::deque<const clang::Decl*> waiting;

private:
    Name add_name(std::string text) { return &program.names.emplace_back(std::move(text)); }
    Wrapped wrapped_by(const clang::ValueDecl& callee);

    WrapperFinder wrappers_;
    llvm::DenseMap<clang::FileID, Name> files_;
    llvm::StringMap<Name> names_;
    llvm::DenseMap<const clang::Decl*, Name> homes_;
    llvm::DenseMap<const clang::Decl*, Name> symbols_;
    llvm::DenseMap<const clang::RecordDecl*, const Shape*> shapes_;
    llvm::DenseMap<const clang::RecordDecl*, const Layout*> layouts_;
    llvm::DenseMap<const clang::Decl*, Wrapped> wrapped_;
    llvm::DenseMap<const void*, int> variables_;
    llvm::DenseMap<const clang::Decl*, int> functions_;
};

}  // namespace rdmaflags::tool::lint
