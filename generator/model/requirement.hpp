// What a call requires of its arguments, as the rules state it. requirement_meaning.hpp says what
// that means.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "support/text.hpp"

namespace rdmaflags::tool {

struct Parameter;

/// A constant, a number, or the numbers from `least` to `most`.
struct RuleValue {
    /// Empty for numbers.
    std::string constant;
    std::uint64_t least = 0;
    std::uint64_t most = 0;
};
using RuleValues = std::vector<RuleValue>;

/// That an argument, or a member of its struct, is set.
struct Condition {
    /// The argument's position, unless it is the one that holds the requirement.
    std::optional<std::size_t> parameter;
    /// An accessor's name. Empty for the argument itself.
    std::string member;
    /// If there are any, it must also have one of them.
    RuleValues values;
};
/// All of them hold.
using Conditions = std::vector<Condition>;

/// Where `with` holds, one of `needs` must hold, none of `excludes` may, and each of `within` that
/// is set must have one of its values.
struct Requirement {
    Conditions with;
    std::vector<Conditions> needs;
    std::vector<Condition> excludes;
    std::vector<Condition> within;
};

/// A change of state exists if a row with `types` has its states. It takes what all the rows for
/// its type say. A row without states speaks of every change.
struct TransitionRow {
    RuleValues from;
    RuleValues to;
    RuleValues types;
    /// In place of `types`: a kind of object that no constant tells apart.
    std::string variant;
    std::uint64_t needs = 0;
    std::uint64_t allows = 0;
};

/// A member that names a state, and the bit that guards it.
struct StateMember {
    std::string path;
    std::uint64_t bit = 0;
};

/// Which bits of a struct's mask go with each change of the state of the call's first argument.
struct Transitions {
    /// Members of that argument.
    std::string type;
    std::string state;
    /// Members of the struct.
    StateMember old_state;
    StateMember new_state;
    std::vector<TransitionRow> rows;
};

/// Each condition of the requirement, or of all that the parameter holds.
std::vector<const Condition*> every_condition(const Requirement& requirement);
std::vector<const Condition*> every_condition(const Parameter& parameter);
/// Those of them that are about the members of the parameter's own struct.
std::vector<const Condition*> conditions_of(const Parameter& parameter);
/// Whether an empty struct can't do.
bool needs_a_member(const Parameter& parameter);
bool has_value(const RuleValues& values, std::uint64_t value);

}  // namespace rdmaflags::tool
