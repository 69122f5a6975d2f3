#include "link/call_rules.hpp"

#include "link/constants.hpp"
#include "support/failure.hpp"

namespace rdmaflags::tool {

CallRules::CallRules(const Declarations& declarations, const Rules& rules, const SetIndex& sets)
    : rules_(rules), sets_(sets) {
    if (!rules.calls.empty()) {
        values_.merge(values_of_constants(declarations));
    }
}

void CallRules::apply(const Structs& structs, Call& call) const {
    for (const auto& [pattern, rule] : rules_.calls) {
        if (!matches(pattern, call.c_name)) {
            continue;
        }
        if (has_typed_form(call)) {
            call.name = rule.name.empty() ? call.name : rule.name;
            call.on_failure = rule.on_failure.function.empty() ? call.on_failure : rule.on_failure;
        }
        for (std::size_t i = 0; i < structs.size(); ++i) {
            Parameter& parameter = call.parameters[i];
            if (const Direction* direction = find_rule(rule.directions, parameter.name)) {
                parameter.direction = *direction;
            }
            if (structs[i] != nullptr) {
                apply(rule, *structs[i], parameter);
            }
        }
    }
    for (Parameter& parameter : call.parameters) {
        // A pattern may also match a call of a later release, about which nothing more is known.
        if (parameter.builder.empty()) {
            parameter.reads.clear();
        }
        std::sort(parameter.reads.begin(), parameter.reads.end(),
                  [](const Reading& a, const Reading& b) { return a.member < b.member; });
    }
}

void CallRules::apply(const CallRule& rule, const Struct& c_struct, Parameter& parameter) const {
    const auto is_member = [&](const std::string& name) {
        return find_accessor(c_struct, name) != nullptr;
    };
    for (const std::string& input : rule.inputs) {
        if (is_member(input)) {
            add_missing(parameter.inputs, {input});
        }
    }
    for (const ReadRule& read : rule.reads) {
        const Set* set = sets_.by_c_name(read.set);
        if (is_member(read.member) && (read.set.empty() || set != nullptr)) {
            keep_if(parameter.reads, [&](const Reading& one) { return one.member != read.member; });
            parameter.reads.push_back({read.member, set ? SetRefs{ref_to(*set)} : SetRefs()});
        }
    }
    if (!rule.builder.empty() && !parameter.reads.empty()) {
        if (c_struct.mask_member.empty()) {
            fail("{}: {} holds no field mask, so a call can't have a builder of its own for it",
                 rule.place, c_struct.c_name);
        }
        parameter.builder = rule.builder;
    }
    for (const Requirement& stated : rule.requirements) {
        if (auto requirement = resolve(stated, c_struct)) {
            parameter.requirements.push_back(std::move(*requirement));
        }
    }
}

bool CallRules::resolve(Condition& condition, const Struct& c_struct) const {
    const Accessor* accessor = find_accessor(c_struct, condition.member);
    if (accessor == nullptr || condition.constant.empty()) {
        return accessor != nullptr;
    }
    const auto found = values_.find(condition.constant);
    condition.value = found == values_.end() ? 0 : found->second;
    return found != values_.end() && accessor->slots.size() == 1;
}

std::optional<Requirement> CallRules::resolve(Requirement requirement,
                                              const Struct& c_struct) const {
    const auto resolve_one = [&](Condition& condition) { return resolve(condition, c_struct); };
    const auto resolve_all = [&](Conditions& all) {
        return std::all_of(all.begin(), all.end(), resolve_one);
    };
    keep_if(requirement.needs, resolve_all);
    keep_if(requirement.excludes, resolve_one);
    if (!resolve_all(requirement.with) ||
        (requirement.needs.empty() && requirement.excludes.empty())) {
        return std::nullopt;
    }
    return requirement;
}

}  // namespace rdmaflags::tool
