// Starting clang: the part of its API that changes between releases, and where its headers are.
#pragma once

#include <clang/Frontend/CompilerInstance.h>

#include <memory>

#include "support/text.hpp"

namespace rdmaflags::tool::lint {

/// What clang's driver makes of the arguments, which don't begin with a program's name. Null if it
/// can make nothing of them. clang's own headers and gcc's omp.h are on the include path.
std::shared_ptr<clang::CompilerInvocation> make_invocation(const Strings& arguments,
                                                           clang::DiagnosticConsumer& errors);

/// Ready for ExecuteAction. `errors` must outlive it.
std::unique_ptr<clang::CompilerInstance> make_compiler(
    std::shared_ptr<clang::CompilerInvocation> invocation, clang::DiagnosticConsumer& errors);

}  // namespace rdmaflags::tool::lint
