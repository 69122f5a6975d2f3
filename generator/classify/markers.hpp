// Markers sit among a set's flags, and move between releases.
#pragma once

#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "rules/rules.hpp"
#include "scan/declarations.hpp"

namespace rdmaflags::tool {

bool has_marker_name(const std::string& name);
/// Whether its name, or its name and value, may be those of a marker.
bool is_marker_like(const Constant& constant);

class Markers {
public:
    Markers(const std::vector<const Constant*>& members, bool bit_numbers, const Rules& rules);

    /// Why one of those constants is not a member of the set, or nothing if it is one.
    [[nodiscard]] std::optional<std::string> why_not_member(const Constant& constant) const;

private:
    [[nodiscard]] bool is_kept(const Constant& constant) const;

    bool bit_numbers_;
    const Rules& rules_;
    std::unordered_set<std::string> end_markers_;
    std::uint64_t bits_ = 0;
    bool has_shifts_ = false;
};

}  // namespace rdmaflags::tool
