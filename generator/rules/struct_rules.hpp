// The table [structs] of a rules file. docs/builders.md describes it.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "support/text.hpp"

namespace rdmaflags::tool {

/// "member", "member(CONSTANT)" or "member(*)".
struct SelectorRule {
    std::string path;
    std::string constant;
};
using SelectorRules = std::vector<SelectorRule>;

struct SetterRule {
    /// One for each parameter.
    Strings members;
    SelectorRules selectors;
    /// "file:line".
    std::string place;
};

/// The struct has a builder.
struct StructRule {
    /// By the path of a member, or of what holds several. The longest that fits a member counts.
    std::map<std::string, SelectorRules> selectors;
    /// By the setter's name.
    std::map<std::string, SetterRule> setters;
};

}  // namespace rdmaflags::tool
