// `|=` becomes `=` where nothing can have written the member, in any configuration.
#include <clang/AST/StmtCXX.h>

#include "fix/body.hpp"

namespace rdmaflags::tool::lint {

std::vector<Edit> assign_first(const Body& body, const Finding& finding) {
    const clang::SourceLocation place = body.location_of(finding.remark);
    const auto* update = body.find<clang::BinaryOperator>([&](const clang::BinaryOperator& one) {
        return one.getBeginLoc() == place && one.getOpcode() == clang::BO_OrAssign;
    });
    require(update != nullptr && update->getOperatorLoc().isFileID(), "a macro writes it");
    const Access target = access_of(update->getLHS());
    require(target.variable != nullptr && !target.reference->refersToEnclosingVariableOrCapture(),
            "other code may share the struct");
    const Span before{body.scope_of(*target.variable).first, body.span_of(*update).last};
    require(body.lexed.at(before.first) != "=" && body.lexed.at(before.first) != "{" &&
                !body.has_directive(before),
            "another configuration may give it a value first");

    const std::size_t own = body.token_at(target.reference->getLocation());
    const std::string member = target.path.substr(0, target.path.find('.'));
    for (const std::size_t token : body.mentions(*target.variable, before)) {
        require(token == own ||
                    (body.lexed.at(token + 1) == "." && body.lexed.at(token + 2) != member &&
                     !body.has_macro({token + 2, token + 2})),
                "other code, or another configuration, may give it a value first");
    }
    const auto* repeater = body.find<clang::Stmt>([&](const clang::Stmt& node) {
        const bool is_loop =
            llvm::isa<clang::ForStmt, clang::WhileStmt, clang::DoStmt, clang::CXXForRangeStmt>(
                node);
        return (is_loop || llvm::isa<clang::LabelStmt>(node)) &&
               body.token_at(node.getBeginLoc()) >= before.first &&
               body.token_at(node.getBeginLoc()) <= own &&
               (!is_loop || body.token_at(node.getEndLoc()) >= own);
    });
    require(repeater == nullptr, "it may run more than once");

    const unsigned sign = body.begin_of(body.token_at(update->getOperatorLoc()));
    require(body.text.substr(sign, 2) == "|=", "it is not written as |=");
    return {{sign, sign + 1, ""}};
}

}  // namespace rdmaflags::tool::lint
