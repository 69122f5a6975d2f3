#include <fmt/format.h>

#include "checks/checks.hpp"
#include "checks/subject.hpp"
#include "flow/stores.hpp"

namespace rdmaflags::tool::lint {
namespace {

/// A macro may store several members, and a member may have several gates.
std::string about_store(const Step& store, const Gate& gate) {
    return std::string(store.place.last_member()) + ' ' + gate.constant;
}

/// Zero is what most members stand for when they are ignored, and much code stores it for order's
/// sake. It counts where it is a choice: an enumerator, or a new value for an object's attribute.
bool is_tidying(const Subject& subject, const Ignored& ignored) {
    const Term& value = ignored.store->step.value;
    if (value.kind != Term::Kind::Number || value.number != 0) {
        return false;
    }
    const Value gate =
        subject.values.of(ignored.passed.term_of(*ignored.gate), *ignored.passed.node);
    const bool is_attribute = ignored.gate->path.empty() &&
                              ends_with(ignored.store->step.place.path, ignored.field->path);
    return (gate.may & ignored.gate->bits) != 0 || !(value.is_named || is_attribute);
}

/// Where the mask is a parameter, or a rule names the member, the call may refuse the bit. The
/// store may then be what is wrong.
bool is_bit_always_allowed(const Ignored& ignored) {
    const auto names_field = [&](const Condition& condition) {
        return condition.values.empty() && contains(ignored.field->accessors, condition.member);
    };
    return ignored.passed.node->step.kind == Step::Kind::Call && ignored.gate->is_mask &&
           !ignored.gate->path.empty() && ignored.field->gates.size() == 1 &&
           !any_of(ignored.passed.parameter->requirements, [&](const Requirement& rule) {
               return any_of(rule.excludes, names_field) || any_of(rule.with, names_field);
           });
}

Fault fault_of(const Ignored& ignored) {
    const Gate& gate = *ignored.gate;
    const Node& call = *ignored.passed.node;
    const std::string& holder = gate.is_mask ? ignored.passed.mask_name : gate.path;
    const bool is_seen = call.step.kind == Step::Kind::Call;
    const std::string name = ignored.passed.call_name();
    Fault fault(*ignored.store,
                fmt::format("{} is stored, but {}, so {} ignores it", ignored.field->path,
                            gate.constant.empty() ? holder + " is zero"
                                                  : gate.constant + " is not in " + holder,
                            is_seen ? name : "the library"));
    fault.note(&call, is_seen ? name + " is called here" : "the struct is handed on here");
    fault.cause = {call.step.site, gate.constant};
    if (is_bit_always_allowed(ignored)) {
        fault.proposal = {Proposal::Kind::AddBit, gate.path, gate.constant,
                          remark_at(call.step.site, "")};
    }
    return fault;
}

void say_in_order(const Subject& subject, const Step& store) {
    if (store.field != nullptr) {
        for (const Gate& gate : store.field->gates) {
            subject.verdicts.in_order(store.site, about_store(store, gate));
        }
    }
}

}  // namespace

void check_member_without_bit(const Subject& subject) {
    const Fates fates = follow_stores(subject.graph, subject.changes, subject.values);
    std::set<std::pair<const Node*, const Gate*>> used;
    for (const auto& [store, gate] : fates.used) {
        used.emplace(store, gate);
        if (gate != nullptr) {
            subject.verdicts.in_order(store->step.site, about_store(store->step, *gate));
        } else {
            say_in_order(subject, store->step);
        }
    }
    std::set<const Node*> reach_a_call;
    std::vector<const Ignored*> faulty;
    for (const Ignored& ignored : fates.ignored) {
        reach_a_call.insert(ignored.store);
        if (used.count({ignored.store, nullptr}) == 0 &&
            used.count({ignored.store, ignored.gate}) == 0 && !is_tidying(subject, ignored) &&
            !subject.values.is_dead(*ignored.store) &&
            !subject.values.is_dead(*ignored.passed.node)) {
            faulty.push_back(&ignored);
        }
    }
    // What is stored for a caller that is not in view may be used there.
    for (const Node& node : subject.graph.nodes()) {
        if (is_store(node.step) && !subject.graph.is_private(node.step.place) &&
            reach_a_call.count(&node) == 0) {
            say_in_order(subject, node.step);
        }
    }
    std::stable_sort(faulty.begin(), faulty.end(), [](const Ignored* a, const Ignored* b) {
        return a->store->position < b->store->position;
    });
    // The parts of one member, such as an address, are one fault.
    std::set<std::tuple<const Node*, const Gate*, std::string>> reported;
    for (const Ignored* ignored : faulty) {
        const Step& store = ignored->store->step;
        const bool is_part = !ends_with(store.place.path, ignored->field->path);
        if (!is_part ||
            reported.emplace(ignored->passed.node, ignored->gate, ignored->field->path).second) {
            subject.verdicts.fault(about_store(store, *ignored->gate), fault_of(*ignored));
        }
    }
}

}  // namespace rdmaflags::tool::lint
