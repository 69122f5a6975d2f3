// Works out a struct's field mask, and the members that each of its bits guards.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "link/member_tree.hpp"
#include "link/set_index.hpp"

namespace rdmaflags::tool {

struct Mask {
    Set* set = nullptr;
    /// Null if the mask is a call's parameter.
    const Variable* member = nullptr;
};

/// Whether its name or comment says that it is the mask of its struct's valid members.
bool is_mask_member(const Variable& member, const Rules& rules);

/// `travels_with_mask` says that some function takes the struct and then a mask.
Mask find_mask(const Structure& decl, bool travels_with_mask, const SetIndex& sets,
               const Rules& rules);

struct Guard {
    const Member* bit = nullptr;
    /// Positions in the member tree. Empty for a plain flag, and nothing if the bit is unlinked.
    std::optional<std::vector<std::size_t>> nodes;
};

/// One for each bit of the mask, lowest first.
std::vector<Guard> find_guards(const Structure& decl, const MemberTree& tree, const Mask& mask,
                               const Rules& rules);

}  // namespace rdmaflags::tool
