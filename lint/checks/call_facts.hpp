// Answers what the model's rules ask about a call. Two checks start from this.
#pragma once

#include "checks/subject.hpp"
#include "model/requirement_verdict.hpp"

namespace rdmaflags::tool::lint {

using Rules = std::function<std::vector<Breach>(const CallFacts&)>;

/// Reports what breaks the rules on every path to the call, or else on each path through one store.
void apply_rules(const Subject& subject, const Node& call, const Rules& rules);

}  // namespace rdmaflags::tool::lint
