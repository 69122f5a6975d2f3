// The steps of calls and lambdas.
#include <clang/AST/ASTLambda.h>
#include <clang/AST/Attr.h>
#include <clang/Basic/Builtins.h>

#include "parse/steps.hpp"

namespace rdmaflags::tool::lint {

using llvm::dyn_cast;
using llvm::isa;

Argument StepWriter::argument_of(const clang::Expr* expr) {
    using Passing = Argument::Passing;
    const clang::QualType type = expr->getType();
    Argument argument;
    if (expr->isGLValue()) {
        argument.passing = type.isConstQualified() ? Passing::ConstPointer : Passing::Pointer;
        const auto* closure = type->getAsCXXRecordDecl();
        if (closure == nullptr || !closure->isLambda()) {
            argument.object = expressions_.place_of(expr);
        }
    } else if (type->isPointerType()) {
        argument.passing =
            type->getPointeeType().isConstQualified() ? Passing::ConstPointer : Passing::Pointer;
        argument.object = expressions_.target_of(expr);
        argument.value.site = unit_.site_of(expr->getSourceRange());
    } else if (unit_.shape_of(type) != nullptr) {
        argument.passing = Passing::Copy;
        argument.object = expressions_.new_temporary();
        initialize(argument.object, expr);
    } else {
        argument.value = expressions_.term_of(expr);
    }
    return argument;
}

void StepWriter::hand_over(const Argument& argument, clang::SourceRange range) {
    if (argument.object) {
        add(argument.passing == Argument::Passing::Pointer ? Step::Kind::Lend : Step::Kind::Show,
            argument.object, range);
    }
}

void StepWriter::capture(const clang::LambdaExpr& lambda) {
    auto copy = lambda.getLambdaClass()->field_begin();
    auto value = lambda.capture_init_begin();
    for (const clang::LambdaCapture& captured : lambda.captures()) {
        if (captured.capturesThis()) {
            expressions_.understand(*value);
        } else if (captured.capturesVariable() && !lambda.isInitCapture(&captured)) {
            if (captured.getCaptureKind() == clang::LCK_ByRef) {
                expressions_.understand(*value);
            } else if (!copy->getType()->isPointerType()) {
                const Place place = expressions_.place_of(*copy);
                initialize(place, *value);
                add(Step::Kind::Show, place, {});
            }
        }
        ++copy;
        ++value;
    }
}

std::vector<Argument> StepWriter::captured_by_reference(const clang::CXXRecordDecl& closure) {
    std::vector<Argument> all;
    for (const clang::LambdaCapture& captured : closure.captures()) {
        if (!captured.capturesVariable()) {
            continue;
        }
        const clang::ValueDecl* variable = captured.getCapturedVar();
        const auto* inner = variable->getType().getNonReferenceType()->getAsCXXRecordDecl();
        if (inner != nullptr && inner->isLambda()) {
            const std::vector<Argument> more = captured_by_reference(*inner);
            all.insert(all.end(), more.begin(), more.end());
        } else if (captured.getCaptureKind() == clang::LCK_ByRef) {
            const Place place = expressions_.place_of(variable);
            all.push_back({{}, place, Argument::Passing::Pointer});
            if (variable->getType()->isPointerType()) {
                all.push_back({{}, place + "*", Argument::Passing::Pointer});
            }
        }
    }
    return all;
}

void StepWriter::run_lambdas_in(const clang::Expr* argument) {
    argument = bare(argument);
    const auto* lambda = dyn_cast<clang::LambdaExpr>(argument);
    if (lambda != nullptr && !lambda->isGenericLambda()) {
        expressions_.understand(lambda);
        Step& step = add(Step::Kind::Invoke, {}, lambda->getSourceRange());
        step.function = unit_.function(*lambda->getCallOperator());
        step.is_optional = true;
        step.arguments = captured_by_reference(*lambda->getLambdaClass());
        step.arguments.insert(step.arguments.begin(), lambda->getCallOperator()->getNumParams(),
                              Argument{});
    } else if (isa<clang::MaterializeTemporaryExpr, clang::CXXConstructExpr, clang::InitListExpr>(
                   argument)) {
        for (const clang::Stmt* child : argument->children()) {
            if (const auto* part = llvm::dyn_cast_or_null<clang::Expr>(child)) {
                run_lambdas_in(part);
            }
        }
        // A temporary that holds such a lambda is no further use of it.
        const auto* held = dyn_cast<clang::MaterializeTemporaryExpr>(argument);
        if (held != nullptr && isa<clang::LambdaExpr>(bare(held->getSubExpr())) &&
            expressions_.is_understood(held->getSubExpr())) {
            expressions_.understand(held);
        }
    }
}

/// memset, bzero and memcpy of a whole struct.
bool StepWriter::call_on_memory(const clang::CallExpr& call) {
    const clang::FunctionDecl* callee = call.getDirectCallee();
    const unsigned kind = callee == nullptr ? 0 : callee->getMemoryFunctionKind();
    const bool copies = kind == clang::Builtin::BImemcpy || kind == clang::Builtin::BImemmove;
    const unsigned size_at = kind == clang::Builtin::BIbzero ? 1 : 2;
    if ((!copies && kind != clang::Builtin::BImemset && kind != clang::Builtin::BIbzero) ||
        call.getNumArgs() <= size_at) {
        return false;
    }
    const auto pointee = [&](unsigned at) {
        return bare(call.getArg(at))->getType()->getPointeeType();
    };
    const auto equals = [&](unsigned at, std::int64_t number) {
        const Term term = expressions_.term_of(call.getArg(at));
        return term.kind == Term::Kind::Number && term.number == static_cast<Bits>(number);
    };
    const clang::QualType type = pointee(0);
    if (type.isNull() || !type->isRecordType() || type->isIncompleteType() ||
        !equals(size_at, unit_.context.getTypeSizeInChars(type).getQuantity())) {
        return false;
    }
    if (copies ? pointee(1).isNull() || !unit_.context.hasSameUnqualifiedType(type, pointee(1))
               : size_at == 2 && !equals(1, 0)) {
        return false;
    }
    const Place source = copies ? expressions_.target_of(call.getArg(1)) : Place{};
    add(!copies  ? Step::Kind::Zero
        : source ? Step::Kind::Copy
                 : Step::Kind::Assign,
        expressions_.target_of(call.getArg(0)), call.getSourceRange())
        .source = source;
    return true;
}

void StepWriter::call_helper(const clang::CallExpr& call, const clang::FunctionDecl& helper) {
    const bool is_lambda = clang::isLambdaCallOperator(&helper);
    const unsigned first = is_lambda && isa<clang::CXXOperatorCallExpr>(call) ? 1 : 0;
    std::vector<Argument> arguments;
    for (unsigned at = first; at < call.getNumArgs(); ++at) {
        arguments.push_back(argument_of(call.getArg(at)));
        if (arguments.size() > helper.getNumParams()) {
            hand_over(arguments.back(), call.getArg(at)->getSourceRange());
        }
    }
    arguments.resize(helper.getNumParams());
    if (first == 1) {
        const clang::Expr* closure = bare(call.getArg(0));
        expressions_.understand(closure);
        if (const auto* held = dyn_cast<clang::MaterializeTemporaryExpr>(closure)) {
            expressions_.understand(held->getSubExpr());
        }
        const std::vector<Argument> captured =
            captured_by_reference(*llvm::cast<clang::CXXMethodDecl>(helper).getParent());
        arguments.insert(arguments.end(), captured.begin(), captured.end());
    } else if (const auto* on_this = dyn_cast<clang::CXXMemberCallExpr>(&call);
               !is_lambda && on_this) {
        expressions_.understand(on_this->getImplicitObjectArgument());
    }
    Step& step = add(Step::Kind::Invoke, expressions_.temporary(&call), call.getSourceRange());
    step.function = unit_.function(helper);
    step.arguments = std::move(arguments);
}

void StepWriter::call_library(const clang::CallExpr& call, const Call& known) {
    std::vector<Argument> arguments;
    for (const clang::Expr* expr : call.arguments()) {
        const std::size_t at = arguments.size();
        Argument& argument = arguments.emplace_back(argument_of(expr));
        const Shape* shape = at < known.parameters.size()
                                 ? unit_.catalog.shape(known.parameters[at].pointee)
                                 : nullptr;
        // An array is beyond the model, and so is a struct that only shares the pointer's type.
        if (shape == nullptr || shape != unit_.shape_behind(expr->getType())) {
            hand_over(argument, expr->getSourceRange());
            argument.object = {};
        }
    }
    arguments.resize(known.parameters.size());
    Step& step = add(Step::Kind::Call, {}, call.getSourceRange());
    step.call = &known;
    step.arguments = std::move(arguments);
}

void StepWriter::call(const clang::CallExpr& call) {
    if (call.isCallToStdMove() || call_on_memory(call)) {
        return;
    }
    if (const Call* known = unit_.library_call(call)) {
        call_library(call, *known);
        return;
    }
    if (const clang::FunctionDecl* helper = unit_.helper_of(call)) {
        call_helper(call, *helper);
        return;
    }
    const clang::FunctionDecl* callee = call.getDirectCallee();
    if (const auto* method = llvm::dyn_cast_or_null<clang::CXXMethodDecl>(callee);
        method != nullptr && method->isTrivial() && isa<clang::CXXOperatorCallExpr>(call) &&
        (method->isCopyAssignmentOperator() || method->isMoveAssignmentOperator())) {
        initialize(expressions_.place_of(call.getArg(0)), call.getArg(1),
                   expressions_.field_of(call.getArg(0)).field);
        return;
    }
    for (const clang::Expr* expr : call.arguments()) {
        // A result that is an object, such as a scope guard, may keep a lambda for later.
        if (!call.getType()->isRecordType()) {
            run_lambdas_in(expr);
        }
        // One that is a pointer, a reference or an object may keep a C++ reference, as std::ref's.
        const bool may_keep = expr->isGLValue() && !expr->getType().isConstQualified() &&
                              (call.isGLValue() || !call.getType()->isBuiltinType());
        if (!may_keep) {
            hand_over(argument_of(expr), expr->getSourceRange());
        }
    }
    if (const auto* on_object = dyn_cast<clang::CXXMemberCallExpr>(&call)) {
        const clang::Expr* object = on_object->getImplicitObjectArgument();
        if (object != nullptr && isa<clang::CXXThisExpr>(bare(object))) {
            expressions_.understand(object);
        }
    }
    const bool is_harmless =
        callee != nullptr && (callee->getBuiltinID() != 0 || callee->hasAttr<clang::ConstAttr>() ||
                              callee->hasAttr<clang::PureAttr>());
    if (!is_harmless) {
        add(Step::Kind::Barrier, {}, {});
    }
}

}  // namespace rdmaflags::tool::lint
