// Turns proposals into edits, where clang's tree and the text show that they change nothing else.
#pragma once

#include "model/model.hpp"
#include "report/finding.hpp"

namespace clang {
class ASTContext;
}  // namespace clang

namespace rdmaflags::tool::lint {

/// The obstacle to shifting a number that is stored in a member.
inline constexpr const char* number_is_stored = "other code may read the value that is stored";

/// The real paths of the unit's files, without system headers.
Strings project_files(const clang::ASTContext& context);

/// Gives each finding that has a proposal its edits, or the obstacle to them.
void work_out_fixes(std::vector<Finding>& findings, clang::ASTContext& context, const Model& model);

}  // namespace rdmaflags::tool::lint
