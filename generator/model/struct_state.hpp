// When a member of a struct counts as set. Getters, a call's rules and lint all go by this.
#pragma once

#include <string>
#include <vector>

#include "model/struct.hpp"

namespace rdmaflags::tool {

/// A bit of a field mask.
struct MaskBit {
    std::string c_name;
    /// The member that holds the mask. Empty if the mask is a call's parameter.
    std::string path;
    /// False for the mask of a struct within.
    bool is_in_own_mask = true;
};

/// A member is set if all of this holds.
struct WhenSet {
    /// The outermost comes first. Unless all are on, the member may not even be initialised.
    std::vector<MaskBit> bits;
    /// The member, if no bit speaks of it alone. Then it must not be zero. Otherwise empty.
    std::string nonzero;
};

/// Both parts are empty for a setter that a rule has named, unless a bit guards it.
WhenSet when_set(const Struct& c_struct, const Accessor& accessor);

}  // namespace rdmaflags::tool
