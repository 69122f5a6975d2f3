#pragma once

#include <vector>

#include "link/masks.hpp"

namespace rdmaflags::tool {

/// The field mask of an unnamed struct within another. Positions are in the outer struct's tree.
struct InnerMask {
    std::size_t holder = 0;
    std::size_t member = 0;
    std::vector<Guard> guards;
};

/// All that is known about one struct's members.
struct LinkedStruct {
    const Structure& decl;
    MemberTree tree;
    Mask mask;
    std::vector<Guard> guards;
    /// For each node of the tree, the sets that it carries.
    std::vector<SetRefs> carried;
    /// Each before those within it.
    std::vector<InnerMask> inner_masks{};
    /// The bits that guard a member of a named struct within it, with that member's path.
    std::vector<std::pair<const Member*, std::string>> deep_guards{};
};

/// For a builder, every member gets accessors. Otherwise only those that carry a set do.
std::vector<Accessor> plan_accessors(const LinkedStruct& linked, bool for_builder,
                                     const Rules& rules);

}  // namespace rdmaflags::tool
