// Gives setters what else they must set for the library to read their members.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "link/accessors.hpp"

namespace rdmaflags::tool {

/// Adds the selector to each accessor that stores a member in `path`, unless that also stores the
/// selector's own member.
void select_members(std::vector<Accessor>& accessors, const std::string& path,
                    const Selector& selector);

/// Applies the table [structs]. A rule that names what this release lacks has no effect.
class StructRules {
public:
    StructRules(const Declarations& declarations, const Rules& rules, const Model& model);

    /// `c_struct` has its other accessors, and `tree` is its own.
    void apply(const MemberTree& tree, Struct& c_struct) const;

private:
    [[nodiscard]] std::optional<Selector> resolve(const SelectorRule& rule,
                                                  const Struct& c_struct) const;
    [[nodiscard]] bool is_skipped(const std::string& constant) const;
    void mark_members(const StructRule& rule, Struct& c_struct) const;
    void add_selectors(const StructRule& rule, const MemberTree& tree, Struct& c_struct) const;
    [[nodiscard]] std::optional<Accessor> action(const std::string& name, const SetterRule& rule,
                                                 const Struct& c_struct) const;

    const Declarations& declarations_;
    const Rules& rules_;
    const Model& model_;
    std::unordered_map<std::string_view, std::uint64_t> values_;
};

}  // namespace rdmaflags::tool
