// From a build's command, which may be for gcc or nvcc, to arguments for clang.
#pragma once

#include "run/commands.hpp"

namespace rdmaflags::tool::lint {

/// Keeps only the options that change how a file is read. So nothing is written, no plugin is
/// loaded, and no option of another compiler gets in the way. `more` are kept as they are.
Strings clang_arguments(const Command& command, const Strings& more);

/// For a scan that is to find the headers that the commands find: their folders, the first one's
/// macros, and `more`.
Strings scan_arguments(const std::vector<Command>& commands, const Strings& more);

}  // namespace rdmaflags::tool::lint
