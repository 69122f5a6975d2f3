// A bit is set beside its member's store, in a struct that only the reported call can see.
#include <clang/Basic/SourceManager.h>
#include <fmt/format.h>

#include "fix/body.hpp"

namespace rdmaflags::tool::lint {
namespace {

using Paths = std::set<std::string>;

std::string outermost(const std::string& path) { return path.substr(0, path.find('.')); }

/// Whether every part of the member is stored. One arm of a union is enough.
bool is_filled(const std::string& path, clang::QualType type, const Paths& stored) {
    const clang::RecordDecl* record = type->getAsRecordDecl();
    if (stored.count(path) != 0 || record == nullptr) {
        return stored.count(path) != 0;
    }
    const auto has_part = [&](const clang::FieldDecl* field) {
        const std::string name = field->getNameAsString();
        return is_filled(name.empty() ? path : path + '.' + name, field->getType(), stored);
    };
    return record->isUnion() ? llvm::any_of(record->fields(), has_part)
                             : llvm::all_of(record->fields(), has_part);
}

bool is_written_out(const clang::Stmt* value) {
    const auto* list = llvm::dyn_cast_or_null<clang::InitListExpr>(value);
    return list != nullptr ? list->getNumInits() != 0 && llvm::all_of(list->inits(), is_written_out)
                           : value != nullptr && !llvm::isa<clang::ImplicitValueInitExpr>(value);
}

class BitAdder {
public:
    BitAdder(const Body& body, const Proposal& proposal, const clang::VarDecl& variable,
             const Model& model)
        : body_(body), proposal_(proposal), variable_(variable) {
        const Span scope = body.scope_of(variable);
        find_call(model);
        require_no_other_reader(scope);
        for (const Struct& c_struct : model.structs) {
            for (const Accessor& accessor : c_struct.accessors) {
                for (const Slot& slot : accessor.slots) {
                    if (accessor.bit == proposal.constant) {
                        guarded_.insert(outermost(slot.path));
                    }
                }
            }
        }
    }

    /// After the store, or after the last of its neighbours that the bit must wait for.
    [[nodiscard]] Edit after(const clang::Expr& store) const {
        require(body_.is_statement(store), "the store is a part of a larger expression");
        const auto* block = llvm::dyn_cast<clang::CompoundStmt>(body_.parent_of(store));
        const std::vector<const clang::Expr*> run =
            block != nullptr ? neighbours(store, *block) : std::vector{&store};
        Paths stored;
        for (const clang::Expr* one : run) {
            if (variable_.hasInit() || !llvm::isa<clang::CompoundAssignOperator>(one)) {
                stored.insert(access_of(target_of(*one)).path);
            }
        }
        require_filled(stored);

        const Span last = body_.span_of(*run.back());
        const Span all{body_.span_of(*run.front()).first, last.last + 1};
        const auto* entrance = body_.find<clang::Stmt>([&](const clang::Stmt& node) {
            return llvm::isa<clang::LabelStmt, clang::SwitchCase>(node) &&
                   is_between(body_.token_at(node.getBeginLoc()), all.first, all.last);
        });
        require(body_.lexed.at(all.last) == ";" && !body_.has_directive(all) &&
                    entrance == nullptr && (block == nullptr || body_.follows_statement(all.first)),
                "the bit could be set where the member is not");
        require_kept_from(all.last);

        const std::string added = fmt::format("{}.{} |= {};", variable_.getNameAsString(),
                                              proposal_.member, proposal_.constant);
        const unsigned begin = body_.begin_of(last.first);
        const unsigned end = body_.end_of(all.last);
        if (block == nullptr) {
            return {begin, end,
                    fmt::format("{{ {} {} }}", body_.text.substr(begin, end - begin), added)};
        }
        return on_next_line({last.first, all.last}, added);
    }

    [[nodiscard]] Edit in_initializer(const clang::InitListExpr& list) const {
        const Span span = body_.span_of(list);
        const clang::Expr* mask = nullptr;
        Paths stored;
        unsigned index = 0;
        for (const clang::FieldDecl* field : variable_.getType()->getAsRecordDecl()->fields()) {
            const clang::Expr* value = index < list.getNumInits() ? list.getInit(index) : nullptr;
            if (is_written_out(value)) {
                stored.insert(field->getNameAsString());
                mask = field->getName() == proposal_.member ? value->IgnoreImpCasts() : mask;
            }
            index += field->isBitField() && field->getName().empty() ? 0U : 1U;
        }
        const auto* binary = llvm::dyn_cast_or_null<clang::BinaryOperator>(mask);
        require(llvm::isa_and_nonnull<clang::DeclRefExpr, clang::IntegerLiteral, clang::ParenExpr>(
                    mask) ||
                    (binary != nullptr && binary->getOpcode() == clang::BO_Or),
                "the initialiser has no list of bits to add to");
        require(mask->isEvaluatable(body_.context) && !body_.has_macro(body_.span_of(*mask)),
                "the mask is not made of plain constants");
        require_filled(stored);
        require_kept_from(span.last);
        const unsigned end = body_.end_of(body_.span_of(*mask).last);
        return {end, end, " | " + proposal_.constant};
    }

private:
    static bool is_between(std::size_t token, std::size_t before, std::size_t after) {
        return token > before && token < after;
    }

    void find_call(const Model& model) {
        const clang::SourceManager& sources = body_.context.getSourceManager();
        const clang::SourceLocation place = body_.location_of(proposal_.call);
        call_ = body_.find<clang::CallExpr>([&](const clang::CallExpr& call) {
            const clang::FunctionDecl* callee = call.getDirectCallee();
            return sources.getSpellingLoc(call.getBeginLoc()) == place && callee != nullptr &&
                   any_of(model.calls,
                          [&](const Call& one) { return one.c_name == callee->getNameAsString(); });
        });
        require(call_ != nullptr, "the struct gets to the call through other code");
        call_token_ = body_.token_at(place);
    }

    /// The variable itself, if the argument is its address.
    [[nodiscard]] const clang::DeclRefExpr* addressed_in(const clang::Expr* argument) const {
        const auto* address = llvm::dyn_cast<clang::UnaryOperator>(argument->IgnoreParenCasts());
        const Access access = address != nullptr && address->getOpcode() == clang::UO_AddrOf
                                  ? access_of(address->getSubExpr())
                                  : Access{};
        return access.variable == &variable_ && access.path.empty() ? access.reference : nullptr;
    }

    /// The variable, if the node writes its mask and lets nothing read it.
    [[nodiscard]] const clang::DeclRefExpr* written_by(const clang::Stmt& node) const {
        if (const auto* call = llvm::dyn_cast<clang::CallExpr>(&node);
            call != nullptr && call->getDirectCallee() != nullptr && call->getNumArgs() != 0 &&
            is_any_of(call->getDirectCallee()->getNameAsString(), {"memset", "bzero"})) {
            return body_.is_statement(*call) ? addressed_in(call->getArg(0)) : nullptr;
        }
        if (const auto* update = llvm::dyn_cast<clang::CompoundAssignOperator>(&node);
            update != nullptr && update->getOpcode() != clang::BO_OrAssign &&
            update->getOpcode() != clang::BO_AndAssign) {
            return nullptr;
        }
        const Access target = access_of(target_of(node));
        return target.variable == &variable_ &&
                       (target.path.empty() || target.path == proposal_.member) &&
                       body_.is_statement(llvm::cast<clang::Expr>(node))
                   ? target.reference
                   : nullptr;
    }

    /// Each mention counts, also one that this configuration leaves out.
    void require_no_other_reader(Span scope) {
        std::set<std::size_t> harmless;
        for (const clang::Expr* argument : call_->arguments()) {
            if (const clang::DeclRefExpr* use = addressed_in(argument)) {
                require(!use->refersToEnclosingVariableOrCapture(), "a lambda captures the struct");
                harmless.insert(body_.token_at(use->getLocation()));
            }
        }
        require(harmless.size() == 1, "the struct gets to the call through other code");
        for (const clang::Stmt* node : body_.nodes) {
            const clang::DeclRefExpr* use = written_by(*node);
            if (use != nullptr && use->getLocation().isFileID()) {
                harmless.insert(body_.token_at(use->getLocation()));
                if (!llvm::isa<clang::CompoundAssignOperator>(node)) {
                    resets_.insert(body_.token_at(use->getLocation()));
                }
            }
        }
        const Lexed& lexed = body_.lexed;
        for (const std::size_t token : body_.mentions(variable_, scope)) {
            const bool is_other_member = lexed.at(token + 1) == "." &&
                                         lexed.at(token + 2) != proposal_.member &&
                                         !body_.has_macro({token + 2, token + 2});
            const bool is_size = lexed.at(token - (lexed.at(token - 1) == "(" ? 2 : 1)) == "sizeof";
            require(is_other_member || is_size || harmless.count(token) != 0,
                    "other code, or another configuration, could see the bit too");
        }
    }

    /// The store, and those in its block that fill what the bit guards or assign the mask later.
    [[nodiscard]] std::vector<const clang::Expr*> neighbours(
        const clang::Expr& store, const clang::CompoundStmt& block) const {
        const std::size_t start = body_.token_at(store.getBeginLoc());
        std::vector<const clang::Expr*> run;
        for (const clang::Stmt* statement : block.body()) {
            const auto* expr = llvm::dyn_cast<clang::Expr>(statement);
            expr = expr == nullptr ? nullptr : expr->IgnoreImplicit();
            const Access target = access_of(expr == nullptr ? nullptr : target_of(*expr));
            if (target.variable != &variable_) {
                continue;
            }
            const std::size_t token = body_.token_at(expr->getBeginLoc());
            if (!is_between(call_token_, start, token) &&
                (expr == &store || guarded_.count(outermost(target.path)) != 0 ||
                 (target.path == proposal_.member && token > start && resets_.count(token) != 0))) {
                run.push_back(expr);
            }
        }
        return run;
    }

    /// The bit would make the library read all that it guards.
    void require_filled(const Paths& stored) const {
        bool guards_some = false;
        for (const clang::Decl* decl : variable_.getType()->getAsRecordDecl()->decls()) {
            const auto* member = llvm::dyn_cast<clang::ValueDecl>(decl);
            if (member != nullptr && guarded_.count(member->getNameAsString()) != 0) {
                guards_some = true;
                require(is_filled(member->getNameAsString(), member->getType(), stored),
                        "the bit guards more than is stored here");
            }
        }
        require(guards_some, "the struct is a part of another");
    }

    void require_kept_from(std::size_t token) const {
        require(!any_of(resets_,
                        [&](std::size_t reset) { return is_between(reset, token, call_token_); }),
                "the mask is assigned later, in another block");
    }

    /// A comment after the statement stays with it.
    [[nodiscard]] Edit on_next_line(Span statement, const std::string& added) const {
        const std::string_view text = body_.text;
        const unsigned begin = body_.begin_of(statement.first);
        const unsigned end = body_.end_of(statement.last);
        const std::string_view rest = text.substr(end, text.find_first_of("\r\n", end) - end);
        const std::string_view before = text.substr(0, begin).substr(text.rfind('\n', begin) + 1);
        const auto line_end = static_cast<unsigned>(end + rest.size());
        const bool is_in_comment = any_of(body_.lexed.comments, [&](std::string_view comment) {
            return comment.data() < text.data() + line_end &&
                   comment.data() + comment.size() > text.data() + line_end + 1;
        });
        if (!trim(before).empty() || !body_.lexed.tokens[statement.last + 1].starts_line ||
            is_in_comment) {
            return {end, end, ' ' + added};
        }
        return {line_end, line_end,
                fmt::format("{}{}{}", text[line_end] == '\r' ? "\r\n" : "\n", before, added)};
    }

    const Body& body_;
    const Proposal& proposal_;
    const clang::VarDecl& variable_;
    const clang::CallExpr* call_ = nullptr;
    std::size_t call_token_ = 0;
    /// The outermost members that the bit guards.
    Paths guarded_;
    /// Where the mask gets a whole new value.
    std::set<std::size_t> resets_;
};

}  // namespace

std::vector<Edit> add_bit(const Body& body, const Finding& finding, const Model& model) {
    const clang::SourceLocation place = body.location_of(finding.remark);
    const auto* store = body.find<clang::Expr>([&](const clang::Expr& expr) {
        return expr.getBeginLoc() == place && target_of(expr) != nullptr;
    });
    if (store != nullptr) {
        const Access target = access_of(target_of(*store));
        require(target.variable != nullptr, "other code may share the struct");
        require(!target.reference->refersToEnclosingVariableOrCapture(),
                "a lambda captures the struct");
        return {BitAdder(body, finding.proposal, *target.variable, model).after(*store)};
    }
    const std::size_t token = body.token_at(place);
    const auto* list = body.find<clang::InitListExpr>([&](const clang::InitListExpr& one) {
        return one.getBeginLoc().isValid() && one.getEndLoc().isValid() &&
               body.token_at(one.getBeginLoc()) <= token && token <= body.token_at(one.getEndLoc());
    });
    const auto* declaration =
        llvm::dyn_cast_or_null<clang::DeclStmt>(list != nullptr ? body.parent_of(*list) : nullptr);
    require(declaration != nullptr && declaration->isSingleDecl(),
            "the store is not a plain assignment");
    const auto& variable = llvm::cast<clang::VarDecl>(*declaration->getSingleDecl());
    return {BitAdder(body, finding.proposal, variable, model).in_initializer(*list)};
}

}  // namespace rdmaflags::tool::lint
