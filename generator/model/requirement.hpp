// What a call requires of its arguments.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace rdmaflags::tool {

struct Parameter;

/// That a member of a struct is set: it has its bit or, if no bit guards it, is not zero.
struct Condition {
    /// An accessor's name.
    std::string member;
    /// If not empty, a C name or a number. The member must also contain it, if it carries a set,
    /// and otherwise equal it.
    std::string constant;
    std::uint64_t value = 0;
};
/// All of them hold.
using Conditions = std::vector<Condition>;

/// Where `with` holds, one of `needs` must hold, and none of `excludes` may.
struct Requirement {
    Conditions with;
    std::vector<Conditions> needs;
    std::vector<Condition> excludes;
};

/// Each that one of its requirements names.
std::vector<const Condition*> conditions_of(const Parameter& parameter);

}  // namespace rdmaflags::tool
