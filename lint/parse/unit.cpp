#include "parse/unit.hpp"

#include <clang/AST/ExprCXX.h>
#include <clang/Basic/Builtins.h>
#include <clang/Basic/FileManager.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Lex/Lexer.h>

namespace rdmaflags::tool::lint {
namespace {

using llvm::dyn_cast;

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

/// Its tag, or else its typedef.
llvm::StringRef c_name_of(const clang::RecordDecl* record) {
    if (record == nullptr) {
        return "";
    }
    const clang::NamedDecl* named = record->getTypedefNameForAnonDecl();
    const clang::IdentifierInfo* name = (named != nullptr ? named : record)->getIdentifier();
    return name == nullptr ? "" : name->getName();
}

const clang::RecordDecl* record_behind(clang::QualType type) {
    return type->isPointerType() ? type->getPointeeType()->getAsRecordDecl() : nullptr;
}

void add_leaves(Layout& layout, const clang::RecordDecl& record, const std::string& prefix,
                unsigned in_union) {
    using Type = Layout::Leaf::Type;
    if (in_union == 0 && record.isUnion()) {
        in_union = static_cast<unsigned>(layout.leaves.size()) + 1;
    }
    for (const clang::FieldDecl* member : record.fields()) {
        const clang::QualType type = member->getType();
        const std::string path = prefix + member->getName().str();
        if (const clang::RecordDecl* inner = type->getAsRecordDecl()) {
            add_leaves(layout, *inner, path == prefix ? prefix : path + '.', in_union);
        } else if (path != prefix) {
            layout.leaves.push_back({path,
                                     type->isVoidPointerType() ? Type::VoidPointer
                                     : type->isPointerType()   ? Type::Pointer
                                                               : Type::Other,
                                     in_union});
        }
    }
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
        } else if (const auto* member = dyn_cast<clang::CXXDefaultInitExpr>(expr)) {
            expr = member->getExpr();
        } else if (const auto* argument = dyn_cast<clang::CXXDefaultArgExpr>(expr)) {
            expr = argument->getExpr();
        } else if (const auto* call = dyn_cast<clang::CallExpr>(expr);
                   call != nullptr && (call->isCallToStdMove() ||
                                       call->getBuiltinCallee() == clang::Builtin::BIforward)) {
            expr = call->getArg(0);
        } else {
            return expr;
        }
    }
}

Site Unit::site_of(clang::SourceLocation location) {
    const clang::SourceManager& sources = context.getSourceManager();
    const clang::SourceLocation start = sources.getFileLoc(location);
    if (start.isInvalid() || sources.isInSystemHeader(start)) {
        return {};
    }
    const auto [id, offset] = sources.getDecomposedLoc(start);
    const auto [file, is_new] = files_.try_emplace(id, nullptr);
    if (const auto entry = is_new ? sources.getFileEntryRefForID(id) : std::nullopt) {
        file->second = add_name(sources.getFileManager().getCanonicalName(*entry).str());
    }
    return {file->second, sources.getLineNumber(id, offset), sources.getColumnNumber(id, offset)};
}

bool Unit::is_in_system_header(const clang::Decl& decl) const {
    return context.getSourceManager().isInSystemHeader(decl.getLocation());
}

Name Unit::name_of(const clang::NamedDecl& decl) {
    const std::string text = decl.getNameAsString();
    Name& name = names_[text];
    return name = name != nullptr ? name : add_name(text);
}

Name Unit::home_of(const clang::ValueDecl& decl) {
    Name& home = homes_[decl.getCanonicalDecl()];
    if (home == nullptr) {
        const auto* member = dyn_cast<clang::FieldDecl>(&decl);
        const std::string owner = member ? c_name_of(member->getParent()).str() : "";
        home = add_name((owner.empty() ? "" : owner + "::") + decl.getNameAsString());
    }
    return home;
}

Name Unit::symbol_of(const clang::FunctionDecl& function) {
    const auto [at, is_new] = symbols_.try_emplace(function.getCanonicalDecl(), nullptr);
    if (is_new && function.isExternallyVisible() && !function.isInlined() &&
        !function.isTemplateInstantiation() && !is_in_system_header(function)) {
        std::string symbol = function.isExternC()
                                 ? function.getNameAsString()
                                 : function.getQualifiedNameAsString() + ' ' +
                                       function.getType().getCanonicalType().getAsString();
        at->second = add_name(symbol + '/' + std::to_string(function.getNumParams()));
    }
    return at->second;
}

const Shape* Unit::shape_of(const clang::RecordDecl* record) {
    if (record == nullptr) {
        return nullptr;
    }
    const auto [at, is_new] = shapes_.try_emplace(record, nullptr);
    if (is_new) {
        at->second = catalog.shape(c_name_of(record));
    }
    return at->second;
}

const Shape* Unit::shape_of(clang::QualType type) {
    return type.isNull() ? nullptr : shape_of(type->getAsRecordDecl());
}

const Shape* Unit::shape_behind(clang::QualType type) {
    const bool is_indirect = !type.isNull() && (type->isPointerType() || type->isReferenceType());
    return shape_of(is_indirect ? type->getPointeeType() : type);
}

bool Unit::is_handle(clang::QualType type) const {
    const clang::RecordDecl* record = record_behind(type);
    return record != nullptr && catalog.is_handle(c_name_of(record));
}

const Layout* Unit::layout_of(clang::QualType type) {
    const clang::RecordDecl* record = type->getAsRecordDecl();
    if (record == nullptr || type->isIncompleteType()) {
        return nullptr;
    }
    const Layout*& known = layouts_[record];
    if (known == nullptr) {
        Layout& layout = program.layouts.emplace_back();
        add_leaves(layout, *record, "", 0);
        known = &layout;
    }
    return known;
}

FlagUse Unit::flag_of(const clang::Expr* expr) const {
    if (const auto* reference = dyn_cast<clang::DeclRefExpr>(bare(expr))) {
        const auto* enumerator = dyn_cast<clang::EnumConstantDecl>(reference->getDecl());
        return {enumerator == nullptr ? nullptr : catalog.flag(enumerator->getName()),
                reference->getLocation()};
    }
    // Outwards, through the macros of which the expression is the whole.
    const clang::SourceManager& sources = context.getSourceManager();
    for (clang::SourceLocation begin = expr->getBeginLoc(), end = expr->getEndLoc();
         begin.isMacroID() && end.isMacroID() &&
         sources.isAtStartOfImmediateMacroExpansion(begin) &&
         sources.getFileID(begin) == sources.getFileID(end);) {
        if (sources.isMacroArgExpansion(begin)) {
            begin = sources.getImmediateSpellingLoc(begin);
            end = sources.getImmediateSpellingLoc(end);
            continue;
        }
        const Flag* flag = catalog.flag(
            clang::Lexer::getImmediateMacroName(begin, sources, context.getLangOpts()));
        end = sources.getImmediateExpansionRange(end).getEnd();
        begin = sources.getImmediateExpansionRange(begin).getBegin();
        if (flag != nullptr) {
            return {flag, begin};
        }
    }
    return {};
}

Wrapped Unit::wrapped_by(const clang::ValueDecl& callee) {
    clang::QualType type = callee.getType().getNonReferenceType();
    const auto* function = dyn_cast<clang::FunctionDecl>(&callee);
    const auto* prototype =
        (type->isPointerType() ? type->getPointeeType() : type)->getAs<clang::FunctionProtoType>();
    // Inside the library's own header, a function with such a name does something else.
    if (prototype == nullptr || (function != nullptr && is_in_system_header(callee) &&
                                 catalog.stated_call(callee.getName()) == nullptr)) {
        return {};
    }
    Signature signature{callee.getName().str(), function == nullptr, {}};
    for (unsigned at = 0; at < prototype->getNumParams(); ++at) {
        type = prototype->getParamType(at);
        const bool is_integer = type->isIntegralOrEnumerationType();
        signature.inputs.push_back({function ? function->getParamDecl(at)->getName().str() : "",
                                    c_name_of(record_behind(type)).str(),
                                    is_integer ? context.getIntWidth(type) : 0});
    }
    return wrappers_.find(signature);
}

Wrapped Unit::library_call(const clang::CallExpr& call) {
    if (const clang::SourceLocation start = call.getBeginLoc(); start.isMacroID()) {
        const llvm::StringRef macro = clang::Lexer::getImmediateMacroName(
            start, context.getSourceManager(), context.getLangOpts());
        const Call* found = catalog.call(macro, call.getNumArgs());
        if (found != nullptr && found->kind == CallKind::Macro) {
            return {found};
        }
    }
    // A pointer from dlsym counts too, if it has the function's name.
    const auto* callee = llvm::dyn_cast_or_null<clang::ValueDecl>(call.getCalleeDecl());
    if (callee == nullptr || callee->getIdentifier() == nullptr) {
        return {};
    }
    const auto [at, is_new] = wrapped_.try_emplace(callee);
    if (is_new) {
        const Call* same = catalog.call(callee->getName(), call.getNumArgs());
        at->second = same != nullptr ? Wrapped{same} : wrapped_by(*callee);
    }
    return at->second;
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
