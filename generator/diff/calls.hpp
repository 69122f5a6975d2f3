#pragma once

#include <vector>

#include "diff/diff.hpp"

namespace rdmaflags::tool {

/// Adds the calls that were added, removed or changed. An API of a model of format 1 has none to
/// compare.
void diff_calls(const Model& before, const Model& after, std::vector<Change>& changes);

}  // namespace rdmaflags::tool
