#pragma once

#include <vector>

#include "classify/drafts.hpp"

namespace rdmaflags::tool {

/// Groups the macros that are in no set yet into families. Needs the enums' sets, which a family
/// may continue.
void classify_macros(const std::vector<Constant>& macros, Drafts& drafts);

}  // namespace rdmaflags::tool
