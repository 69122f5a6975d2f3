// What a requirement means, as questions about a call's arguments. Typed calls ask them in C++, and
// lint asks them of what it knows.
#pragma once

#include "model/index.hpp"

namespace rdmaflags::tool {

struct Question {
    enum class Kind {
        /// Whether the struct's own mask has the one flag.
        MaskHas,
        /// Whether the value has any of the flags.
        HasFlag,
        IsAmong,
        IsNotZero,
    };

    Kind kind = Kind::IsNotZero;
    std::size_t parameter = 0;
    /// The member that it reads. Null for the argument itself, and for its mask.
    const Accessor* member = nullptr;
    std::vector<Flag> flags{};
    RuleValues values{};
};
/// All must be answered with yes. An earlier one may tell that a later one reads nothing unset.
using Questions = std::vector<Question>;

/// A condition, with what the model says about the things that it names.
struct RuleTerm {
    /// Of the accessor or the parameter.
    std::string name;
    bool is_pointer = false;
    Questions questions;
    /// Null for an argument itself.
    const Accessor* accessor = nullptr;
    /// Whether the last question is about values that the rule gives.
    bool has_values = false;
};
using RuleTerms = std::vector<RuleTerm>;

/// One thing that can be wrong with a call.
struct Clause {
    enum class Kind { Needs, Excludes, Within };

    Kind kind = Kind::Needs;
    /// The position of the parameter that holds the requirement.
    std::size_t parameter = 0;
    RuleTerms with;
    /// The choices that it needs. The other kinds have one choice of one term.
    std::vector<RuleTerms> choices;

    /// It is broken if `given` holds, and none of `remedies` does.
    Questions given{};
    std::vector<Questions> remedies{};
};

/// In the order of the parameters, and then of the rules. It leaves out a requirement that names
/// what the model lacks.
std::vector<Clause> clauses_of(const Index& index, const Call& call);

/// False if the call has a builder of its own, which can't set a member that the clause names.
bool can_be_broken(const Clause& clause, const Call& call);

/// The member's path, or nothing if the question is about an argument itself.
std::string path_of(const Question& question);

}  // namespace rdmaflags::tool
