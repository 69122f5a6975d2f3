// C++ names. Each depends on its own C name, its set's C name and the rules, so that an
// upgrade renames nothing. Siblings count only where two would have one name.
#pragma once

#include <string>

#include "model/model.hpp"
#include "rules/rules.hpp"
#include "scan/declarations.hpp"
#include "support/words.hpp"

namespace rdmaflags::tool {

/// Names the enum, the set and the members of each of an API's sets.
void name_sets(std::vector<Set>& sets, const std::vector<Structure>& structures,
               const Rules& rules);

/// The words of a member's C name that are left when its set's stem is gone.
Words own_words(const std::string& c_name, const Set& set, const Rules& rules);

std::string struct_name(const std::string& c_name, const Rules& rules);
/// From a member's path, or a bit's words joined by underscores.
std::string accessor_name(const std::string& c_struct, std::string path, const Rules& rules);

}  // namespace rdmaflags::tool
