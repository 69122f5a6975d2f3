// One quick walk over the project's code, which finds the functions that are worth lowering. Most
// touch nothing of the model, and cost no more than this.
#pragma once

#include <unordered_map>

#include "parse/unit.hpp"

namespace rdmaflags::tool::lint {

class Survey {
public:
    /// Puts those functions into the unit's `waiting`, and each operator on a flag into its
    /// program.
    explicit Survey(Unit& unit);

    /// The callee's definition, if it is one that lint follows.
    const clang::FunctionDecl* helper_of(const clang::FunctionDecl* callee,
                                         llvm::ArrayRef<const clang::Expr*> arguments = {});
    /// Whether it may write what it was not given. It is null for a call through a pointer.
    [[nodiscard]] bool is_barrier(const clang::FunctionDecl* callee) const;

private:
    struct Traits {
        /// Whether it names a flag, a struct or a call of the model.
        bool touches = false;
        /// Whether it does, or one of the functions that it calls.
        bool reaches = false;
        /// Whether it passes an integer parameter on to a function of another file.
        bool forwards = false;
        bool is_barrier = false;
        /// In nodes of clang's tree.
        unsigned size = 0;
        std::vector<const clang::FunctionDecl*> callees;
    };
    /// What an expression is made of.
    enum class Made { OfOther, OfLiterals, WithFlag };

    void look_at(const clang::Decl* decl);
    void look_at_function(const clang::FunctionDecl& function);
    Made walk(const clang::Stmt* statement, Traits& traits, Operation::Use use = {});
    void note_call(const clang::CallExpr& call, Traits& traits);
    /// Hands a trait on to each caller.
    void spread(bool Traits::*trait);

    Unit& unit_;
    std::unordered_map<const clang::FunctionDecl*, Traits> traits_;
    /// In the order of the text.
    std::vector<const clang::FunctionDecl*> functions_;
};

}  // namespace rdmaflags::tool::lint
