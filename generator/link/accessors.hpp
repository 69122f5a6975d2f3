#pragma once

#include <vector>

#include "link/masks.hpp"

namespace rdmaflags::tool {

/// All that is known about one struct's members.
struct LinkedStruct {
    const Structure& decl;
    MemberTree tree;
    Mask mask;
    std::vector<Guard> guards;
    /// For each node of the tree, the sets that it carries.
    std::vector<SetRefs> carried;
};

/// Every member of a struct with a mask gets accessors. Of any other, only those that carry a set.
std::vector<Accessor> plan_accessors(const LinkedStruct& linked, const Rules& rules);

}  // namespace rdmaflags::tool
