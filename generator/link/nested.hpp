// Gives a builder setters for the members of the structs that it holds.
#pragma once

#include <vector>

#include "model/struct.hpp"
#include "rules/rules.hpp"

namespace rdmaflags::tool {

/// The accessors of `inner`, as those of `outer`, whose accessor `holder` stores the whole of it.
/// Each sets what `holder` does, and then what it did in `inner`.
std::vector<Accessor> nested_accessors(const Struct& outer, const Accessor& holder,
                                       const Struct& inner, const Rules& rules);

}  // namespace rdmaflags::tool
