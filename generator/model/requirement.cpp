#include "model/requirement.hpp"

#include "model/call.hpp"

namespace rdmaflags::tool {

std::vector<const Condition*> every_condition(const Requirement& requirement) {
    std::vector<const Condition*> all;
    const auto add = [&](const Conditions& conditions) {
        for (const Condition& condition : conditions) {
            all.push_back(&condition);
        }
    };
    add(requirement.with);
    std::for_each(requirement.needs.begin(), requirement.needs.end(), add);
    add(requirement.excludes);
    add(requirement.within);
    return all;
}

std::vector<const Condition*> every_condition(const Parameter& parameter) {
    std::vector<const Condition*> all;
    for (const Requirement& requirement : parameter.requirements) {
        const auto more = every_condition(requirement);
        all.insert(all.end(), more.begin(), more.end());
    }
    return all;
}

std::vector<const Condition*> conditions_of(const Parameter& parameter) {
    auto own = every_condition(parameter);
    keep_if(own, [](const Condition* one) { return !one->parameter && !one->member.empty(); });
    return own;
}

bool needs_a_member(const Parameter& parameter) {
    return any_of(parameter.requirements,
                  [](const Requirement& one) { return !one.needs.empty() && one.with.empty(); });
}

bool has_value(const RuleValues& values, std::uint64_t value) {
    return any_of(values,
                  [&](const RuleValue& one) { return one.least <= value && value <= one.most; });
}

}  // namespace rdmaflags::tool
