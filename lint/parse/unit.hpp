// What the functions of one translation unit share while they are lowered.
#pragma once

#include <clang/AST/ASTContext.h>
#include <clang/AST/Expr.h>

#include <deque>

#include "flow/program.hpp"

namespace rdmaflags::tool::lint {

class Unit {
public:
    Unit(clang::ASTContext& ast, const Catalog& model) : context(ast), catalog(model) {}

    Site site_of(clang::SourceRange range);
    [[nodiscard]] bool is_in_system_header(const clang::Decl& decl) const;
    /// Of a struct. Null for any other type, and for one that the model lacks.
    const Shape* shape_of(clang::QualType type);
    /// Of a struct, or of one that a pointer or a reference leads to.
    const Shape* shape_behind(clang::QualType type);
    const Call* library_call(const clang::CallExpr& call);
    /// The definition, if the call is one that lint follows.
    const clang::FunctionDecl* helper_of(const clang::CallExpr& call);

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
    const SourceFile* file_of(clang::FileID id);

    llvm::DenseMap<clang::FileID, const SourceFile*> files_;
    llvm::DenseMap<const clang::RecordDecl*, const Shape*> shapes_;
    llvm::DenseMap<const void*, int> variables_;
    llvm::DenseMap<const clang::Decl*, int> functions_;
};

}  // namespace rdmaflags::tool::lint
