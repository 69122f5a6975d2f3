#include "parse/lower.hpp"

#include <clang/AST/ASTLambda.h>
#include <clang/AST/StmtCXX.h>
#include <clang/Analysis/CFG.h>
#include <clang/Basic/Builtins.h>
#include <llvm/ADT/SetVector.h>

#include "parse/steps.hpp"

namespace rdmaflags::tool::lint {
namespace {

using llvm::dyn_cast;
using llvm::isa;

/// A condition that holds if `place & bits` is not zero or, if it is negated, is zero.
struct BitTest {
    Place place;
    const Field* field = nullptr;
    Term bits;
    bool is_negated = false;
    /// It holds only if every one of the bits is set.
    bool needs_all = false;
};

std::optional<BitTest> bit_test_in(const clang::Expr* condition, Expressions& expressions) {
    condition = condition->IgnoreParenCasts();
    const auto negated_if = [](bool negate, std::optional<BitTest> test) {
        if (test) {
            test->is_negated ^= negate;
        }
        return test;
    };
    if (const auto* unary = dyn_cast<clang::UnaryOperator>(condition);
        unary != nullptr && unary->getOpcode() == clang::UO_LNot) {
        return negated_if(true, bit_test_in(unary->getSubExpr(), expressions));
    }
    if (const auto* call = dyn_cast<clang::CallExpr>(condition);
        call != nullptr && call->getBuiltinCallee() == clang::Builtin::BI__builtin_expect) {
        return bit_test_in(call->getArg(0), expressions);
    }
    const auto* binary = dyn_cast<clang::BinaryOperator>(condition);
    if (binary == nullptr || (!binary->isEqualityOp() && binary->getOpcode() != clang::BO_And)) {
        return std::nullopt;
    }
    Term right = expressions.folded_term_of(binary->getRHS());
    if (binary->isEqualityOp()) {
        std::optional<BitTest> test = bit_test_in(binary->getLHS(), expressions);
        if (!test || right.kind != Term::Kind::Number ||
            (right.number != 0 && right.number != test->bits.number)) {
            return std::nullopt;
        }
        test->needs_all |= right.number != 0;
        return negated_if((binary->getOpcode() == clang::BO_EQ) == (right.number == 0), test);
    }
    Term left = expressions.folded_term_of(binary->getLHS());
    if (left.kind == Term::Kind::Number) {
        std::swap(left, right);
    }
    if (left.kind != Term::Kind::Load || right.kind != Term::Kind::Number) {
        return std::nullopt;
    }
    return BitTest{left.place, left.field, right};
}

template <class Visit>
void visit_all(const clang::Stmt* statement, const Visit& visit) {
    if (statement != nullptr) {
        visit(*statement);
        for (const clang::Stmt* child : statement->children()) {
            visit_all(child, visit);
        }
    }
}

class Lowering {
public:
    Lowering(Unit& unit, const clang::FunctionDecl& decl)
        : unit_(unit),
          decl_(decl),
          expressions_(unit, unit.function(decl), &decl),
          result_(expressions_.new_temporary()),
          writer_(unit, expressions_, decl.getBody(), result_) {}

    Function run() && {
        clang::CFG::BuildOptions options;
        options.setAllAlwaysAdd();
        visit_all(decl_.getBody(), [&](const clang::Stmt& statement) {
            options.AddEHEdges |= isa<clang::CXXTryStmt>(statement);
            note_constant_struct(statement);
        });
        const auto graph = clang::CFG::buildCFG(&decl_, decl_.getBody(), &unit_.context, options);
        if (graph == nullptr) {
            return {};
        }
        function_.blocks.resize(graph->getNumBlockIDs());
        function_.entry = graph->getEntry().getBlockID();
        function_.exit = graph->getExit().getBlockID();
        function_.result = result_.variable;
        function_.is_internal = !decl_.isExternallyVisible() || clang::isLambdaCallOperator(&decl_);
        for (const clang::ParmVarDecl* parameter : decl_.parameters()) {
            const int variable = expressions_.place_of(parameter).variable;
            function_.parameters.push_back(variable);
            ++unit_.program.variables[static_cast<std::size_t>(variable)].definitions;
        }
        for (const clang::CFGBlock* block : *graph) {
            lower_block(*block);
        }
        for (const clang::VarDecl* constant : constant_structs_) {
            writer_.initialize(expressions_.place_of(constant), constant->getInit());
            unit_.program
                .variables[static_cast<std::size_t>(expressions_.place_of(constant).variable)]
                .is_constant = true;
        }
        share_loose_addresses(decl_.getBody());
        function_.blocks[function_.entry].steps = writer_.take();
        return std::move(function_);
    }

private:
    /// One that is not on the stack has the value of its initialiser whenever the function starts.
    void note_constant_struct(const clang::Stmt& statement) {
        const auto* reference = dyn_cast<clang::DeclRefExpr>(&statement);
        const auto* variable = reference ? dyn_cast<clang::VarDecl>(reference->getDecl()) : nullptr;
        if (variable != nullptr && !variable->hasLocalStorage() && variable->getInit() != nullptr &&
            variable->getType().isConstQualified() && unit_.shape_of(variable->getType())) {
            constant_structs_.insert(variable);
        }
    }

    void lower_block(const clang::CFGBlock& block) {
        for (const clang::CFGElement& element : block) {
            if (const auto statement = element.getAs<clang::CFGStmt>()) {
                writer_.write(*statement->getStmt());
                evaluated_.insert(statement->getStmt());
            }
        }
        function_.blocks[block.getBlockID()].steps = writer_.take();

        const bool is_branch = block.succ_size() == 2 &&
                               !llvm::isa_and_nonnull<clang::SwitchStmt>(block.getTerminatorStmt());
        const clang::Expr* condition = is_branch ? block.getLastCondition() : nullptr;
        std::optional<BitTest> test;
        if (condition != nullptr && block.getTerminatorStmt() != nullptr) {
            test = bit_test_in(condition, expressions_);
            if (!isa<clang::BinaryConditionalOperator>(block.getTerminatorStmt())) {
                expressions_.understand(condition);
            }
        }
        bool is_taken = true;
        for (const clang::CFGBlock* next : block.succs()) {
            if (next != nullptr && !block.hasNoReturnElement()) {
                const unsigned id =
                    test ? add_assumption(*test, is_taken, next->getBlockID()) : next->getBlockID();
                function_.blocks[block.getBlockID()].successors.push_back(id);
            }
            is_taken = false;
        }
    }

    /// Gives the new block, which lies on the edge to `next`.
    unsigned add_assumption(const BitTest& test, bool is_taken, unsigned next) {
        Step step;
        step.kind = is_taken != test.is_negated ? Step::Kind::AssumeSet : Step::Kind::AssumeClear;
        step.site = test.bits.site;
        step.place = test.place;
        step.field = test.field;
        step.value = test.bits;
        std::vector<Step> steps;
        if (test.needs_all && step.kind == Step::Kind::AssumeSet) {
            for (Bits rest = test.bits.number; rest != 0; rest &= rest - 1) {
                steps.emplace_back(step).value.number = rest & (0 - rest);
            }
        } else {
            steps.push_back(step);
        }
        function_.blocks.push_back({steps, {next}});
        return static_cast<unsigned>(function_.blocks.size() - 1);
    }

    /// From the outside in, since `&a.b` shares no more of `a` than `b`.
    void share_loose_addresses(const clang::Stmt* body) {
        visit_all(body, [&](const clang::Stmt& statement) {
            const auto* expr = dyn_cast<clang::Expr>(&statement);
            if (expr != nullptr && evaluated_.contains(expr)) {
                writer_.share_if_loose(*expr);
            }
        });
    }

    Unit& unit_;
    const clang::FunctionDecl& decl_;
    Expressions expressions_;
    Place result_;
    StepWriter writer_;
    Function function_;
    llvm::DenseSet<const clang::Stmt*> evaluated_;
    llvm::SetVector<const clang::VarDecl*> constant_structs_;
};

Function lower_initializer(Unit& unit, const clang::VarDecl& global) {
    Expressions expressions(unit, unit.function(global), nullptr);
    StepWriter writer(unit, expressions, nullptr, {});
    writer.initialize(expressions.place_of(&global), global.getInit());
    Function function;
    function.blocks.push_back({writer.take(), {}});
    return function;
}

}  // namespace

Function lower(Unit& unit, const clang::Decl& decl) {
    if (const auto* global = dyn_cast<clang::VarDecl>(&decl)) {
        return lower_initializer(unit, *global);
    }
    return Lowering(unit, llvm::cast<clang::FunctionDecl>(decl)).run();
}

}  // namespace rdmaflags::tool::lint
