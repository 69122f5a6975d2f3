#include "model/requirement_text.hpp"

namespace rdmaflags::tool {

std::string RequirementText::needs(const Requirement& requirement) const {
    const auto& choices = requirement.needs;
    std::string text = call_.c_name + " needs ";
    for (std::size_t i = 0; i < choices.size(); ++i) {
        if (i > 0) {
            text.append(choices.size() > 2 ? ", " : " ")
                .append(i + 1 == choices.size() ? "or " : "");
        }
        text += all_of(choices[i]);
    }
    return text + when(requirement);
}

std::string RequirementText::excludes(const Requirement& requirement,
                                      const Condition& excluded) const {
    return call_.c_name + " can't take " + all_of({excluded}) + when(requirement);
}

std::string RequirementText::constant(const Condition& condition) const {
    for (const Slot& slot : find_accessor(struct_, condition.member)->slots) {
        for (const Set& set : model_.sets) {
            if (!slot.sets.empty() && contains(slot.sets, ref_to(set))) {
                for (const Member& member : set.members) {
                    if (member.c_name == condition.constant) {
                        return member.name;
                    }
                }
            }
        }
    }
    return condition.constant;
}

std::string RequirementText::all_of(const Conditions& conditions) const {
    std::string text;
    for (const Condition& condition : conditions) {
        const bool has_constant = !condition.constant.empty();
        if (!text.empty()) {
            text += has_constant ? " with " : &condition == &conditions.back() ? " and " : ", ";
        }
        text += has_constant ? condition.member + ' ' + constant(condition) : condition.member;
    }
    return text;
}

std::string RequirementText::when(const Requirement& requirement) const {
    return requirement.with.empty() ? "" : " when it has " + all_of(requirement.with);
}

bool can_be_broken(const Requirement& requirement, const Parameter& parameter) {
    Parameter alone;
    alone.requirements = {requirement};
    return parameter.builder.empty() ||
           tool::all_of(conditions_of(alone), [&](const Condition* condition) {
               return any_of(parameter.reads,
                             [&](const Reading& read) { return read.member == condition->member; });
           });
}

}  // namespace rdmaflags::tool
