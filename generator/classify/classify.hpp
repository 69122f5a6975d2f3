// Decides which enums and macros of an API are flag sets.
#pragma once

#include <vector>

#include "model/model.hpp"
#include "rules/rules.hpp"
#include "scan/declarations.hpp"

namespace rdmaflags::tool {

struct Classification {
    /// Without C++ names and releases. The width is that of their own C type.
    std::vector<Set> sets;
    /// Every other enum, and every other constant that looks like a bit.
    std::vector<Omission> skipped;
};

Classification classify(const FoundApi& api, const Rules& rules);

}  // namespace rdmaflags::tool
