#include "parse/survey.hpp"

#include <clang/AST/ASTLambda.h>
#include <clang/AST/Attr.h>
#include <clang/AST/DeclFriend.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/ExprCXX.h>
#include <clang/Basic/SourceManager.h>

#include "parse/operations.hpp"

namespace rdmaflags::tool::lint {
namespace {

using llvm::dyn_cast;
using llvm::isa;

bool writes_global(const clang::Stmt& statement) {
    const auto* binary = dyn_cast<clang::BinaryOperator>(&statement);
    const auto* unary = dyn_cast<clang::UnaryOperator>(&statement);
    const clang::Expr* target = binary && binary->isAssignmentOp()         ? binary->getLHS()
                                : unary && unary->isIncrementDecrementOp() ? unary->getSubExpr()
                                                                           : nullptr;
    while (const auto* member = llvm::dyn_cast_or_null<clang::MemberExpr>(target)) {
        target = member->getBase()->IgnoreParenImpCasts();
    }
    const auto* reference = llvm::dyn_cast_or_null<clang::DeclRefExpr>(target);
    const auto* variable = reference ? dyn_cast<clang::VarDecl>(reference->getDecl()) : nullptr;
    return variable != nullptr && !variable->hasLocalStorage();
}

bool is_integer_parameter(const clang::Expr* argument) {
    const auto* reference = dyn_cast<clang::DeclRefExpr>(argument->IgnoreParenImpCasts());
    return reference != nullptr && isa<clang::ParmVarDecl>(reference->getDecl()) &&
           reference->getType()->isIntegerType() && !reference->getType()->isBooleanType();
}

}  // namespace

Survey::Survey(Unit& unit) : unit_(unit) {
    look_at(unit.context.getTranslationUnitDecl());
    for (auto& [function, traits] : traits_) {
        traits.reaches = traits.touches;
        traits.is_barrier |= any_of(traits.callees, [&](const clang::FunctionDecl* callee) {
            return traits_.count(callee) == 0 && is_barrier(callee);
        });
    }
    spread(&Traits::reaches);
    spread(&Traits::is_barrier);
    for (const clang::FunctionDecl* function : functions_) {
        // In a header, one that only calls such a function waits until it is called itself.
        const Traits& traits = traits_.at(function);
        if (traits.touches || ((traits.reaches || traits.forwards) && !function->isInlined())) {
            unit.function(*function);
        }
    }
}

void Survey::spread(bool Traits::*trait) {
    std::unordered_map<const clang::FunctionDecl*, std::vector<const clang::FunctionDecl*>> callers;
    std::vector<const clang::FunctionDecl*> waiting;
    for (const auto& [function, traits] : traits_) {
        if (traits.*trait) {
            waiting.push_back(function);
            continue;
        }
        for (const clang::FunctionDecl* callee : traits.callees) {
            callers[callee].push_back(function);
        }
    }
    while (!waiting.empty()) {
        const clang::FunctionDecl* callee = waiting.back();
        waiting.pop_back();
        for (const clang::FunctionDecl* caller : callers[callee]) {
            if (!std::exchange(traits_.at(caller).*trait, true)) {
                waiting.push_back(caller);
            }
        }
    }
}

const clang::FunctionDecl* Survey::helper_of(const clang::FunctionDecl* callee,
                                             llvm::ArrayRef<const clang::Expr*> arguments) {
    if (callee == nullptr || !callee->hasBody(callee) || unit_.is_in_system_header(*callee)) {
        return nullptr;
    }
    const auto found = traits_.find(callee);
    if (found == traits_.end()) {
        return nullptr;
    }
    // A small method is likely to keep or give back a member, which may hold flags.
    constexpr unsigned small = 30;
    const bool is_followed =
        found->second.reaches || clang::isLambdaCallOperator(callee) ||
        (isa<clang::CXXMethodDecl>(callee) && found->second.size <= small) ||
        any_of(callee->parameters(),
               [&](const clang::ParmVarDecl* one) { return unit_.shape_behind(one->getType()); }) ||
        any_of(arguments, [&](const clang::Expr* one) { return names_flag(unit_, one); });
    return is_followed ? callee : nullptr;
}

bool Survey::is_barrier(const clang::FunctionDecl* callee) const {
    if (callee == nullptr) {
        return true;
    }
    if (const auto found = traits_.find(callee->getDefinition()); found != traits_.end()) {
        return found->second.is_barrier;
    }
    if (unit_.is_in_system_header(*callee)) {
        return callee->getOverloadedOperator() == clang::OO_Call;
    }
    // One that takes any number of arguments writes a log.
    return callee->getBuiltinID() == 0 && !callee->isVariadic() && !callee->isTrivial() &&
           !callee->hasAttr<clang::ConstAttr>() && !callee->hasAttr<clang::PureAttr>();
}

void Survey::look_at(const clang::Decl* decl) {
    if (decl == nullptr || unit_.is_in_system_header(*decl)) {
        return;
    }
    const auto look_at_all = [&](const auto& decls) {
        for (const clang::Decl* one : decls) {
            look_at(one);
        }
    };
    Traits traits;
    if (const auto* function = dyn_cast<clang::FunctionDecl>(decl)) {
        look_at_function(*function);
    } else if (const auto* global = dyn_cast<clang::VarDecl>(decl)) {
        walk(global->isTemplated() ? nullptr : global->getInit(), traits);
        if (traits.touches) {
            unit_.function(*global);
        }
    } else if (const auto* enumerator = dyn_cast<clang::EnumConstantDecl>(decl)) {
        // The library's own header may be given with -I.
        if (unit_.catalog.flag(enumerator->getName()) == nullptr) {
            walk(enumerator->getInitExpr(), traits);
        }
    } else if (const auto* member = dyn_cast<clang::FieldDecl>(decl)) {
        walk(member->isTemplated() ? nullptr : member->getInClassInitializer(), traits);
    } else if (const auto* functions = dyn_cast<clang::FunctionTemplateDecl>(decl)) {
        look_at_all(functions->specializations());
    } else if (const auto* classes = dyn_cast<clang::ClassTemplateDecl>(decl)) {
        if (classes->isCanonicalDecl()) {
            look_at_all(classes->specializations());
        }
    } else if (const auto* befriended = dyn_cast<clang::FriendDecl>(decl)) {
        // A friend that is a class is found where it is defined.
        const clang::NamedDecl* other = befriended->getFriendDecl();
        look_at(other != nullptr && other->getAsFunction() != nullptr ? other : nullptr);
    } else if (const auto* scope = dyn_cast<clang::DeclContext>(decl)) {
        look_at_all(scope->decls());
    }
}

void Survey::look_at_function(const clang::FunctionDecl& function) {
    if (!function.doesThisDeclarationHaveABody() || function.isDependentContext() ||
        function.getBody() == nullptr || traits_.count(&function) != 0) {
        return;
    }
    Traits& traits = traits_[&function];
    functions_.push_back(&function);
    walk(function.getBody(), traits);
    if (const auto* constructor = dyn_cast<clang::CXXConstructorDecl>(&function)) {
        for (const clang::CXXCtorInitializer* initializer : constructor->inits()) {
            walk(bare(initializer->getInit()), traits);
            traits.touches |= unit_.is_handle(initializer->getInit()->getType());
        }
    }
}

void Survey::note_call(const clang::CallExpr& call, Traits& traits) {
    const Wrapped wrapped = unit_.library_call(call);
    const clang::FunctionDecl* callee = call.getDirectCallee();
    if (wrapped.call != nullptr) {
        // A local struct that the model lacks may still be passed without a value.
        traits.touches |= unit_.catalog.matters(*wrapped.call) ||
                          any_of(call.arguments(), [](const clang::Expr* one) {
                              const auto* address = dyn_cast<clang::UnaryOperator>(bare(one));
                              return address && isa<clang::DeclRefExpr>(address->getSubExpr()) &&
                                     address->getSubExpr()->getType()->isStructureType();
                          });
    } else if (callee == nullptr) {
        traits.is_barrier = true;
    } else {
        // It may stand between the file that has some flags and the one that makes the call.
        traits.forwards |= !callee->hasBody(callee) && !callee->isVariadic() &&
                           any_of(call.arguments(), is_integer_parameter) &&
                           !unit_.is_in_system_header(*callee) && callee->getBuiltinID() == 0;
        traits.callees.push_back(callee);
    }
}

/// On the way, it looks at lambdas, local classes and static variables.
Survey::Made Survey::walk(const clang::Stmt* statement, Traits& traits, Operation::Use use) {
    if (statement == nullptr) {
        return Made::OfOther;
    }
    ++traits.size;
    const auto* expr = dyn_cast<clang::Expr>(statement);
    if (expr != nullptr && !traits.touches) {
        traits.touches = unit_.shape_behind(expr->getType()) != nullptr;
    }
    if (isa<clang::IntegerLiteral>(statement)) {
        return Made::OfLiterals;
    }
    if (isa<clang::DeclRefExpr>(statement)) {
        const bool is_flag = unit_.flag_of(expr).flag != nullptr;
        traits.touches |= is_flag;
        return is_flag ? Made::WithFlag : Made::OfOther;
    }
    if (const auto* lambda = dyn_cast<clang::LambdaExpr>(statement)) {
        const clang::Decl* generic = lambda->getDependentCallOperator();
        look_at(generic != nullptr ? generic : lambda->getCallOperator());
        traits.callees.push_back(lambda->getCallOperator());
        return Made::OfOther;
    }
    if (const auto* declarations = dyn_cast<clang::DeclStmt>(statement)) {
        for (const clang::Decl* decl : declarations->decls()) {
            const auto* variable = dyn_cast<clang::VarDecl>(decl);
            if (isa<clang::TagDecl>(decl) || (variable && variable->isStaticLocal())) {
                look_at(decl);
            }
        }
    } else if (const auto* call = dyn_cast<clang::CallExpr>(statement)) {
        note_call(*call, traits);
    } else if (const auto* construction = dyn_cast<clang::CXXConstructExpr>(statement)) {
        const clang::FunctionDecl* constructor = construction->getConstructor();
        constructor->hasBody(constructor);
        traits.callees.push_back(constructor);
    }
    traits.is_barrier |= writes_global(*statement);
    // What a member's handle was made with is known only if each store to it is.
    if (const auto* store = dyn_cast<clang::BinaryOperator>(statement);
        store != nullptr && store->getOpcode() == clang::BO_Assign && !traits.touches) {
        traits.touches = unit_.is_handle(store->getType());
    }

    const bool is_operator = isa<clang::BinaryOperator, clang::UnaryOperator>(statement);
    const bool is_on_flags = is_operator && takes_flags(*expr);
    bool has_flag = false;
    bool is_literal = true;
    for (const clang::Stmt* child : statement->children()) {
        const Made made = walk(child, traits, use_of(child, *statement, use));
        has_flag |= made == Made::WithFlag ||
                    (made == Made::OfLiterals && is_on_flags &&
                     unit_.flag_of(llvm::cast<clang::Expr>(child)->IgnoreImpCasts()).flag);
        is_literal &= made == Made::OfLiterals;
    }
    if (!is_operator && !isa<clang::ParenExpr, clang::CastExpr, clang::FullExpr>(statement)) {
        return Made::OfOther;
    }
    if (has_flag && is_on_flags) {
        traits.touches = true;
        add_operation(unit_, *expr, use);
    }
    return has_flag ? Made::WithFlag : is_literal ? Made::OfLiterals : Made::OfOther;
}

}  // namespace rdmaflags::tool::lint
