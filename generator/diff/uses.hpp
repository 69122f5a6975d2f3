#pragma once

#include <vector>

#include "diff/diff.hpp"
#include "support/files.hpp"

namespace rdmaflags::tool {

/// Adds to each change the places in the C and C++ files below the folder that name what it breaks.
/// It reads names and not types. Comments, hidden folders and generated headers don't count.
/// Gives each file or folder that it could not read, with the reason.
Strings find_uses(const fs::path& folder, const Model& old_model, std::vector<Change>& changes);

}  // namespace rdmaflags::tool
