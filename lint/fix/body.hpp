// A function as clang read it, and as it is written. The tree shows one configuration, and the
// tokens show all. What can't be shown fails, with the obstacle as its text.
#pragma once

#include <clang/AST/ASTContext.h>
#include <clang/AST/ExprCXX.h>
#include <clang/AST/ParentMap.h>

#include <set>

#include "model/model.hpp"
#include "report/finding.hpp"
#include "source/lexing.hpp"

namespace rdmaflags::tool::lint {

void require(bool holds, const char* obstacle);

/// For each macro of the project, in any branch, the names in it that are not its parameters.
using Macros = std::map<std::string_view, std::set<std::string_view>>;

/// Tokens, by their indices. It includes the last.
struct Span {
    std::size_t first = 0;
    std::size_t last = 0;
};

class Body {
public:
    Body(clang::ASTContext& ast, const clang::FunctionDecl& function, clang::FileID id,
         const Lexed& tokens, const Macros& macros);

    /// The first node of that type for which the predicate holds, or null.
    template <class Node, class Predicate>
    [[nodiscard]] const Node* find(Predicate holds) const {
        for (const clang::Stmt* statement : nodes) {
            if (const auto* node = llvm::dyn_cast<Node>(statement); node && holds(*node)) {
                return node;
            }
        }
        return nullptr;
    }

    /// Above any brackets and implicit steps.
    [[nodiscard]] const clang::Stmt* user_of(const clang::Stmt& node) const;
    [[nodiscard]] const clang::Stmt* parent_of(const clang::Stmt& node) const;
    /// Whether its value is not used.
    [[nodiscard]] bool is_statement(const clang::Expr& expr) const;

    /// Invalid in another file.
    [[nodiscard]] clang::SourceLocation location_of(const Remark& remark) const;
    /// The token that is written there, or the macro that writes it.
    [[nodiscard]] std::size_t token_at(clang::SourceLocation location) const;
    /// It must be written out, with no directive in it.
    [[nodiscard]] Span span_of(const clang::Stmt& node) const;
    [[nodiscard]] unsigned begin_of(std::size_t token) const;
    [[nodiscard]] unsigned end_of(std::size_t token) const;
    [[nodiscard]] bool has_directive(Span span) const;
    [[nodiscard]] bool has_macro(Span span) const;
    /// Whether a statement ends before it, in every configuration.
    [[nodiscard]] bool follows_statement(std::size_t token) const;

    /// From its name to its block's end. It must be a plain local struct in every configuration,
    /// which no macro names.
    [[nodiscard]] Span scope_of(const clang::VarDecl& variable) const;
    /// The tokens that may be that variable.
    [[nodiscard]] std::vector<std::size_t> mentions(const clang::VarDecl& variable,
                                                    Span span) const;

    clang::ASTContext& context;
    std::string_view text;
    const Lexed& lexed;
    /// Each before those in it.
    std::vector<const clang::Stmt*> nodes;

private:
    [[nodiscard]] bool is_named_by_macro(std::string_view name, Span span) const;
    void require_whole_statements(Span span) const;

    const clang::SourceManager& sources_;
    clang::FileID file_;
    const Macros& macros_;
    clang::ParentMap parents_;
};

/// A variable, or a member of it that is reached by dots.
struct Access {
    const clang::VarDecl* variable = nullptr;
    const clang::DeclRefExpr* reference = nullptr;
    /// "", or "member" or "member.inner".
    std::string path;
};

/// Its variable is null for any other expression.
Access access_of(const clang::Expr* expr);
/// The left side, if it is an assignment of any kind.
const clang::Expr* target_of(const clang::Stmt& node);

/// One for each kind of proposal.
std::vector<Edit> add_bit(const Body& body, const Finding& finding, const Model& model);
std::vector<Edit> assign_first(const Body& body, const Finding& finding);
std::vector<Edit> shift_number(const Body& body, const Finding& finding);

}  // namespace rdmaflags::tool::lint
