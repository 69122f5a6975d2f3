// From clang's tree of one translation unit to what the checks say about it.
#pragma once

#include <functional>

#include "checks/conclusion.hpp"

namespace clang {
class ASTContext;
class Preprocessor;
}  // namespace clang

namespace rdmaflags::tool::lint {

/// It is called once, when the unit has been parsed without an error.
using Reader = std::function<FileReport(clang::ASTContext&)>;

/// Called before the parse starts, so that it can listen to the preprocessor.
Reader make_reader(clang::Preprocessor& preprocessor, const Catalog& catalog, const Checks& checks);

}  // namespace rdmaflags::tool::lint
