#pragma once

#include "support/text.hpp"

namespace rdmaflags::tool {

/// Replaces this process with rdmaflags-lint. That is a program of its own, since it links clang's
/// C++ libraries, which no other command needs.
[[noreturn]] void run_lint(Strings arguments);

}  // namespace rdmaflags::tool
