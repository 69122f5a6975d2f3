#include "link/call_rules.hpp"

#include "support/failure.hpp"

namespace rdmaflags::tool {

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
}

}  // namespace rdmaflags::tool
