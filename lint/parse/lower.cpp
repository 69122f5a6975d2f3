#include "parse/lower.hpp"

#include <clang/AST/ASTLambda.h>
#include <clang/AST/StmtCXX.h>
#include <llvm/ADT/SetVector.h>

#include "flow/slice.hpp"
#include "parse/branches.hpp"
#include "parse/steps.hpp"

namespace rdmaflags::tool::lint {
namespace {

using llvm::dyn_cast;
using llvm::isa;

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
    Lowering(Unit& unit, Survey& survey, const clang::FunctionDecl& decl)
        : unit_(unit),
          decl_(decl),
          expressions_(unit, unit.function(decl), &decl),
          result_(expressions_.new_temporary()),
          writer_(unit, survey, expressions_, decl.getBody(), result_),
          branches_(unit, expressions_) {}

    Function run() && {
        function_.name = unit_.name_of(decl_);
        function_.symbol = unit_.symbol_of(decl_);
        function_.site = unit_.site_of(decl_.getLocation());
        function_.is_lambda = clang::isLambdaCallOperator(&decl_);
        clang::CFG::BuildOptions options;
        options.setAllAlwaysAdd();
        options.AddInitializers = true;
        visit_code([&](const clang::Stmt& statement) {
            options.AddEHEdges |= isa<clang::CXXTryStmt>(statement);
            note(statement);
        });
        const auto graph = clang::CFG::buildCFG(&decl_, decl_.getBody(), &unit_.context, options);
        if (graph == nullptr) {
            return std::move(function_);
        }
        function_.blocks.resize(graph->getNumBlockIDs());
        function_.entry = graph->getEntry().getBlockID();
        function_.exit = graph->getExit().getBlockID();
        function_.result = result_.variable;
        add_parameters();
        for (const clang::CFGBlock* block : *graph) {
            lower_block(*block);
        }
        for (const clang::VarDecl* constant : constant_structs_) {
            const Place place = expressions_.place_of(constant);
            writer_.initialize(place, constant->getInit());
            variable_of(place).is_constant = true;
        }
        // From the outside in, since `&a.b` shares no more of `a` than `b`.
        visit_code([&](const clang::Stmt& statement) {
            const auto* expr = dyn_cast<clang::Expr>(&statement);
            if (expr != nullptr && evaluated_.contains(expr)) {
                writer_.share_if_loose(*expr);
            }
        });
        function_.blocks[function_.entry].steps = writer_.take();
        slice(function_);
        return std::move(function_);
    }

private:
    template <class Visit>
    void visit_code(const Visit& visit) const {
        if (const auto* constructor = dyn_cast<clang::CXXConstructorDecl>(&decl_)) {
            for (const clang::CXXCtorInitializer* initializer : constructor->inits()) {
                visit_all(initializer->getInit(), visit);
            }
        }
        visit_all(decl_.getBody(), visit);
    }

    Variable& variable_of(const Place& place) {
        return unit_.program.variables[static_cast<std::size_t>(place.variable)];
    }

    void add_parameters() {
        const auto add = [&](const Place& parameter) {
            function_.parameters.push_back(parameter.variable);
            ++variable_of(parameter).definitions;
        };
        const auto* method = dyn_cast<clang::CXXMethodDecl>(&decl_);
        if (method != nullptr && method->isImplicitObjectMemberFunction() && !function_.is_lambda) {
            add(expressions_.this_pointer());
        }
        for (const clang::ParmVarDecl* parameter : decl_.parameters()) {
            add(expressions_.place_of(parameter));
        }
    }

    void note(const clang::Stmt& statement) {
        branches_.note(statement);
        if (const auto* choice = dyn_cast<clang::ConditionalOperator>(&statement);
            choice != nullptr && choice->getType()->isIntegralOrEnumerationType()) {
            arms_[choice->getTrueExpr()->IgnoreParens()] = choice;
            arms_[choice->getFalseExpr()->IgnoreParens()] = choice;
        }
        // A constant that is not on the stack has its first value whenever the function starts.
        const auto* reference = dyn_cast<clang::DeclRefExpr>(&statement);
        const auto* variable = reference ? dyn_cast<clang::VarDecl>(reference->getDecl()) : nullptr;
        if (variable != nullptr && !variable->hasLocalStorage() && variable->getInit() != nullptr &&
            variable->getType().isConstQualified() && unit_.shape_of(variable->getType())) {
            constant_structs_.insert(variable);
        }
    }

    void lower_block(const clang::CFGBlock& block) {
        for (const clang::CFGElement& element : block) {
            if (const auto initializer = element.getAs<clang::CFGInitializer>()) {
                writer_.write(*initializer->getInitializer());
            } else if (const auto held = element.getAs<clang::CFGStmt>()) {
                const clang::Stmt* statement = held->getStmt();
                writer_.write(*statement);
                evaluated_.insert(statement);
                if (const clang::ConditionalOperator* choice = arms_.lookup(statement)) {
                    writer_.choose(*choice, *llvm::cast<clang::Expr>(statement));
                }
            }
        }
        function_.blocks[block.getBlockID()].steps = writer_.take();
        if (block.hasNoReturnElement()) {
            return;
        }
        const std::vector<Step> ways = branches_.ways_out(block);
        std::size_t at = 0;
        for (const clang::CFGBlock* next : block.succs()) {
            if (next != nullptr) {
                // A way has a block of its own, on the edge.
                auto id = next->getBlockID();
                if (!ways.empty()) {
                    function_.blocks.push_back({{ways[at]}, {id}});
                    id = static_cast<unsigned>(function_.blocks.size() - 1);
                }
                function_.blocks[block.getBlockID()].successors.push_back(id);
            }
            ++at;
        }
    }

    Unit& unit_;
    const clang::FunctionDecl& decl_;
    Expressions expressions_;
    Place result_;
    StepWriter writer_;
    Branches branches_;
    Function function_;
    llvm::DenseSet<const clang::Stmt*> evaluated_;
    llvm::DenseMap<const clang::Stmt*, const clang::ConditionalOperator*> arms_;
    llvm::SetVector<const clang::VarDecl*> constant_structs_;
};

Function lower_initializer(Unit& unit, Survey& survey, const clang::VarDecl& global) {
    Expressions expressions(unit, unit.function(global), nullptr);
    StepWriter writer(unit, survey, expressions, nullptr, {});
    writer.initialize(expressions.place_of(&global), global.getInit(),
                      {nullptr, unit.home_of(global)});
    Function function;
    function.blocks.push_back({writer.take(), {}});
    return function;
}

}  // namespace

Function lower(Unit& unit, Survey& survey, const clang::Decl& decl) {
    if (const auto* global = dyn_cast<clang::VarDecl>(&decl)) {
        return lower_initializer(unit, survey, *global);
    }
    return Lowering(unit, survey, llvm::cast<clang::FunctionDecl>(decl)).run();
}

}  // namespace rdmaflags::tool::lint
