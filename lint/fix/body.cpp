#include "fix/body.hpp"

#include <clang/AST/Attr.h>
#include <clang/AST/StmtCXX.h>
#include <clang/Basic/FileManager.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Lex/Lexer.h>
#include <llvm/ADT/Sequence.h>

#include "support/failure.hpp"

namespace rdmaflags::tool::lint {
namespace {

void collect_nodes(const clang::Stmt* node, std::vector<const clang::Stmt*>& nodes) {
    if (node != nullptr) {
        nodes.push_back(node);
        for (const clang::Stmt* child : node->children()) {
            collect_nodes(child, nodes);
        }
    }
}

/// A name of the project's for it might stand for another struct in another configuration.
bool has_its_own_name(clang::QualType type, const clang::SourceManager& sources) {
    const clang::RecordDecl* record = type->getAsRecordDecl();
    const auto* alias = type->getAs<clang::TypedefType>();
    const auto folder_of = [&](const clang::Decl* decl) {
        const llvm::StringRef file = sources.getFilename(sources.getFileLoc(decl->getLocation()));
        return file.substr(0, file.rfind('/'));
    };
    return record != nullptr &&
           (alias == nullptr || folder_of(alias->getDecl()) == folder_of(record));
}

}  // namespace

void require(bool holds, const char* obstacle) {
    if (!holds) {
        throw Failure(obstacle);
    }
}

Body::Body(clang::ASTContext& ast, const clang::FunctionDecl& function, clang::FileID id,
           const Lexed& tokens, const Macros& macros)
    : context(ast),
      text(ast.getSourceManager().getBufferData(id)),
      lexed(tokens),
      sources_(ast.getSourceManager()),
      file_(id),
      macros_(macros),
      parents_(function.getBody()) {
    require(!is_beyond_lexing(text), "some lines end in a carriage return alone");
    collect_nodes(function.getBody(), nodes);
}

const clang::Stmt* Body::parent_of(const clang::Stmt& node) const {
    const clang::Stmt* parent = parents_.getParent(&node);
    return llvm::isa_and_nonnull<clang::FullExpr>(parent) ? parent_of(*parent) : parent;
}

const clang::Stmt* Body::user_of(const clang::Stmt& node) const {
    const clang::Stmt* parent = parent_of(node);
    return llvm::isa_and_nonnull<clang::ParenExpr, clang::ImplicitCastExpr>(parent)
               ? user_of(*parent)
               : parent;
}

bool Body::is_statement(const clang::Expr& expr) const {
    const clang::Stmt* parent = parent_of(expr);
    if (llvm::isa<clang::CompoundStmt>(parent)) {
        return !llvm::isa_and_nonnull<clang::StmtExpr>(parent_of(*parent));
    }
    const auto is_it = [&](const clang::Stmt* child) {
        const auto* other = llvm::dyn_cast_or_null<clang::Expr>(child);
        return other != nullptr && other->IgnoreImplicit() == &expr;
    };
    if (const auto* branch = llvm::dyn_cast<clang::IfStmt>(parent)) {
        return is_it(branch->getThen()) || is_it(branch->getElse());
    }
    // What these govern is their last child.
    const clang::Stmt* last = nullptr;
    for (const clang::Stmt* child : parent->children()) {
        last = child;
    }
    return llvm::isa<clang::ForStmt, clang::WhileStmt, clang::CXXForRangeStmt, clang::SwitchCase,
                     clang::LabelStmt>(parent) &&
           is_it(last);
}

clang::SourceLocation Body::location_of(const Remark& remark) const {
    const auto entry = sources_.getFileEntryRefForID(file_);
    return entry && sources_.getFileManager().getCanonicalName(*entry) == remark.file
               ? sources_.translateLineCol(file_, remark.line, remark.column)
               : clang::SourceLocation();
}

std::size_t Body::token_at(clang::SourceLocation location) const {
    const auto place = sources_.getDecomposedLoc(sources_.getFileLoc(location));
    require(place.first == file_, "the function is written in more than one file");
    const auto after = std::partition_point(
        lexed.tokens.begin(), lexed.tokens.end(),
        [&](const Token& token) { return token.text.data() <= text.data() + place.second; });
    return static_cast<std::size_t>(after - lexed.tokens.begin()) - 1;
}

Span Body::span_of(const clang::Stmt& node) const {
    const clang::CharSourceRange range = clang::Lexer::makeFileCharRange(
        clang::CharSourceRange::getTokenRange(node.getSourceRange()), sources_,
        context.getLangOpts());
    require(node.getBeginLoc().isFileID() && range.isValid(), "a macro writes it");
    const Span span{token_at(range.getBegin()), token_at(range.getEnd().getLocWithOffset(-1))};
    require(!has_directive(span), "the preprocessor chooses a part of it");
    return span;
}

unsigned Body::begin_of(std::size_t token) const {
    return static_cast<unsigned>(lexed.at(token).data() - text.data());
}

unsigned Body::end_of(std::size_t token) const {
    return begin_of(token) + static_cast<unsigned>(lexed.at(token).size());
}

bool Body::has_directive(Span span) const {
    return any_of(llvm::seq(span.first, span.last + 1),
                  [&](std::size_t i) { return lexed.tokens[i].is_in_directive; });
}

bool Body::has_macro(Span span) const {
    return any_of(llvm::seq(span.first, span.last + 1), [&](std::size_t i) {
        return macros_.count(lexed.at(i)) != 0 ||
               context.Idents.get(lexed.at(i)).hadMacroDefinition();
    });
}

bool Body::follows_statement(std::size_t token) const {
    while (token > 0 && lexed.tokens[token - 1].is_in_directive) {
        --token;
    }
    return is_any_of(lexed.at(token - 1), {";", "{", "}", ":"});
}

bool Body::is_named_by_macro(std::string_view name, Span span) const {
    std::set<std::string_view> seen;
    std::vector<std::string_view> waiting;
    for (std::size_t i = span.first; i <= span.last; ++i) {
        waiting.push_back(lexed.at(i));
    }
    while (!waiting.empty()) {
        const auto macro = macros_.find(waiting.back());
        waiting.pop_back();
        if (macro != macros_.end() && seen.insert(macro->first).second) {
            if (macro->second.count(name) != 0) {
                return true;
            }
            waiting.insert(waiting.end(), macro->second.begin(), macro->second.end());
        }
    }
    return false;
}

void Body::require_whole_statements(Span span) const {
    int depth = 0;
    for (std::size_t i = span.first; i <= span.last; ++i) {
        const std::string_view kind = lexed.at(i + 1);
        if (!lexed.tokens[i].starts_directive() ||
            is_any_of(kind, {"pragma", "error", "warning"})) {
            continue;
        }
        const bool opens = starts_with(kind, "if");
        require(follows_statement(i) && (opens || starts_with(kind, "el") || kind == "endif"),
                "the preprocessor may make other statements of this code");
        require(opens || depth > 0, "another configuration may declare the struct otherwise");
        depth += opens ? 1 : kind == "endif" ? -1 : 0;
    }
}

Span Body::scope_of(const clang::VarDecl& variable) const {
    const auto* declaration = find<clang::DeclStmt>(
        [&](const clang::DeclStmt& one) { return llvm::is_contained(one.decls(), &variable); });
    require(declaration != nullptr && variable.hasLocalStorage() &&
                variable.getType()->isRecordType() && !variable.hasAttr<clang::CleanupAttr>() &&
                llvm::isa<clang::CompoundStmt>(parent_of(*declaration)),
            "other code may share the struct");
    require(!variable.getDeclContext()->isDependentContext(), "it is in a template");
    require(variable.getLocation().isFileID(), "a macro declares the struct");
    const Span head{token_at(declaration->getBeginLoc()), token_at(variable.getLocation())};
    require(follows_statement(head.first) && !has_macro(head) && !has_directive(head) &&
                is_any_of(lexed.at(head.last + 1), {";", ",", "=", "{"}) &&
                has_its_own_name(variable.getType(), sources_),
            "another configuration may declare the struct otherwise");

    const Span scope{head.last + 1, token_at(parent_of(*declaration)->getEndLoc())};
    require_whole_statements(scope);
    const auto* hidden = find<clang::DeclRefExpr>([&](const clang::DeclRefExpr& use) {
        return use.getDecl() == &variable &&
               sources_.getSpellingLoc(use.getLocation()) != sources_.getFileLoc(use.getLocation());
    });
    require(hidden == nullptr && !is_named_by_macro(variable.getName(), scope),
            "a macro uses the struct");
    return scope;
}

std::vector<std::size_t> Body::mentions(const clang::VarDecl& variable, Span span) const {
    std::vector<std::size_t> found;
    for (std::size_t i = span.first; i <= span.last; ++i) {
        if (lexed.at(i) == std::string_view(variable.getName()) &&
            !is_any_of(lexed.at(i - 1), {".", "->", "::"})) {
            found.push_back(i);
        }
    }
    return found;
}

Access access_of(const clang::Expr* expr) {
    expr = expr == nullptr ? nullptr : expr->IgnoreParens();
    if (const auto* reference = llvm::dyn_cast_or_null<clang::DeclRefExpr>(expr)) {
        return {llvm::dyn_cast<clang::VarDecl>(reference->getDecl()), reference, ""};
    }
    const auto* member = llvm::dyn_cast_or_null<clang::MemberExpr>(expr);
    if (member == nullptr || member->isArrow()) {
        return {};
    }
    Access access = access_of(member->getBase());
    const std::string name = member->getMemberDecl()->getNameAsString();
    access.path += (access.path.empty() || name.empty() ? "" : ".") + name;
    return access;
}

const clang::Expr* target_of(const clang::Stmt& node) {
    if (const auto* plain = llvm::dyn_cast<clang::BinaryOperator>(&node)) {
        return plain->isAssignmentOp() ? plain->getLHS() : nullptr;
    }
    const auto* call = llvm::dyn_cast<clang::CXXOperatorCallExpr>(&node);
    return call != nullptr && call->getOperator() == clang::OO_Equal ? call->getArg(0) : nullptr;
}

}  // namespace rdmaflags::tool::lint
