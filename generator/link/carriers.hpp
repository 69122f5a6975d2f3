// Works out which set an integer carries.
#pragma once

#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "link/set_index.hpp"
#include "scan/declarations.hpp"

namespace rdmaflags::tool {

struct Integer {
    /// "struct::member", "function(parameter)" or "function()".
    std::string place;
    /// The struct or function.
    const std::string& owner;
    const Variable& variable;
    /// The mask of its struct, whose bits a comment names without meaning that it carries them.
    const Set* owner_mask = nullptr;
    /// For a member, all that is declared beside it.
    const std::vector<Variable>* siblings = nullptr;
    /// For a parameter or a result, the names of all the API's calls.
    const std::unordered_set<std::string_view>* calls = nullptr;
};

/// The sets that it carries, by a rule, its type, its comment or its name, in that order.
/// Nothing if there is no telling. An empty list if a rule says that it carries none.
std::optional<std::vector<Set*>> carried_sets(const Integer& integer, const SetIndex& sets,
                                              const Rules& rules);

/// Whether its name suggests a set, so that finding none is worth a report.
bool is_likely_carrier(const Variable& variable);
Omission unlinked_carrier(const Integer& integer, const Rules& rules);

SetRefs refs_to(const std::optional<std::vector<Set*>>& sets);

}  // namespace rdmaflags::tool
