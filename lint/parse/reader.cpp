#include "parse/reader.hpp"

#include <clang/AST/DeclFriend.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/ExprCXX.h>

#include "parse/lower.hpp"

namespace rdmaflags::tool::lint {
namespace {

using llvm::dyn_cast;

/// Finds the functions that touch anything of the model. Most don't, and cost no more than this.
class Finder {
public:
    explicit Finder(Unit& unit) : unit_(unit) {}

    void look_at(const clang::Decl* decl) {
        if (decl == nullptr || unit_.is_in_system_header(*decl)) {
            return;
        }
        if (const auto* function = dyn_cast<clang::FunctionDecl>(decl)) {
            if (function->doesThisDeclarationHaveABody() && !function->isDependentContext() &&
                matters(function->getBody())) {
                unit_.function(*function);
            }
        } else if (const auto* global = dyn_cast<clang::VarDecl>(decl)) {
            if (global->getInit() != nullptr && !global->isTemplated() &&
                matters(global->getInit())) {
                unit_.function(*global);
            }
        } else if (const auto* functions = dyn_cast<clang::FunctionTemplateDecl>(decl)) {
            look_at_all(functions->specializations());
        } else if (const auto* classes = dyn_cast<clang::ClassTemplateDecl>(decl)) {
            if (classes->isCanonicalDecl()) {
                look_at_all(classes->specializations());
            }
        } else if (const auto* befriended = dyn_cast<clang::FriendDecl>(decl)) {
            look_at_friend(befriended->getFriendDecl());
        } else if (const auto* scope = dyn_cast<clang::DeclContext>(decl)) {
            look_at_all(scope->decls());
        }
    }

    template <class Decls>
    void look_at_all(const Decls& decls) {
        for (const clang::Decl* decl : decls) {
            look_at(decl);
        }
    }

private:
    /// A friend that is a class is found where it is defined.
    void look_at_friend(const clang::NamedDecl* decl) {
        if (decl != nullptr && decl->getAsFunction() != nullptr) {
            look_at(decl);
        }
    }

    /// On the way, it looks at lambdas, local classes and static variables.
    bool matters(const clang::Stmt* statement) {
        if (statement == nullptr) {
            return false;
        }
        bool found = false;
        if (const auto* lambda = dyn_cast<clang::LambdaExpr>(statement)) {
            const clang::Decl* generic = lambda->getDependentCallOperator();
            look_at(generic != nullptr ? generic : lambda->getCallOperator());
            return false;
        }
        if (const auto* declarations = dyn_cast<clang::DeclStmt>(statement)) {
            for (const clang::Decl* decl : declarations->decls()) {
                const auto* variable = dyn_cast<clang::VarDecl>(decl);
                if (llvm::isa<clang::RecordDecl>(decl) || (variable && variable->isStaticLocal())) {
                    look_at(decl);
                }
            }
        } else if (const auto* expr = dyn_cast<clang::Expr>(statement)) {
            const auto* call = dyn_cast<clang::CallExpr>(expr);
            found = unit_.shape_behind(expr->getType()) != nullptr ||
                    (call != nullptr && unit_.library_call(*call) != nullptr);
        }
        for (const clang::Stmt* child : statement->children()) {
            found |= matters(child);
        }
        return found;
    }

    Unit& unit_;
};

}  // namespace

Reader make_reader(clang::Preprocessor& /*preprocessor*/, const Catalog& catalog,
                   const Checks& checks) {
    return [&](clang::ASTContext& context) {
        Unit unit(context, catalog);
        Finder(unit).look_at_all(context.getTranslationUnitDecl()->decls());
        for (std::size_t index = 0; !unit.waiting.empty(); ++index) {
            Function function = lower(unit, *unit.waiting.front());
            unit.program.functions[index] = std::move(function);
            unit.waiting.pop_front();
        }
        FileReport report;
        report.findings = run_checks(checks, unit.program, catalog);
        return report;
    };
}

}  // namespace rdmaflags::tool::lint
