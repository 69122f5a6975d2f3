#include "checks/call_facts.hpp"

namespace rdmaflags::tool::lint {
namespace {

/// A handle's type is that of the struct which made it, or what the program has tested it to be.
Value type_of(const Subject& subject, const Term& handle, const std::string& member,
              const Node& call, Scenario& values) {
    // A branch may be there for handles of another type.
    const bool is_chosen =
        values.way().from != nullptr || subject.is_behind_setting(call, [&](const Node& guard) {
            return guard.step.place != handle.place;
        });
    for (const Making& making : subject.makers.of(handle, call, values)) {
        if (!is_chosen && making.field->path == member && making.value.may != all_bits) {
            return making.value;
        }
    }
    return values.at((handle.place + "*").member(member), call);
}

Value value_given(const Subject& subject, const Node& call, std::size_t at, const std::string& path,
                  Scenario& values) {
    const Argument& argument = call.step.arguments[at];
    if (path.empty()) {
        return values.of(argument.value, call);
    }
    if (argument.object) {
        return values.at(argument.object.member(path), call);
    }
    // The library changes a handle's other members unseen.
    const bool is_type = any_of(call.step.callee.call->parameters,
                                [&](const Parameter& one) { return one.transitions.type == path; });
    return is_type ? type_of(subject, argument.value, path, call, values) : Value::unknown();
}

Value mask_given(const Node& call, std::size_t at, Values& values) {
    for (const Passed& passed : passed_at(call)) {
        if (passed.parameter == &call.step.callee.call->parameters[at]) {
            return values.of(passed.mask, call);
        }
    }
    return Value::unknown();
}

bool is_around(const Frame& frame, const Node& node) {
    const Frame* outer = node.frame;
    while (outer != nullptr && outer != &frame) {
        outer = outer->caller;
    }
    return outer != nullptr;
}

KnownBits known_bits(const Value& value) {
    KnownBits known;
    known.may = value.may;
    known.must = value.must;
    known.is_stored = value.is_only(Stored);
    return known;
}

/// That is another check's fault, and what follows from it would only distract.
bool has_flag_of_other_set(const Subject& subject, const Node& call) {
    const std::vector<Parameter>& parameters = call.step.callee.call->parameters;
    for (std::size_t at = 0; at < parameters.size(); ++at) {
        const SetRefs& sets = parameters[at].sets;
        if (!sets.empty() &&
            any_of(subject.values.of(call.step.arguments[at].value, call).flags,
                   [&](const Term* one) { return !subject.catalog.is_in(*one->flag, sets); })) {
            return true;
        }
    }
    return false;
}

}  // namespace

void apply_rules(const Subject& subject, const Node& call, const Rules& rules) {
    if (has_flag_of_other_set(subject, call)) {
        return;
    }
    subject.each_scenario(call, [&](Scenario& scenario) {
        // A way without a store may be one that the program's author knows is never taken.
        if (scenario.way().from != nullptr && !scenario.way().has_store) {
            return false;
        }
        CallFacts facts;
        facts.value = [&](std::size_t at, const std::string& path) {
            return known_bits(value_given(subject, call, at, path, scenario));
        };
        facts.mask = [&](std::size_t at) { return known_bits(mask_given(call, at, scenario)); };
        std::vector<Breach> breaches = rules(facts);
        // A helper's branch may be there for its other callers, unless its flags alone are wrong.
        if (scenario.way().from != nullptr && !is_around(*scenario.way().from->frame, call)) {
            keep_if(breaches, [&](const Breach& breach) {
                return !call.step.arguments[breach.parameter].object;
            });
        }
        for (const Breach& breach : breaches) {
            Fault fault(call, breach.message);
            note_way(fault, scenario);
            const bool is_about_mask =
                breach.path.empty() && call.step.arguments[breach.parameter].object;
            const Node* writer = (is_about_mask ? mask_given(call, breach.parameter, scenario)
                                                : value_given(subject, call, breach.parameter,
                                                              breach.path, scenario))
                                     .writer;
            const std::string name = writer ? subject.graph.name_of(writer->step.place) : "";
            fault.note(writer, (name.empty() ? "the argument" : name) + " gets its value here");
            if (!breach.missing_bit.empty()) {
                fault.cause = {call.step.site, breach.missing_bit};
            }
            subject.verdicts.fault_of_caller(breach.message, std::move(fault));
        }
        return !breaches.empty();
    });
}

}  // namespace rdmaflags::tool::lint
