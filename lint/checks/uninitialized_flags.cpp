#include <fmt/core.h>

#include "checks/checks.hpp"

namespace rdmaflags::tool::lint {
namespace {

Fault without_value(const Site& site, const Value& value, std::string message) {
    Fault fault;
    fault.site = site;
    fault.message = std::move(message);
    fault.other_site = value.writer != nullptr ? value.writer->site : Site{};
    fault.note = "it is declared here, without a value";
    return fault;
}

void check_updates(const Subject& subject) {
    std::map<Place, std::vector<std::pair<const Step*, Value>>> first_updates;
    std::set<Place> passed_without_value;
    for (const Node& node : subject.graph.nodes()) {
        const Step& step = node.step;
        for (const Passed& passed : passed_at(node, subject.catalog)) {
            for (const Field& field : passed.shape->fields) {
                const Place member = passed.object.member(field.path);
                if (!field.sets.empty() && (subject.values.of(member, node).origins & Unset) != 0) {
                    passed_without_value.insert(member);
                }
            }
        }
        if (!step.is_update || step.field == nullptr || step.field->sets.empty()) {
            continue;
        }
        const Value old = subject.values.of(step.place, node);
        if (old.is_only(Unset | Garbage) && (old.origins & Unset) != 0) {
            first_updates[step.place].emplace_back(&step, old);
        } else {
            subject.verdicts.in_order(step.site, step.field->path);
        }
    }
    for (const auto& [place, updates] : first_updates) {
        for (const auto& [step, old] : updates) {
            Fault fault = without_value(
                step->site, old,
                fmt::format("{} has no value yet, so the library gets whatever bits were on the "
                            "stack as well",
                            step->field->path));
            // If another update or the call may come first, `=` here would only hide the fault.
            if (updates.size() == 1 && passed_without_value.count(place) == 0 &&
                old.is_only(Unset)) {
                fault.proposal = {Proposal::Kind::Assign, step->field->path, "", {}};
            }
            subject.verdicts.fault(step->field->path, std::move(fault));
        }
    }
}

bool is_surely_read(const Subject& subject, const Passed& passed, const Field& field) {
    if (&field == passed.shape->mask) {
        return !is_mask_an_answer(passed, subject.graph);
    }
    // A pointer that is not const may be for an answer, unless the struct has a mask to say so.
    const bool is_request =
        passed.parameter->direction == Direction::In || !passed.shape->c_struct->mask_set.empty();
    return is_request && is_input(*passed.parameter, field) && is_read(*passed.parameter, field) &&
           !field.is_in_arm && all_of(field.gates, [&](const Gate& gate) {
               return (subject.values.of(passed.term_of(gate), *passed.node).must & gate.bits) != 0;
           });
}

void check_passed(const Subject& subject, const Passed& passed) {
    for (const Field& field : passed.shape->fields) {
        if (field.sets.empty()) {
            continue;
        }
        const Site& site = passed.node->step.site;
        const Value value = subject.values.of(passed.object.member(field.path), *passed.node);
        if (value.is_only(Unset) && is_surely_read(subject, passed, field)) {
            subject.verdicts.fault(
                field.path,
                without_value(site, value,
                              fmt::format("{} has no value, so {} acts on whatever bits were on "
                                          "the stack",
                                          field.path, passed.call_name())));
        }
    }
}

}  // namespace

void check_uninitialized_flags(const Subject& subject) {
    check_updates(subject);
    for (const Node& node : subject.graph.nodes()) {
        for (const Passed& passed : passed_at(node, subject.catalog)) {
            check_passed(subject, passed);
        }
    }
}

}  // namespace rdmaflags::tool::lint
