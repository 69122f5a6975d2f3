// Where things are below a prefix.
#pragma once

#include <vector>

#include "support/files.hpp"
#include "support/text.hpp"

namespace rdmaflags::tool {

/// The subfolders that are named after the target machine, such as x86_64-linux-gnu. That is this
/// machine, unless clang's arguments choose another.
std::vector<fs::path> machine_folders(const fs::path& folder, const Strings& clang_arguments);

/// include/MACHINE and include, as absolute paths, in the order in which a compiler searches them.
std::vector<fs::path> include_folders(const fs::path& prefix, const Strings& clang_arguments);

}  // namespace rdmaflags::tool
