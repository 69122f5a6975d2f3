#include "model/requirement.hpp"

#include "model/call.hpp"

namespace rdmaflags::tool {

std::vector<const Condition*> conditions_of(const Parameter& parameter) {
    std::vector<const Condition*> all;
    const auto add = [&](const Conditions& conditions) {
        for (const Condition& condition : conditions) {
            all.push_back(&condition);
        }
    };
    for (const Requirement& requirement : parameter.requirements) {
        add(requirement.with);
        std::for_each(requirement.needs.begin(), requirement.needs.end(), add);
        add(requirement.excludes);
    }
    return all;
}

}  // namespace rdmaflags::tool
