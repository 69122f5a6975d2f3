// The steps that one statement or expression takes.
#pragma once

#include <clang/AST/ParentMap.h>

#include "parse/expressions.hpp"
#include "parse/survey.hpp"

namespace rdmaflags::tool::lint {

/// What a place is that gets a value.
struct Target {
    const Field* field = nullptr;
    Name home = nullptr;
};

class StepWriter {
public:
    /// `body` is null for a global's initialiser.
    StepWriter(Unit& unit, Survey& survey, Expressions& expressions, clang::Stmt* body,
               Place result)
        : unit_(unit),
          survey_(survey),
          expressions_(expressions),
          body_(body),
          result_(std::move(result)) {}

    /// Its operands have been written before.
    void write(const clang::Stmt& statement);
    void write(const clang::CXXCtorInitializer& initializer);
    /// For the end of an arm of `?:`.
    void choose(const clang::ConditionalOperator& choice, const clang::Expr& arm);
    void initialize(const Place& place, const clang::Expr* value, const Target& target = {});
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

    Step& add(Step::Kind kind, const Place& place, clang::SourceLocation location);
    void note_change(const Place& place);
    void declare(const clang::VarDecl& variable);
    void fill(const Place& place, const clang::InitListExpr& list, Within within);
    void assign(const clang::BinaryOperator& assignment);
    void binary(const clang::BinaryOperator& operation);
    void cast(const clang::CastExpr& conversion);
    /// Whether it is a member of a struct of the model, or a part of one.
    bool is_in_shape(const clang::Expr* lvalue);

    void capture(const clang::LambdaExpr& lambda);
    std::vector<Argument> captured_by_reference(const clang::CXXRecordDecl& closure);
    void run_lambdas_in(const clang::Expr* argument);
    void run_constructor(const clang::CXXConstructExpr& construction);
    void call(const clang::CallExpr& call);
    bool call_on_memory(const clang::CallExpr& call);
    Callee callee_of(const clang::FunctionDecl* function,
                     llvm::ArrayRef<const clang::Expr*> arguments);
    std::vector<Argument> arguments_of(const clang::CallExpr& call, const Callee& callee);
    Argument argument_of(const clang::Expr* expr, bool is_for_library = false);

    Unit& unit_;
    Survey& survey_;
    Expressions& expressions_;
    clang::Stmt* body_;
    /// Few functions need it.
    std::unique_ptr<clang::ParentMap> parents_;
    Place result_;
    std::vector<Step> steps_;
};

}  // namespace rdmaflags::tool::lint
