#include "parse/expressions.hpp"

#include <clang/AST/ASTLambda.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Lex/Lexer.h>

namespace rdmaflags::tool::lint {
namespace {

using llvm::dyn_cast;
using llvm::isa;

bool changes_nothing(const clang::CastExpr& cast) {
    switch (cast.getCastKind()) {
        case clang::CK_NoOp:
        case clang::CK_IntegralCast:
        case clang::CK_DerivedToBase:
        case clang::CK_UncheckedDerivedToBase:
        case clang::CK_ConstructorConversion:
            return true;
        case clang::CK_BitCast:
            return cast.getType()->isVoidPointerType();
        default:
            return false;
    }
}

const clang::Expr* operand_of(const clang::Expr* expr, clang::CastKind kind) {
    const auto* cast = dyn_cast<clang::CastExpr>(expr);
    return cast != nullptr && cast->getCastKind() == kind ? cast->getSubExpr() : nullptr;
}

const clang::Expr* operand_of(const clang::Expr* expr, clang::UnaryOperatorKind kind) {
    const auto* unary = dyn_cast<clang::UnaryOperator>(expr);
    return unary != nullptr && unary->getOpcode() == kind ? unary->getSubExpr() : nullptr;
}

}  // namespace

const clang::Expr* bare(const clang::Expr* expr) {
    for (;;) {
        expr = expr->IgnoreParens();
        if (const auto* cast = dyn_cast<clang::CastExpr>(expr); cast && changes_nothing(*cast)) {
            expr = cast->getSubExpr();
        } else if (const auto* full = dyn_cast<clang::FullExpr>(expr)) {
            expr = full->getSubExpr();
        } else if (const auto* bound = dyn_cast<clang::CXXBindTemporaryExpr>(expr)) {
            expr = bound->getSubExpr();
        } else if (const auto* call = dyn_cast<clang::CallExpr>(expr);
                   call != nullptr && call->isCallToStdMove()) {
            expr = call->getArg(0);
        } else {
            return expr;
        }
    }
}

Expressions::Expressions(Unit& unit, int index, const clang::FunctionDecl* function)
    : unit_(unit), index_(index) {
    if (function != nullptr && clang::isLambdaCallOperator(function)) {
        clang::FieldDecl* captured_this = nullptr;
        llvm::cast<clang::CXXMethodDecl>(function)->getParent()->getCaptureFields(captures_,
                                                                                  captured_this);
    }
}

Place Expressions::place_of(const clang::ValueDecl* variable) {
    // What a lambda captures by value is a variable of its own, in the function around the lambda.
    if (const clang::FieldDecl* copy = captures_.lookup(variable);
        copy != nullptr && !copy->getType()->isReferenceType()) {
        variable = copy;
    }
    const auto* declared = dyn_cast<clang::VarDecl>(variable);
    if (declared == nullptr && !isa<clang::FieldDecl>(variable)) {
        return {};
    }
    int owner = Variable::no_owner;
    if (declared == nullptr || declared->hasLocalStorage()) {
        const auto* function =
            llvm::dyn_cast_or_null<clang::FunctionDecl>(variable->getParentFunctionOrMethod());
        if (function != nullptr && function->doesThisDeclarationHaveABody() &&
            !function->isDependentContext()) {
            owner = unit_.function(*function);
        }
    }
    return {unit_.variable(variable->getCanonicalDecl(), owner),
            variable->getType()->isReferenceType() ? "*" : ""};
}

Place Expressions::member_place(const clang::MemberExpr& member) {
    const auto* field = dyn_cast<clang::FieldDecl>(member.getMemberDecl());
    if (field == nullptr) {
        return {};
    }
    Place base = member.isArrow() ? target_of(member.getBase()) : place_of(member.getBase());
    if (!base) {
        // What is stored through it is still checked against the member's sets.
        base = temporary(&member) + "*[]";
    }
    if (field->isAnonymousStructOrUnion()) {
        return base;
    }
    return base.member(field->getName().str()) + (field->getType()->isReferenceType() ? "*" : "");
}

Place Expressions::place_of(const clang::Expr* expr) {
    expr = bare(expr);
    understood_.insert(expr);
    if (const auto* reference = dyn_cast<clang::DeclRefExpr>(expr)) {
        const clang::ValueDecl* decl = reference->getDecl();
        return isa<clang::VarDecl>(decl) ? place_of(decl) : Place{};
    }
    if (const auto* member = dyn_cast<clang::MemberExpr>(expr)) {
        return member_place(*member);
    }
    if (const clang::Expr* pointer = operand_of(expr, clang::UO_Deref)) {
        return target_of(pointer);
    }
    if (const auto* element = dyn_cast<clang::ArraySubscriptExpr>(expr)) {
        return target_of(element->getBase()) + "[]";
    }
    if (const clang::Expr* loaded = operand_of(expr, clang::CK_LValueToRValue)) {
        return place_of(loaded);
    }
    const auto* call = dyn_cast<clang::CallExpr>(expr);
    if (isa<clang::CompoundLiteralExpr, clang::MaterializeTemporaryExpr>(expr) ||
        (call != nullptr && call->isPRValue() && unit_.helper_of(*call) != nullptr)) {
        return temporary(expr);
    }
    return {};
}

Place Expressions::target_of(const clang::Expr* pointer) {
    pointer = bare(pointer);
    understood_.insert(pointer);
    if (const clang::Expr* object = operand_of(pointer, clang::UO_AddrOf)) {
        return place_of(object);
    }
    if (const clang::Expr* array = operand_of(pointer, clang::CK_ArrayToPointerDecay)) {
        return place_of(array) + "[]";
    }
    if (const clang::Expr* loaded = operand_of(pointer, clang::CK_LValueToRValue)) {
        return place_of(loaded) + "*";
    }
    if (isa<clang::CXXThisExpr>(pointer)) {
        return {unit_.variable(&unit_, Variable::no_owner), "*"};
    }
    return {};
}

FieldUse Expressions::field_of(const clang::Expr* lvalue) {
    std::string path;
    for (const auto* member = dyn_cast<clang::MemberExpr>(bare(lvalue)); member != nullptr;
         member = member->isArrow() ? nullptr
                                    : dyn_cast<clang::MemberExpr>(bare(member->getBase()))) {
        const auto* decl = dyn_cast<clang::FieldDecl>(member->getMemberDecl());
        if (decl == nullptr) {
            break;
        }
        if (!decl->isAnonymousStructOrUnion()) {
            path.insert(0, decl->getName().str() + (path.empty() ? "" : "."));
        }
        const Shape* shape = unit_.shape_of(unit_.context.getRecordType(decl->getParent()));
        if (const Field* field = shape == nullptr ? nullptr : shape->field_at(path)) {
            return {field, member};
        }
    }
    return {};
}

Term Expressions::load_of(const clang::Expr* lvalue) {
    Term term;
    term.place = place_of(lvalue);
    term.kind = term.place ? Term::Kind::Load : Term::Kind::Unknown;
    term.field = field_of(lvalue).field;
    term.site = unit_.site_of(lvalue->getSourceRange());
    return term;
}

const Constant* Expressions::constant_of(const clang::Expr* expr) {
    if (const auto* reference = dyn_cast<clang::DeclRefExpr>(bare(expr))) {
        const auto* enumerator = dyn_cast<clang::EnumConstantDecl>(reference->getDecl());
        return enumerator == nullptr ? nullptr : unit_.catalog.constant(enumerator->getName());
    }
    // Outwards, through the macros of which the expression is the whole.
    const clang::SourceManager& sources = unit_.context.getSourceManager();
    const clang::LangOptions& language = unit_.context.getLangOpts();
    for (clang::SourceLocation begin = expr->getBeginLoc(), end = expr->getEndLoc();
         begin.isMacroID() && end.isMacroID() &&
         sources.isAtStartOfImmediateMacroExpansion(begin);) {
        if (sources.getFileID(begin) != sources.getFileID(end)) {
            break;
        }
        if (sources.isMacroArgExpansion(begin)) {
            begin = sources.getImmediateSpellingLoc(begin);
            end = sources.getImmediateSpellingLoc(end);
            continue;
        }
        if (const Constant* constant = unit_.catalog.constant(
                clang::Lexer::getImmediateMacroName(begin, sources, language))) {
            return constant;
        }
        end = sources.getImmediateExpansionRange(end).getEnd();
        begin = sources.getImmediateExpansionRange(begin).getBegin();
    }
    return nullptr;
}

Term Expressions::number(const clang::Expr* expr) {
    Term term;
    term.site = unit_.site_of(expr->getSourceRange());
    clang::Expr::EvalResult result;
    if (expr->getType()->isPointerType() || expr->getType()->isNullPtrType()) {
        if (expr->IgnoreParenCasts()->isNullPointerConstant(
                unit_.context, clang::Expr::NPC_ValueDependentIsNotNull) !=
            clang::Expr::NPCK_NotNull) {
            term.kind = Term::Kind::Number;
        }
    } else if (!expr->isValueDependent() && expr->EvaluateAsInt(result, unit_.context)) {
        term.kind = Term::Kind::Number;
        term.number = result.Val.getInt().extOrTrunc(64).getZExtValue();
        term.is_named = isa<clang::DeclRefExpr>(bare(expr));
    }
    return term;
}

Term Expressions::operation(const clang::Expr* expr) {
    const auto combine = [&](Term::Kind kind, std::initializer_list<const clang::Expr*> operands) {
        Term term;
        term.kind = kind;
        term.site = unit_.site_of(expr->getSourceRange());
        for (const clang::Expr* operand : operands) {
            term.operands.push_back(term_of(operand));
        }
        return term;
    };
    const auto* binary = dyn_cast<clang::BinaryOperator>(expr);
    if (binary != nullptr &&
        (binary->getOpcode() == clang::BO_Or || binary->getOpcode() == clang::BO_And)) {
        return combine(binary->getOpcode() == clang::BO_Or ? Term::Kind::Or : Term::Kind::And,
                       {binary->getLHS(), binary->getRHS()});
    }
    if (const clang::Expr* operand = operand_of(expr, clang::UO_Not)) {
        return combine(Term::Kind::Not, {operand});
    }
    if (const auto* choice = dyn_cast<clang::ConditionalOperator>(expr)) {
        return combine(Term::Kind::Either, {choice->getTrueExpr(), choice->getFalseExpr()});
    }
    Term term = number(expr);
    if (binary != nullptr && binary->getOpcode() == clang::BO_Shl &&
        term.kind == Term::Kind::Number) {
        const Constant* shift = constant_of(binary->getRHS());
        term.is_shifted = shift != nullptr && shift->member->kind == Kind::Index;
        term.constant = term.is_shifted ? shift : nullptr;
    }
    return term;
}

Term Expressions::folded_term_of(const clang::Expr* expr) {
    const Term term = term_of(expr);
    const Term folded = term.kind == Term::Kind::Number ? term : number(expr);
    return folded.kind == Term::Kind::Number ? folded : term;
}

Term Expressions::term_of(const clang::Expr* expr) {
    if (!expr->getType()->isIntegralOrEnumerationType()) {
        return number(expr);
    }
    if (const Constant* constant = constant_of(expr->IgnoreImpCasts())) {
        Term term = number(expr->IgnoreImpCasts());
        term.constant = term.kind == Term::Kind::Number ? constant : nullptr;
        term.is_named = true;
        return term;
    }
    expr = bare(expr);
    if (const clang::Expr* loaded = operand_of(expr, clang::CK_LValueToRValue)) {
        const auto* reference = dyn_cast<clang::DeclRefExpr>(bare(loaded));
        const auto* variable =
            reference == nullptr ? nullptr : dyn_cast<clang::VarDecl>(reference->getDecl());
        if (variable != nullptr && variable->getType().isConstQualified()) {
            if (Term constant = number(expr);
                constant.kind == Term::Kind::Number &&
                (!variable->hasLocalStorage() || reference->refersToEnclosingVariableOrCapture())) {
                return constant;
            }
        }
        return load_of(loaded);
    }
    if (const auto* call = dyn_cast<clang::CallExpr>(expr)) {
        Term term = unit_.helper_of(*call) != nullptr ? load_of(call) : number(call);
        term.call = unit_.library_call(*call);
        return term;
    }
    return operation(expr);
}

}  // namespace rdmaflags::tool::lint
