#include "parse/operations.hpp"

#include <clang/Basic/SourceManager.h>

namespace rdmaflags::tool::lint {
namespace {

using llvm::dyn_cast;
using llvm::isa;

/// Reads the operands of one operator.
class OperandReader {
public:
    OperandReader(Unit& unit, clang::SourceLocation sign) : unit_(unit), sign_(sign) {}

    Operation::Operand read(const clang::Expr* expr) {
        is_spelt_ = true;
        Term term = term_of(expr);
        return {std::move(term), expr->IgnoreParenImpCasts()->isKnownToHaveBooleanValue(),
                is_spelt_};
    }

private:
    /// The file, or the use of a macro whose definition has it.
    [[nodiscard]] clang::FileID text_of(clang::SourceLocation location) const {
        const clang::SourceManager& sources = unit_.context.getSourceManager();
        return sources.getFileID(sources.getTopMacroCallerLoc(location));
    }

    Term term_of(const clang::Expr* expr) {
        expr = expr->IgnoreImpCasts();
        const FlagUse use = unit_.flag_of(expr);
        const clang::Expr* inner = expr->IgnoreParenCasts();
        const auto* binary = dyn_cast<clang::BinaryOperator>(inner);
        const auto* unary = dyn_cast<clang::UnaryOperator>(inner);
        Term term;
        clang::Expr::EvalResult result;
        if (use.flag == nullptr && binary != nullptr &&
            (binary->getOpcode() == clang::BO_Or || binary->getOpcode() == clang::BO_And)) {
            term = combine(binary->getOpcode() == clang::BO_Or ? Term::Kind::Or : Term::Kind::And,
                           term_of(binary->getLHS()), term_of(binary->getRHS()));
        } else if (use.flag == nullptr && unary != nullptr && unary->getOpcode() == clang::UO_Not) {
            term.kind = Term::Kind::Not;
            term.operands = {term_of(unary->getSubExpr())};
        } else if ((use.flag != nullptr || isa<clang::IntegerLiteral>(inner)) &&
                   !expr->isValueDependent() && expr->EvaluateAsInt(result, unit_.context)) {
            term = number(result.Val.getInt().extOrTrunc(64).getZExtValue());
            term.flag = use.flag;
            is_spelt_ &= text_of(use.flag ? use.location : inner->getBeginLoc()) == text_of(sign_);
        } else if (isa<clang::MemberExpr, clang::DeclRefExpr>(inner) && inner->isGLValue()) {
            term.kind = Term::Kind::Load;
        }
        term.site = unit_.site_of(expr->getBeginLoc());
        return term;
    }

    Unit& unit_;
    clang::SourceLocation sign_;
    bool is_spelt_ = true;
};

const clang::Expr* condition_of(const clang::Stmt& statement) {
    if (const auto* branch = dyn_cast<clang::IfStmt>(&statement)) {
        return branch->getCond();
    }
    if (const auto* loop = dyn_cast<clang::WhileStmt>(&statement)) {
        return loop->getCond();
    }
    if (const auto* loop = dyn_cast<clang::DoStmt>(&statement)) {
        return loop->getCond();
    }
    const auto* choice = dyn_cast<clang::ConditionalOperator>(&statement);
    return choice != nullptr ? choice->getCond() : nullptr;
}

}  // namespace

bool takes_flags(const clang::Expr& operation) {
    if (const auto* binary = dyn_cast<clang::BinaryOperator>(&operation)) {
        return binary->isBitwiseOp() || binary->isLogicalOp() || binary->isEqualityOp();
    }
    return llvm::cast<clang::UnaryOperator>(operation).getOpcode() == clang::UO_LNot;
}

Operation::Use use_of(const clang::Stmt* child, const clang::Stmt& parent, Operation::Use own) {
    using Use = Operation::Use;
    if (const auto* cast = dyn_cast<clang::CastExpr>(&parent)) {
        return cast->getCastKind() == clang::CK_IntegralToBoolean ? Use::Truth : own;
    }
    if (isa<clang::ParenExpr, clang::FullExpr>(parent)) {
        return own;
    }
    if (const auto* binary = dyn_cast<clang::BinaryOperator>(&parent)) {
        const clang::BinaryOperatorKind sign = binary->getOpcode();
        return binary->isLogicalOp()                                  ? Use::Truth
               : binary->isComparisonOp()                             ? Use::Comparison
               : sign == clang::BO_Or                                 ? Use::Or
               : sign == clang::BO_And || sign == clang::BO_AndAssign ? Use::And
                                                                      : Use::Other;
    }
    if (const auto* unary = dyn_cast<clang::UnaryOperator>(&parent)) {
        return unary->getOpcode() == clang::UO_LNot ? Use::Truth : Use::Other;
    }
    return child == condition_of(parent) ? Use::Truth : Use::Other;
}

bool names_flag(Unit& unit, const clang::Expr* expr) {
    if (!expr->getType()->isIntegralOrEnumerationType()) {
        return false;
    }
    const auto* binary = dyn_cast<clang::BinaryOperator>(bare(expr));
    return binary != nullptr && binary->getOpcode() == clang::BO_Or
               ? names_flag(unit, binary->getRHS()) || names_flag(unit, binary->getLHS())
               : unit.flag_of(expr->IgnoreImpCasts()).flag != nullptr;
}

void add_operation(Unit& unit, const clang::Expr& operation, Operation::Use use) {
    const auto* binary = dyn_cast<clang::BinaryOperator>(&operation);
    const auto* unary = dyn_cast<clang::UnaryOperator>(&operation);
    if (use == Operation::Use::Or && binary != nullptr && binary->getOpcode() == clang::BO_Or) {
        return;
    }
    const clang::SourceLocation sign = binary ? binary->getOperatorLoc() : unary->getOperatorLoc();
    Operation made{binary ? binary->getOpcodeStr().str() : "!", unit.site_of(sign), use, {}};
    OperandReader reader(unit, sign);
    for (const clang::Stmt* operand : operation.children()) {
        made.operands.push_back(reader.read(llvm::cast<clang::Expr>(operand)));
    }
    unit.program.operations.push_back(std::move(made));
}

}  // namespace rdmaflags::tool::lint
