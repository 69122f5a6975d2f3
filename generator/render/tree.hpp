// Generated files, and the folder that they go into.
#pragma once

#include <map>
#include <string>

#include "support/files.hpp"
#include "support/text.hpp"

namespace rdmaflags::tool {

/// Each file's text, by its path below the output folder.
using Tree = std::map<std::string, std::string>;

void remove_apis(Tree& tree, const Strings& apis);

struct Differences {
    /// Missing, or with other text.
    Strings outdated;
    /// Written by an earlier run, and not in the tree.
    Strings obsolete;
};

Differences compare(const Tree& tree, const fs::path& folder);

/// Makes the folder match the tree, and touches no file that already does. `beside` holds files to
/// be written with it, such as a depfile, by their own paths. If a write fails, nothing changes.
Differences update(const Tree& tree, const fs::path& folder, const Tree& beside);

}  // namespace rdmaflags::tool
