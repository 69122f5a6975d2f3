#include "parse/questions.hpp"

#include <clang/AST/DeclCXX.h>
#include <clang/Lex/Lexer.h>
#include <llvm/ADT/DenseSet.h>

namespace rdmaflags::tool::lint {
namespace {

using Identifiers = llvm::DenseSet<const clang::IdentifierInfo*>;

void add_enumerators(const clang::DeclContext& scope, Identifiers& names) {
    for (const clang::Decl* decl : scope.decls()) {
        if (llvm::isa<clang::LinkageSpecDecl, clang::EnumDecl>(decl)) {
            add_enumerators(*llvm::cast<clang::DeclContext>(decl), names);
        } else if (const auto* enumerator = llvm::dyn_cast<clang::EnumConstantDecl>(decl)) {
            names.insert(enumerator->getIdentifier());
        }
    }
}

bool is_of_the_apis(const Catalog& catalog, std::string_view name) {
    return catalog.flag(name) != nullptr ||
           any_of(catalog.index().model().enums, [&](const Enum& one) {
               return any_of(one.members,
                             [&](const Enumerator& member) { return member.c_name == name; });
           });
}

}  // namespace

void Questions::ask(const clang::IdentifierInfo& name, clang::SourceLocation location) {
    if (!name.hasMacroDefinition() &&
        !preprocessor_.getSourceManager().isInSystemHeader(location)) {
        asked_.emplace_back(&name, location);
    }
}

void Questions::If(clang::SourceLocation directive, clang::SourceRange condition,
                   ConditionValueKind value) {
    const clang::SourceManager& sources = preprocessor_.getSourceManager();
    if (value == CVK_NotEvaluated || sources.isInSystemHeader(directive)) {
        return;
    }
    const llvm::StringRef text =
        clang::Lexer::getSourceText(clang::CharSourceRange::getTokenRange(
                                        directive, sources.getExpansionLoc(condition.getEnd())),
                                    sources, preprocessor_.getLangOpts());
    // The author allows for an enumerator, as with a second test that a configure script answers.
    if (text.contains("||") || (text.contains("&&") && text.contains('!'))) {
        return;
    }
    const llvm::StringRef code = text.split("/*").first.split("//").first;
    for (const std::string_view word : identifiers_in(code)) {
        ask(*preprocessor_.getIdentifierInfo(word),
            directive.getLocWithOffset(static_cast<int>(word.data() - text.data())));
    }
}

void Questions::add_to(Unit& unit) const {
    Identifiers enumerators;
    add_enumerators(*unit.context.getTranslationUnitDecl(), enumerators);
    for (const auto& [name, location] : asked_) {
        if (!enumerators.contains(name) || !is_of_the_apis(unit.catalog, name->getName())) {
            continue;
        }
        // A stand-in for an older release does no harm if it has the enumerator's value.
        const clang::MacroInfo* stand_in = preprocessor_.getMacroInfo(name);
        std::string value;
        for (const clang::Token& token :
             stand_in ? stand_in->tokens() : llvm::ArrayRef<clang::Token>()) {
            value += preprocessor_.getSpelling(token);
        }
        if (stand_in == nullptr || value == "0" || value == "(0)") {
            unit.program.questions.push_back(
                {name->getName().str(), unit.site_of(location), stand_in != nullptr});
        }
    }
}

}  // namespace rdmaflags::tool::lint
