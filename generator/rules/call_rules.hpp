// What a rules file says about calls.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/call.hpp"
#include "rules/requirement_rules.hpp"

namespace rdmaflags::tool {

/// A member that a call reads, and the C name of the set that it takes there, if it carries
/// several.
struct ReadRule {
    std::string member;
    std::string set;
};

/// Every rule whose pattern matches a call applies to it.
struct CallRule {
    /// "file:line".
    std::string place;
    std::string name;
    /// By parameter.
    std::map<std::string, Direction> directions;
    /// Parameters' names.
    Strings altered;
    Strings inputs;
    std::string builder;
    std::vector<ReadRule> reads;
    std::vector<Unguarded> unguarded;
    std::vector<Ignored> ignored;
    /// A constant's C name.
    std::string no_answer;
    RequirementRules requirements;
    FailureHook on_failure;
};

}  // namespace rdmaflags::tool
