// The table [structs] of a rules file. docs/rules.md describes it.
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
    /// Choices that it makes unless another has been made.
    SelectorRules defaults;
    /// Why it is deprecated. Empty if it is not.
    std::string deprecation;
    /// "file:line".
    std::string place;
};

/// Each member of the struct has accessors.
struct StructRule {
    bool has_builder = true;
    /// By the path of a member, or of what holds several. The longest that fits a member counts.
    std::map<std::string, SelectorRules> selectors;
    /// By the setter's name.
    std::map<std::string, SetterRule> setters;
    /// When a member means something, by its path. Setters don't set these.
    std::map<std::string, SelectorRules> valid;
    /// The keys of `selectors` that yield to a choice of the program's, and to a value of zero.
    Strings gives_way;
    /// Paths of members that hold bytes, and of those that are never printed.
    Strings binary;
    Strings secret;
    /// The names of members, at any depth, that must stay zero, and so have no accessors.
    Strings reserved;
};

}  // namespace rdmaflags::tool
