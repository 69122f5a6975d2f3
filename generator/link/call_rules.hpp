// Applies the table [calls] of a rules file. A rule serves many releases, so the part of it that
// names what this release lacks is left out.
#pragma once

#include <unordered_map>

#include "link/set_index.hpp"
#include "scan/declarations.hpp"

namespace rdmaflags::tool {

class CallRules {
public:
    /// For each parameter of a call, the struct of the builder that it takes, or null.
    using Structs = std::vector<const Struct*>;

    CallRules(const Declarations& declarations, const Rules& rules, const SetIndex& sets);

    void apply(const Structs& structs, Call& call) const;

private:
    void apply(const CallRule& rule, const Struct& c_struct, Parameter& parameter) const;

    const Rules& rules_;
    const SetIndex& sets_;
    std::unordered_map<std::string_view, std::uint64_t> values_;
};

}  // namespace rdmaflags::tool
