// The steps that one statement or expression takes.
#pragma once

#include <clang/AST/ParentMap.h>

#include "parse/expressions.hpp"

namespace rdmaflags::tool::lint {

class StepWriter {
public:
    /// `body` is the function's, or a global's initialiser.
    StepWriter(Unit& unit, Expressions& expressions, clang::Stmt* body, Place result)
        : unit_(unit), expressions_(expressions), parents_(body), result_(std::move(result)) {}

    /// Its operands have been written before.
    void write(const clang::Stmt& statement);
    void initialize(const Place& place, const clang::Expr* value, const Field* field = nullptr);
    /// For after all else: an address that no step has taken up is shared.
    void share_if_loose(const clang::Expr& expr);
    /// Those written since the last call.
    std::vector<Step> take() { return std::exchange(steps_, {}); }

private:
    /// The struct that a braced list fills, as the model knows it, and the path within it.
    struct Within {
        const Shape* shape = nullptr;
        std::string path;
    };

    Step& add(Step::Kind kind, const Place& place, clang::SourceRange range);
    void declare(const clang::VarDecl& variable);
    void fill(const Place& place, const clang::InitListExpr& list, Within within);
    void construct(const Place& place, const clang::CXXConstructExpr& construction);
    void assign(const clang::BinaryOperator& assignment);
    Spelling spelling_of(const clang::BinaryOperator& assignment, const FieldUse& use);
    void binary(const clang::BinaryOperator& operation);
    void cast(const clang::CastExpr& conversion);
    void capture(const clang::LambdaExpr& lambda);
    std::vector<Argument> captured_by_reference(const clang::CXXRecordDecl& closure);
    void run_lambdas_in(const clang::Expr* argument);
    void call(const clang::CallExpr& call);
    bool call_on_memory(const clang::CallExpr& call);
    void call_helper(const clang::CallExpr& call, const clang::FunctionDecl& helper);
    void call_library(const clang::CallExpr& call, const Call& known);
    void hand_over(const Argument& argument, clang::SourceRange range);
    Argument argument_of(const clang::Expr* expr);

    Unit& unit_;
    Expressions& expressions_;
    clang::ParentMap parents_;
    Place result_;
    std::vector<Step> steps_;
};

}  // namespace rdmaflags::tool::lint
