#include <fmt/format.h>

#include "checks/checks.hpp"
#include "checks/reading.hpp"

namespace rdmaflags::tool::lint {
namespace {

bool is_update_of_flags(const Step& step) {
    return step.is_update &&
           (step.field != nullptr ? !step.field->sets.empty() : has_flags(step.value, {}));
}

/// The places that some path takes to a call without a value, and without an update either.
std::set<Place> passed_unset(const Subject& subject) {
    std::set<Place> places;
    for (const Node* call : subject.calls) {
        const auto add_if_unset = [&](const Term& term) {
            if (term.place && (subject.values.of(term, *call).origins & Unset) != 0) {
                places.insert(term.place);
            }
        };
        for (const Argument& argument : call->step.arguments) {
            argument.value.visit(add_if_unset);
        }
        for (const Passed& passed : passed_at(*call)) {
            for (const Field& field : passed.shape->fields) {
                if (!field.sets.empty()) {
                    add_if_unset(load(passed.object.member(field.path)));
                }
            }
        }
    }
    return places;
}

void check_updates(const Subject& subject) {
    std::map<Place, std::vector<std::pair<const Node*, Value>>> first_updates;
    for (const Node& node : subject.graph.nodes()) {
        if (!is_update_of_flags(node.step)) {
            continue;
        }
        const Value old = subject.values.at(node.step.place, node);
        if (old.is_only(Unset | Garbage) && (old.origins & Unset) != 0 &&
            !subject.values.is_dead(node)) {
            first_updates[node.step.place].emplace_back(&node, old);
        }
    }
    const std::set<Place> also_passed =
        first_updates.empty() ? std::set<Place>{} : passed_unset(subject);
    for (const auto& [place, updates] : first_updates) {
        for (const auto& [node, old] : updates) {
            const Field* field = node->step.field;
            const std::string name = field != nullptr ? field->path : subject.graph.name_of(place);
            Fault fault(*node, fmt::format("{} has no value yet, so the library gets whatever bits "
                                           "were on the stack as well",
                                           name));
            note_declaration(fault, old);
            // If another update or the call may come first, `=` here would only hide the fault.
            if (updates.size() == 1 && also_passed.count(place) == 0 && old.is_only(Unset) &&
                node->step.value.kind == Term::Kind::Or) {
                fault.proposal.kind = Proposal::Kind::Assign;
                fault.proposal.member = name;
            }
            subject.verdicts.fault_of_caller(name, std::move(fault));
        }
    }
}

/// `is_read` says whether the call reads the term on some paths.
void check_given(const Subject& subject, const Node& call, const Term& term,
                 const std::string& name, const std::function<bool(Values&)>& is_read) {
    const Value on_all = subject.values.of(term, call);
    const bool is_reported_at_update =
        on_all.is_only(Unset | Garbage) && (on_all.origins & Garbage) != 0;
    if ((on_all.origins & (Unset | Garbage)) == 0 || is_reported_at_update) {
        return;
    }
    subject.each_scenario(call, [&](Scenario& scenario) {
        // Both are asked, so that the ways to either are met.
        const bool is_needed = is_read(scenario);
        if (!lacks_value(subject, term, call, scenario) || !is_needed) {
            return false;
        }
        Fault fault(call, name + " has no value");
        note_way(fault, scenario);
        fault.message += fmt::format(", so {} acts on whatever bits were on the stack",
                                     call.step.callee.call->c_name);
        note_declaration(fault, on_all);
        subject.verdicts.fault_of_caller(name, std::move(fault));
        return true;
    });
}

}  // namespace

void check_uninitialized_flags(const Subject& subject) {
    check_updates(subject);
    for (const Node* call : subject.calls) {
        const std::vector<Parameter>& parameters = call->step.callee.call->parameters;
        for (std::size_t at = 0; at < parameters.size(); ++at) {
            if (!parameters[at].sets.empty()) {
                check_given(subject, *call, call->step.arguments[at].value,
                            parameters[at].name.empty() ? "the argument" : parameters[at].name,
                            [](Values&) { return true; });
            }
        }
        for (const Passed& passed : passed_at(*call)) {
            for (const Field& field : passed.shape->fields) {
                if (!field.sets.empty() || field.is_reserved()) {
                    check_given(subject, *call, load(passed.object.member(field.path)), field.path,
                                [&](Values& values) {
                                    return is_surely_read(subject, passed, field, values);
                                });
                }
            }
        }
    }
}

}  // namespace rdmaflags::tool::lint
