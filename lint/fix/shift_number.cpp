// A bit's number is shifted where only the truth of its test is used, so that no other code can
// depend on the value that it had.
#include <fmt/format.h>

#include "fix/body.hpp"
#include "fix/edits.hpp"

namespace rdmaflags::tool::lint {
namespace {

bool is_only_tested(const Body& body, const clang::Expr& expr) {
    const clang::Stmt* parent = body.parent_of(expr);
    if (llvm::isa<clang::ParenExpr, clang::CastExpr>(parent)) {
        const auto& outer = llvm::cast<clang::Expr>(*parent);
        return outer.getType()->isBooleanType() ||
               (llvm::isa<clang::ParenExpr>(outer) && is_only_tested(body, outer));
    }
    if (const auto* unary = llvm::dyn_cast<clang::UnaryOperator>(parent)) {
        return unary->getOpcode() == clang::UO_LNot;
    }
    if (const auto* binary = llvm::dyn_cast<clang::BinaryOperator>(parent)) {
        return binary->isLogicalOp();
    }
    const auto* branch = llvm::dyn_cast<clang::IfStmt>(parent);
    const auto* loop = llvm::dyn_cast<clang::WhileStmt>(parent);
    const auto* choice = llvm::dyn_cast<clang::ConditionalOperator>(parent);
    return (branch != nullptr && branch->getCond() == &expr) ||
           (loop != nullptr && loop->getCond() == &expr) ||
           (choice != nullptr && choice->getCond() == &expr);
}

bool is_stored(const Body& body, const clang::Stmt& value) {
    const clang::Stmt* user = body.user_of(value);
    const auto* binary = llvm::dyn_cast<clang::BinaryOperator>(user);
    if (binary != nullptr && binary->getOpcode() == clang::BO_Or) {
        return is_stored(body, *binary);
    }
    return llvm::isa<clang::InitListExpr, clang::DesignatedInitExpr>(user) ||
           llvm::isa_and_nonnull<clang::MemberExpr>(target_of(*user));
}

const clang::Expr* other_operand(const clang::BinaryOperator& binary, const clang::Expr& one) {
    const clang::Expr* left = binary.getLHS()->IgnoreParenImpCasts();
    return left == &one ? binary.getRHS()->IgnoreParenImpCasts() : left;
}

}  // namespace

std::vector<Edit> shift_number(const Body& body, const Finding& finding) {
    const clang::SourceLocation place = body.location_of(finding.remark);
    const auto* number = body.find<clang::DeclRefExpr>(
        [&](const clang::DeclRefExpr& one) { return one.getBeginLoc() == place; });
    require(number != nullptr, "a macro writes it");
    require(number->getDecl()->getNameAsString() == finding.proposal.constant,
            "a variable holds the number");
    require(!is_stored(body, *number), number_is_stored);

    const char* const is_kept = "other code may depend on the value";
    const auto* user = llvm::dyn_cast<clang::BinaryOperator>(body.user_of(*number));
    if (user != nullptr && user->isEqualityOp()) {
        user = llvm::dyn_cast<clang::BinaryOperator>(other_operand(*user, *number));
    }
    require(user != nullptr && user->getOpcode() == clang::BO_And, is_kept);
    require(!user->isInstantiationDependent(), "it is in a template");
    const auto as_number = [&](const clang::Expr* expr) {
        const auto* name = llvm::dyn_cast<clang::DeclRefExpr>(expr->IgnoreParenImpCasts());
        return name != nullptr && name->getDecl() == number->getDecl() ? name : nullptr;
    };
    std::vector<const clang::Expr*> numbers = {as_number(user->getLHS()) != nullptr
                                                   ? as_number(user->getLHS())
                                                   : as_number(user->getRHS())};
    require(numbers.front() != nullptr, is_kept);

    const clang::Expr* test = user;
    if (const auto* comparison = llvm::dyn_cast<clang::BinaryOperator>(body.user_of(*user));
        comparison != nullptr && comparison->isEqualityOp()) {
        const clang::Expr* other = other_operand(*comparison, *user);
        const auto* literal = llvm::dyn_cast<clang::IntegerLiteral>(other);
        if (as_number(other) != nullptr) {
            numbers.push_back(other);
        } else {
            require(
                literal != nullptr && literal->getValue() == 0 && literal->getLocation().isFileID(),
                is_kept);
        }
        test = comparison;
    } else {
        require(is_only_tested(body, *user), is_kept);
    }

    Span statement = body.span_of(*test);
    while (!is_any_of(body.lexed.at(statement.first - 1), {";", "{", "}"})) {
        --statement.first;
    }
    while (!is_any_of(body.lexed.at(statement.last + 1), {";", "{", "}", ""})) {
        ++statement.last;
    }
    require(!body.has_directive(statement), "the preprocessor chooses a part of it");
    std::vector<Edit> edits;
    for (const clang::Expr* one : numbers) {
        const Span span = body.span_of(*one);
        edits.push_back({body.begin_of(span.first), body.end_of(span.last),
                         fmt::format("(1ULL << {})", finding.proposal.constant)});
    }
    return edits;
}

}  // namespace rdmaflags::tool::lint
