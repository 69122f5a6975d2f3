#include "link/call_rules.hpp"

#include "link/constants.hpp"
#include "link/requirements.hpp"
#include "model/typed_call.hpp"
#include "support/failure.hpp"

namespace rdmaflags::tool {

CallRules::CallRules(const Declarations& declarations, const Rules& rules, const SetIndex& sets)
    : rules_(rules), sets_(sets) {
    if (any_of(rules.calls, [](const auto& entry) { return !entry.second.no_answer.empty(); })) {
        values_ = values_of_constants(declarations);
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
            if (const auto status = values_.find(rule.no_answer);
                status != values_.end() && structs[i] != nullptr &&
                parameter.direction == Direction::Out) {
                call.no_answer = static_cast<int>(status->second);
            }
        }
    }
    for (Parameter& parameter : call.parameters) {
        // A pattern may also match a call of a later release, about which nothing more is known.
        if (parameter.builder.empty()) {
            parameter.reads.clear();
        }
        const auto is_read = [&](const std::string& member) {
            return any_of(parameter.reads,
                          [&](const Reading& one) { return one.member == member; });
        };
        keep_if(parameter.unguarded, [&](const Unguarded& one) {
            return is_read(one.member) && (one.with.empty() || is_read(one.with));
        });
        std::sort(parameter.reads.begin(), parameter.reads.end(),
                  [](const Reading& a, const Reading& b) { return a.member < b.member; });
    }
}

void CallRules::apply(const CallRule& rule, const Struct& c_struct, Parameter& parameter) const {
    for (const std::string& input : rule.inputs) {
        if (const Accessor* accessor = accessor_in_rule(c_struct, input)) {
            add_missing(parameter.inputs, {accessor->name});
        }
    }
    for (const ReadRule& read : rule.reads) {
        const Accessor* accessor = accessor_in_rule(c_struct, read.member);
        const Set* set = sets_.by_c_name(read.set);
        if (accessor != nullptr && (read.set.empty() || set != nullptr)) {
            keep_if(parameter.reads,
                    [&](const Reading& one) { return one.member != accessor->name; });
            parameter.reads.push_back({accessor->name, set ? SetRefs{ref_to(*set)} : SetRefs()});
        }
    }
    parameter.may_be_altered = parameter.may_be_altered || contains(rule.altered, parameter.name);
    for (const Unguarded& unguarded : rule.unguarded) {
        const Accessor* member = accessor_in_rule(c_struct, unguarded.member);
        const Accessor* with = accessor_in_rule(c_struct, unguarded.with);
        if (member != nullptr && (with != nullptr || unguarded.with.empty())) {
            // Only a plain member's setter can zero another. Zeroing from the start is always safe.
            parameter.unguarded.push_back(
                {member->name, with != nullptr && is_plain_value(*with) ? with->name : ""});
        }
    }
    for (const Ignored& ignored : rule.ignored) {
        if (const Accessor* accessor = accessor_in_rule(c_struct, ignored.member)) {
            parameter.ignored.push_back({accessor->name, ignored.before});
        }
    }
    if (!rule.builder.empty() && !parameter.reads.empty()) {
        if (c_struct.mask_member.empty()) {
            fail("{}: {} holds no field mask, so a call can't have a builder of its own for it",
                 rule.place, c_struct.c_name);
        }
        parameter.builder = rule.builder;
    }
}

}  // namespace rdmaflags::tool
