// What a rules file says that calls require. Nothing in it is looked up yet.
#pragma once

#include <map>

#include "model/requirement.hpp"

namespace rdmaflags::tool {

/// The conditions of `stated` name their members as the file does, and only numbers have values.
struct RequirementRule {
    Requirement stated;
    /// In place of that: the C name of a call whose requirements also hold for this one.
    std::string like;
};
using RequirementRules = std::vector<RequirementRule>;

/// Its names are without their stems.
struct TransitionRowRule {
    Strings from;
    Strings to;
    Strings types;
    std::string variant;
    Strings needs;
    Strings allows;
};

struct TransitionsRule {
    /// Members of the call's first argument.
    std::string type;
    std::string state;
    /// Members of its struct.
    std::string old_state;
    std::string new_state;
    /// What the names of each kind start with in C.
    std::string state_stem;
    std::string type_stem;
    std::string bit_stem;
    std::vector<TransitionRowRule> rows;
};

/// The tables that stand beside [calls], each by the C name of a call.
struct RequirementTables {
    std::map<std::string, TransitionsRule> transitions;
    std::map<std::string, Strings> requested_by;
    std::map<std::string, Strings> reads_in_part;
};

}  // namespace rdmaflags::tool
