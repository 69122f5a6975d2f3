#include "parse/unit.hpp"

#include <clang/AST/ASTLambda.h>
#include <clang/AST/ExprCXX.h>
#include <clang/Basic/FileManager.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Lex/Lexer.h>

namespace rdmaflags::tool::lint {

const SourceFile* Unit::file_of(clang::FileID id) {
    const auto [at, is_new] = files_.try_emplace(id, nullptr);
    const clang::SourceManager& sources = context.getSourceManager();
    if (const auto entry = sources.getFileEntryRefForID(id); is_new && entry) {
        const llvm::StringRef path = sources.getFileManager().getCanonicalName(*entry);
        at->second = &program.files.emplace_back(SourceFile{path.str(), sources.getBufferData(id)});
    }
    return at->second;
}

Site Unit::site_of(clang::SourceRange range) {
    const clang::SourceManager& sources = context.getSourceManager();
    const clang::SourceLocation start = sources.getFileLoc(range.getBegin());
    if (start.isInvalid() || sources.isInSystemHeader(start)) {
        return {};
    }
    const auto [id, begin] = sources.getDecomposedLoc(start);
    Site site{file_of(id), sources.getLineNumber(id, begin), begin, begin};
    // A macro may use its argument twice, or turn it into a string.
    if (start == sources.getExpansionLoc(range.getBegin())) {
        const clang::CharSourceRange text = clang::Lexer::makeFileCharRange(
            clang::CharSourceRange::getTokenRange(range), sources, context.getLangOpts());
        if (text.isValid() && text.getBegin() == start) {
            site.end = sources.getFileOffset(text.getEnd());
        }
    }
    return site;
}

bool Unit::is_in_system_header(const clang::Decl& decl) const {
    return context.getSourceManager().isInSystemHeader(decl.getLocation());
}

const Shape* Unit::shape_of(clang::QualType type) {
    const clang::RecordDecl* record = type.isNull() ? nullptr : type->getAsRecordDecl();
    if (record == nullptr) {
        return nullptr;
    }
    const auto [at, is_new] = shapes_.try_emplace(record, nullptr);
    if (is_new) {
        const clang::NamedDecl* named = record->getTypedefNameForAnonDecl();
        if (const auto* name = (named != nullptr ? named : record)->getIdentifier()) {
            at->second = catalog.shape(name->getName());
        }
    }
    return at->second;
}

const Shape* Unit::shape_behind(clang::QualType type) {
    const bool is_indirect = !type.isNull() && (type->isPointerType() || type->isReferenceType());
    return shape_of(is_indirect ? type->getPointeeType() : type);
}

const Call* Unit::library_call(const clang::CallExpr& call) {
    const clang::SourceLocation start = call.getBeginLoc();
    if (start.isMacroID()) {
        const llvm::StringRef macro = clang::Lexer::getImmediateMacroName(
            start, context.getSourceManager(), context.getLangOpts());
        const Call* found = catalog.call(macro, call.getNumArgs());
        if (found != nullptr && found->kind == CallKind::Macro) {
            return found;
        }
    }
    // A pointer from dlsym counts too, if it has the function's name.
    const auto* callee = llvm::dyn_cast_or_null<clang::NamedDecl>(call.getCalleeDecl());
    if (callee == nullptr || callee->getIdentifier() == nullptr) {
        return nullptr;
    }
    return catalog.call(callee->getName(), call.getNumArgs());
}

const clang::FunctionDecl* Unit::helper_of(const clang::CallExpr& call) {
    const clang::FunctionDecl* callee = call.getDirectCallee();
    if (callee == nullptr || !callee->hasBody(callee) || is_in_system_header(*callee) ||
        library_call(call) != nullptr) {
        return nullptr;
    }
    if (clang::isLambdaCallOperator(callee)) {
        return callee;
    }
    if (const auto* method = llvm::dyn_cast<clang::CXXMethodDecl>(callee);
        method != nullptr && method->isInstance()) {
        // Lint has one `this`, so it follows only the calls that keep it.
        const auto* on_object = llvm::dyn_cast<clang::CXXMemberCallExpr>(&call);
        if (on_object == nullptr || method->isVirtual() ||
            !llvm::isa<clang::CXXThisExpr>(
                on_object->getImplicitObjectArgument()->IgnoreParenImpCasts())) {
            return nullptr;
        }
    }
    const bool takes_struct = any_of(callee->parameters(), [&](const clang::ParmVarDecl* one) {
        return shape_behind(one->getType()) != nullptr;
    });
    return takes_struct || shape_of(callee->getReturnType()) != nullptr ? callee : nullptr;
}

int Unit::variable(const void* key, int owner) {
    const auto [at, is_new] = variables_.try_emplace(key, program.variables.size());
    if (is_new) {
        program.variables.push_back({owner});
    }
    return at->second;
}

int Unit::function(const clang::Decl& decl) {
    const auto [at, is_new] = functions_.try_emplace(&decl, program.functions.size());
    if (is_new) {
        program.functions.emplace_back();
        waiting.push_back(&decl);
    }
    return at->second;
}

}  // namespace rdmaflags::tool::lint
