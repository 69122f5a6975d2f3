// The steps of calls and lambdas.
#include <clang/AST/ASTLambda.h>
#include <clang/Basic/Builtins.h>

#include "parse/steps.hpp"

namespace rdmaflags::tool::lint {

using llvm::dyn_cast;
using llvm::isa;

Argument StepWriter::argument_of(const clang::Expr* expr, bool is_for_library) {
    using Passing = Argument::Passing;
    clang::QualType type = expr->getType();
    const auto* record = type->getAsCXXRecordDecl();
    const bool is_closure = record != nullptr && record->isLambda();
    Argument argument;
    if (expr->isGLValue()) {
        argument.passing = type.isConstQualified() ? Passing::ConstPointer : Passing::Pointer;
        argument.object = is_closure ? Place{} : expressions_.place_of(expr);
    } else if (unit_.is_handle(type) && !isa<clang::UnaryOperator>(bare(expr))) {
        argument.value = expressions_.term_of(expr);
        expressions_.understand(expr);
    } else if (type->isPointerType()) {
        type = type->getPointeeType();
        argument.passing = type.isConstQualified() ? Passing::ConstPointer : Passing::Pointer;
        argument.object = expressions_.target_of(expr);
        argument.value = argument.object ? Term{} : expressions_.constant_of(expr);
    } else if (type->isRecordType() && !is_closure) {
        argument.passing = Passing::Copy;
        argument.object = expressions_.new_temporary();
        initialize(argument.object, expr);
    } else {
        argument.value = expressions_.term_of(expr);
    }
    if (argument.object) {
        argument.shape = unit_.shape_of(type);
        argument.layout = is_for_library ? unit_.layout_of(type) : nullptr;
        if (argument.shape != nullptr || is_in_shape(expr)) {
            argument.value.site = unit_.site_of(expr->getBeginLoc());
        }
        if (argument.passing == Passing::Pointer) {
            note_change(argument.object);
        }
    }
    return argument;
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
            if (captured.capturesThis()) {
                all.push_back({Argument::Passing::Pointer, {}, expressions_.this_pointer() + "*"});
            }
            continue;
        }
        const clang::ValueDecl* variable = captured.getCapturedVar();
        const auto* inner = variable->getType().getNonReferenceType()->getAsCXXRecordDecl();
        if (inner != nullptr && inner->isLambda()) {
            const std::vector<Argument> more = captured_by_reference(*inner);
            all.insert(all.end(), more.begin(), more.end());
        } else if (captured.getCaptureKind() == clang::LCK_ByRef) {
            const Place place = expressions_.place_of(variable);
            all.push_back({Argument::Passing::Pointer, {}, place});
            if (variable->getType()->isPointerType()) {
                all.push_back({Argument::Passing::Pointer, {}, place + "*"});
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
        Step& step = add(Step::Kind::Invoke, {}, lambda->getBeginLoc());
        step.callee.function = unit_.function(*lambda->getCallOperator());
        step.callee.is_optional = true;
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
        const Term term = expressions_.constant_of(call.getArg(at));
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
    const auto* address = dyn_cast<clang::UnaryOperator>(bare(call.getArg(0)));
    Step& step = add(!copies  ? Step::Kind::Zero
                     : source ? Step::Kind::Copy
                              : Step::Kind::Assign,
                     expressions_.target_of(call.getArg(0)), call.getBeginLoc());
    step.source = source;
    step.shape = unit_.shape_of(type);
    step.field = copies && address ? expressions_.field_of(address->getSubExpr()) : nullptr;
    return true;
}

Callee StepWriter::callee_of(const clang::FunctionDecl* function,
                             llvm::ArrayRef<const clang::Expr*> arguments) {
    Callee callee;
    callee.is_barrier = survey_.is_barrier(function);
    if (function == nullptr) {
        return callee;
    }
    callee.name = unit_.name_of(*function);
    callee.is_system = unit_.is_in_system_header(*function) || function->getBuiltinID() != 0;
    const auto* method = dyn_cast<clang::CXXMethodDecl>(function);
    if (method != nullptr && method->isVirtual()) {
        callee.is_barrier = true;
    } else if (const clang::FunctionDecl* helper = survey_.helper_of(function, arguments)) {
        callee.function = unit_.function(*helper);
    } else if (!function->hasBody() && !callee.is_system) {
        callee.symbol = unit_.symbol_of(*function);
    }
    return callee;
}

void StepWriter::run_constructor(const clang::CXXConstructExpr& construction) {
    const llvm::ArrayRef<const clang::Expr*> given(construction.getArgs(),
                                                   construction.getNumArgs());
    const Callee callee = callee_of(construction.getConstructor(), given);
    const Place object = expressions_.temporary(&construction);
    if (callee.function < 0 && callee.symbol == nullptr) {
        // It may keep a reference to any of its arguments, which are therefore shared.
        add(Step::Kind::Assign, object, {});
        return;
    }
    std::vector<Argument> arguments = {{Argument::Passing::Pointer, {}, object}};
    for (const clang::Expr* expr : given) {
        const bool may_keep =
            callee.function < 0 && (expr->isGLValue() || expr->getType()->isPointerType());
        arguments.push_back(may_keep ? Argument{} : argument_of(expr));
    }
    add(construction.requiresZeroInitialization() ? Step::Kind::Zero : Step::Kind::Declare, object,
        construction.getBeginLoc());
    Step& step = add(Step::Kind::Invoke, {}, construction.getBeginLoc());
    step.callee = callee;
    step.arguments = std::move(arguments);
}

/// A method has the object first, and a lambda has what it captures last.
std::vector<Argument> StepWriter::arguments_of(const clang::CallExpr& call, const Callee& callee) {
    const auto* method = llvm::dyn_cast_or_null<clang::CXXMethodDecl>(call.getDirectCallee());
    const bool is_lambda = callee.function >= 0 && method != nullptr &&
                           clang::isLambdaCallOperator(method) &&
                           isa<clang::CXXOperatorCallExpr>(call);
    std::vector<Argument> arguments;
    if (const auto* on_object = dyn_cast<clang::CXXMemberCallExpr>(&call)) {
        const clang::Expr* object = on_object->getImplicitObjectArgument();
        arguments.push_back(object != nullptr ? argument_of(object) : Argument{});
    }
    for (unsigned at = is_lambda ? 1 : 0; at < call.getNumArgs(); ++at) {
        const clang::Expr* expr = call.getArg(at);
        const bool is_unseen = callee.function < 0 && callee.call == nullptr;
        // A result that is an object, such as a scope guard, may keep a lambda for later.
        if (is_unseen && !call.getType()->isRecordType()) {
            run_lambdas_in(expr);
        }
        // One that is a pointer, a reference or an object may keep a C++ reference, as std::ref's.
        const bool may_keep = is_unseen && callee.symbol == nullptr && expr->isGLValue() &&
                              !expr->getType().isConstQualified() &&
                              (call.isGLValue() || !call.getType()->isBuiltinType());
        arguments.push_back(may_keep ? Argument{} : argument_of(expr, callee.call != nullptr));
    }
    if (is_lambda) {
        const clang::Expr* closure = bare(call.getArg(0));
        expressions_.understand(closure);
        if (const auto* held = dyn_cast<clang::MaterializeTemporaryExpr>(closure)) {
            expressions_.understand(held->getSubExpr());
        }
        const std::vector<Argument> captured = captured_by_reference(*method->getParent());
        arguments.insert(arguments.end(), captured.begin(), captured.end());
    }
    return arguments;
}

void StepWriter::call(const clang::CallExpr& call) {
    const clang::FunctionDecl* function = call.getDirectCallee();
    if (bare(&call) != &call || call_on_memory(call)) {
        return;
    }
    if (const auto* method = llvm::dyn_cast_or_null<clang::CXXMethodDecl>(function);
        method != nullptr && method->isTrivial() && isa<clang::CXXOperatorCallExpr>(call) &&
        (method->isCopyAssignmentOperator() || method->isMoveAssignmentOperator())) {
        const clang::Expr* left = call.getArg(0);
        initialize(expressions_.place_of(left), call.getArg(1),
                   {expressions_.field_of(left), expressions_.home_of(left)});
        return;
    }
    const Wrapped wrapped = unit_.library_call(call);
    Callee callee;
    if (wrapped.call == nullptr || wrapped.match == Callee::Match::Guessed) {
        callee = callee_of(function, {call.getArgs(), call.getNumArgs()});
    }
    callee.call = wrapped.call;
    callee.match = wrapped.match;
    callee.first_argument = wrapped.first + (isa<clang::CXXMemberCallExpr>(call) ? 1 : 0);
    std::vector<Argument> arguments = arguments_of(call, callee);
    if (callee.call != nullptr) {
        // A function without a prototype may be given too few.
        arguments.resize(
            std::max(arguments.size(), callee.first_argument + callee.call->parameters.size()));
    }
    const bool has_result = call.isPRValue() && !call.getType()->isVoidType();
    Step& step = add(Step::Kind::Invoke, has_result ? expressions_.temporary(&call) : Place{},
                     call.getBeginLoc());
    step.callee = callee;
    step.arguments = std::move(arguments);
}

}  // namespace rdmaflags::tool::lint
