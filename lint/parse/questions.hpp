// Records the enumerators that the preprocessor is asked about.
#pragma once

#include <clang/Lex/Preprocessor.h>

#include "parse/unit.hpp"

namespace rdmaflags::tool::lint {

/// Listens to each condition. The preprocessor owns it.
class Questions : public clang::PPCallbacks {
public:
    explicit Questions(clang::Preprocessor& preprocessor) : preprocessor_(preprocessor) {}

    /// For when the unit has been parsed, and it is known which names are enumerators.
    void add_to(Unit& unit) const;

    void Ifdef(clang::SourceLocation /*directive*/, const clang::Token& name,
               const clang::MacroDefinition& /*macro*/) override {
        ask(*name.getIdentifierInfo(), name.getLocation());
    }
    void Ifndef(clang::SourceLocation /*directive*/, const clang::Token& name,
                const clang::MacroDefinition& /*macro*/) override {
        ask(*name.getIdentifierInfo(), name.getLocation());
    }
    void If(clang::SourceLocation directive, clang::SourceRange condition,
            ConditionValueKind value) override;
    void Elif(clang::SourceLocation directive, clang::SourceRange condition,
              ConditionValueKind value, clang::SourceLocation /*start*/) override {
        If(directive, condition, value);
    }

private:
    void ask(const clang::IdentifierInfo& name, clang::SourceLocation location);

    clang::Preprocessor& preprocessor_;
    /// Those that were no macro.
    std::vector<std::pair<const clang::IdentifierInfo*, clang::SourceLocation>> asked_;
};

}  // namespace rdmaflags::tool::lint
