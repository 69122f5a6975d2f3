#include "parse/branches.hpp"

#include <clang/AST/StmtCXX.h>
#include <clang/Basic/Builtins.h>

namespace rdmaflags::tool::lint {
namespace {

using llvm::dyn_cast;
using llvm::isa;

Step negated(Step step) {
    step.claim.is_equal = !step.claim.is_equal;
    return step;
}

/// Whether it surely goes on to what follows. A call may end the program.
bool is_plain(const clang::Stmt* statement) {
    return statement == nullptr ||
           (!isa<clang::CallExpr, clang::IfStmt, clang::SwitchStmt>(statement) &&
            all_of(statement->children(), is_plain));
}

}  // namespace

void Branches::note(const clang::Stmt& statement) {
    if (const auto* branch = dyn_cast<clang::IfStmt>(&statement); branch && branch->getElse()) {
        const auto* braces = dyn_cast<clang::CompoundStmt>(branch->getElse());
        chained_.insert(braces && !braces->body_empty() ? braces->body_back() : branch->getElse());
    }
}

Step Branches::assume_equal(const clang::Expr* expr, Bits value) {
    Step step;
    step.kind = Step::Kind::Assume;
    step.claim.value = value;
    expr = expr->IgnoreParenCasts();
    const auto* binary = dyn_cast<clang::BinaryOperator>(expr);
    if (binary != nullptr && binary->getOpcode() == clang::BO_And) {
        const clang::Expr* bits = binary->getRHS();
        expr = binary->getLHS();
        if (expressions_.constant_of(bits).kind != Term::Kind::Number) {
            std::swap(bits, expr);
        }
        const Term mask = expressions_.constant_of(bits);
        if (mask.kind != Term::Kind::Number || (value & ~mask.number) != 0) {
            return step;
        }
        step.claim.bits = mask.number;
        step.site = unit_.site_of(bits->getBeginLoc());
    }
    expr = expr->IgnoreParenCasts();
    const bool is_pointer_variable = expr->getType()->isPointerType() && expr->isGLValue();
    const Term tested =
        is_pointer_variable ? expressions_.load_of(expr) : expressions_.term_of(expr);
    if (tested.kind == Term::Kind::Load && !expr->getType().isVolatileQualified()) {
        step.place = tested.place;
        step.field = tested.field;
    }
    return step;
}

Step Branches::assume(const clang::Expr* condition) {
    condition = condition->IgnoreParenCasts();
    if (const auto* unary = dyn_cast<clang::UnaryOperator>(condition);
        unary != nullptr && unary->getOpcode() == clang::UO_LNot) {
        return negated(assume(unary->getSubExpr()));
    }
    if (const auto* call = dyn_cast<clang::CallExpr>(condition);
        call != nullptr && call->getBuiltinCallee() == clang::Builtin::BI__builtin_expect) {
        return assume(call->getArg(0));
    }
    const auto* binary = dyn_cast<clang::BinaryOperator>(condition);
    if (binary != nullptr && binary->isEqualityOp()) {
        for (const auto& [tested, other] : {std::pair(binary->getLHS(), binary->getRHS()),
                                            std::pair(binary->getRHS(), binary->getLHS())}) {
            if (const Term value = expressions_.constant_of(other);
                value.kind == Term::Kind::Number) {
                const Step equal = value.number == 0 ? negated(assume(tested))
                                                     : assume_equal(tested, value.number);
                return binary->getOpcode() == clang::BO_EQ ? equal : negated(equal);
            }
        }
    }
    return negated(assume_equal(condition, 0));
}

std::vector<Step> Branches::ways_out(const clang::CFGBlock& block) {
    const clang::Stmt* last = block.getTerminatorStmt();
    std::vector<Step> ways;
    if (const auto* choice = llvm::dyn_cast_or_null<clang::SwitchStmt>(last)) {
        for (const clang::CFGBlock* next : block.succs()) {
            const auto* label =
                llvm::dyn_cast_or_null<clang::CaseStmt>(next ? next->getLabel() : nullptr);
            // The last is the default, or what follows the switch.
            if (label == nullptr || label->getRHS() || ways.size() + 1 == block.succ_size()) {
                ways.emplace_back().kind = Step::Kind::Assume;
            } else {
                ways.push_back(assume_equal(choice->getCond(),
                                            expressions_.constant_of(label->getLHS()).number));
                ways.back().site = unit_.site_of(label->getBeginLoc());
            }
        }
        return ways;
    }
    const clang::Expr* condition = block.succ_size() == 2 ? block.getLastCondition() : nullptr;
    if (condition == nullptr || last == nullptr || isa<clang::CXXTryStmt>(last)) {
        return ways;
    }
    if (!isa<clang::BinaryConditionalOperator>(last)) {
        expressions_.understand(condition);
    }
    ways.push_back(assume(condition));
    if (ways[0].site.file == nullptr) {
        ways[0].site = unit_.site_of(condition->getBeginLoc());
    }
    ways.push_back(negated(ways.front()));
    if (const auto* branch = dyn_cast<clang::IfStmt>(last); branch && !chained_.contains(branch)) {
        ways[0].is_open = is_plain(branch->getThen());
        ways[1].is_open = is_plain(branch->getElse());
    }
    return ways;
}

}  // namespace rdmaflags::tool::lint
