#include "parse/expressions.hpp"

#include <clang/AST/ASTLambda.h>

namespace rdmaflags::tool::lint {
namespace {

using llvm::dyn_cast;
using llvm::isa;

const clang::Expr* operand_of(const clang::Expr* expr, clang::CastKind kind) {
    const auto* cast = dyn_cast<clang::CastExpr>(expr);
    return cast != nullptr && cast->getCastKind() == kind ? cast->getSubExpr() : nullptr;
}

const clang::Expr* operand_of(const clang::Expr* expr, clang::UnaryOperatorKind kind) {
    const auto* unary = dyn_cast<clang::UnaryOperator>(expr);
    return unary != nullptr && unary->getOpcode() == kind ? unary->getSubExpr() : nullptr;
}

}  // namespace

Expressions::Expressions(Unit& unit, int index, const clang::FunctionDecl* function)
    : unit_(unit), index_(index), function_(function) {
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
    const int index = unit_.variable(variable->getCanonicalDecl(), owner);
    Name& name = unit_.program.variables[static_cast<std::size_t>(index)].name;
    name = name != nullptr ? name : unit_.name_of(*variable);
    return {index, variable->getType()->isReferenceType() ? "*" : ""};
}

Place Expressions::this_pointer() {
    const clang::FunctionDecl* method = function_;
    while (method != nullptr && clang::isLambdaCallOperator(method)) {
        method = llvm::dyn_cast_or_null<clang::FunctionDecl>(method->getParentFunctionOrMethod());
    }
    if (method == nullptr || !method->doesThisDeclarationHaveABody() ||
        method->isDependentContext()) {
        return {unit_.variable(&unit_, Variable::no_owner), ""};
    }
    return {unit_.variable(method, unit_.function(*method)), ""};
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
    if (isa<clang::CompoundLiteralExpr, clang::MaterializeTemporaryExpr>(expr) ||
        (isa<clang::CallExpr>(expr) && expr->isPRValue())) {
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
        return this_pointer() + "*";
    }
    return {};
}

const Field* Expressions::field_of(const clang::Expr* lvalue) {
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
        const Shape* shape = unit_.shape_of(decl->getParent());
        if (const Field* field = shape == nullptr ? nullptr : shape->field_at(path)) {
            return field;
        }
    }
    return nullptr;
}

Name Expressions::home_of(const clang::Expr* lvalue) {
    lvalue = bare(lvalue);
    if (const auto* member = dyn_cast<clang::MemberExpr>(lvalue)) {
        return unit_.home_of(*member->getMemberDecl());
    }
    const auto* reference = dyn_cast<clang::DeclRefExpr>(lvalue);
    const auto* variable = reference ? dyn_cast<clang::VarDecl>(reference->getDecl()) : nullptr;
    return variable != nullptr && !variable->hasLocalStorage() ? unit_.home_of(*variable) : nullptr;
}

Term Expressions::load_of(const clang::Expr* lvalue) {
    Term term;
    term.place = place_of(lvalue);
    term.kind = term.place ? Term::Kind::Load : Term::Kind::Unknown;
    term.field = field_of(lvalue);
    term.home = home_of(lvalue);
    if (term.field != nullptr || term.home != nullptr) {
        term.site = unit_.site_of(lvalue->getBeginLoc());
    }
    return term;
}

Term Expressions::constant_of(const clang::Expr* expr) {
    clang::Expr::EvalResult result;
    if (expr->getType()->isPointerType() || expr->getType()->isNullPtrType()) {
        const bool is_null = expr->IgnoreParenCasts()->isNullPointerConstant(
                                 unit_.context, clang::Expr::NPC_ValueDependentIsNotNull) !=
                             clang::Expr::NPCK_NotNull;
        return is_null ? number(0) : Term{};
    }
    if (!expr->getType()->isIntegralOrEnumerationType() || expr->isValueDependent() ||
        !expr->EvaluateAsInt(result, unit_.context)) {
        return {};
    }
    Term term = number(result.Val.getInt().extOrTrunc(64).getZExtValue());
    term.is_named = isa<clang::DeclRefExpr>(bare(expr));
    return term;
}

/// A constant of the project stands for the flags that it is defined as.
Term Expressions::named_constant(const clang::Expr* expr, const clang::Expr* definition) {
    Term value = constant_of(expr);
    constexpr unsigned deepest = 3;
    if (value.kind != Term::Kind::Number || definition == nullptr || depth_ == deepest) {
        return value;
    }
    ++depth_;
    const Term defined = term_of(definition);
    --depth_;
    defined.visit_parts([&](const Term& part) {
        if (part.flag != nullptr) {
            value = combine(Term::Kind::Or, std::move(value), part);
        }
    });
    return value;
}

Term Expressions::operation(const clang::Expr* expr) {
    const auto* binary = dyn_cast<clang::BinaryOperator>(expr);
    if (binary != nullptr &&
        (binary->getOpcode() == clang::BO_Or || binary->getOpcode() == clang::BO_And)) {
        Term left = term_of(binary->getLHS());
        return combine(binary->getOpcode() == clang::BO_Or ? Term::Kind::Or : Term::Kind::And,
                       std::move(left), term_of(binary->getRHS()));
    }
    if (binary != nullptr && binary->isAssignmentOp()) {
        return load_of(binary->getLHS());
    }
    if (const clang::Expr* operand = operand_of(expr, clang::UO_Not)) {
        Term term;
        term.kind = Term::Kind::Not;
        term.operands = {term_of(operand)};
        return term;
    }
    if (isa<clang::ConditionalOperator>(expr) && function_ != nullptr) {
        // Each arm stores its value there.
        return load(temporary(expr));
    }
    Term term = constant_of(expr);
    if (binary != nullptr && binary->getOpcode() == clang::BO_Shl &&
        term.kind == Term::Kind::Number) {
        const Flag* shift = unit_.flag_of(binary->getRHS()).flag;
        if (shift != nullptr && shift->member->kind == Kind::Index) {
            term.is_shifted = true;
            term.flag = shift;
            term.site = unit_.site_of(expr->getBeginLoc());
        }
    }
    return term;
}

Term Expressions::read(const clang::Expr* lvalue) {
    lvalue = bare(lvalue);
    if (isa<clang::ConditionalOperator, clang::BinaryOperator>(lvalue)) {
        return operation(lvalue);
    }
    const auto* reference = dyn_cast<clang::DeclRefExpr>(lvalue);
    const auto* variable = reference ? dyn_cast<clang::VarDecl>(reference->getDecl()) : nullptr;
    if (variable != nullptr && variable->getType().isConstQualified() &&
        (!variable->hasLocalStorage() || reference->refersToEnclosingVariableOrCapture())) {
        if (Term constant = named_constant(lvalue, variable->getAnyInitializer());
            constant.kind != Term::Kind::Unknown) {
            return constant;
        }
    }
    return load_of(lvalue);
}

Term Expressions::term_of(const clang::Expr* expr) {
    const bool is_integer = expr->getType()->isIntegralOrEnumerationType();
    if (!is_integer && !unit_.is_handle(expr->getType())) {
        return constant_of(expr);
    }
    if (const Flag* flag = is_integer ? unit_.flag_of(expr->IgnoreImpCasts()).flag : nullptr) {
        Term term = constant_of(expr->IgnoreImpCasts());
        term.flag = term.kind == Term::Kind::Number ? flag : nullptr;
        term.is_named = true;
        term.site = unit_.site_of(expr->getBeginLoc());
        return term;
    }
    expr = bare(expr);
    if (const clang::Expr* loaded = operand_of(expr, clang::CK_LValueToRValue)) {
        return read(loaded);
    }
    if (expr->isGLValue()) {
        return read(expr);
    }
    if (const auto* call = dyn_cast<clang::CallExpr>(expr)) {
        const clang::FunctionDecl* callee = call->getDirectCallee();
        Term term = callee != nullptr && callee->isConstexpr() ? constant_of(call) : Term{};
        term = term.kind == Term::Kind::Number ? term : load(temporary(call));
        term.call = unit_.library_call(*call).call;
        return term;
    }
    if (const auto* reference = dyn_cast<clang::DeclRefExpr>(expr)) {
        const auto* enumerator = dyn_cast<clang::EnumConstantDecl>(reference->getDecl());
        return named_constant(expr, enumerator != nullptr && !unit_.is_in_system_header(*enumerator)
                                        ? enumerator->getInitExpr()
                                        : nullptr);
    }
    return is_integer ? operation(expr) : constant_of(expr);
}

}  // namespace rdmaflags::tool::lint
