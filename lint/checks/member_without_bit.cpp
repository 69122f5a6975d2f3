#include <fmt/core.h>

#include "checks/checks.hpp"
#include "flow/stores.hpp"

namespace rdmaflags::tool::lint {
namespace {

/// A macro may store several members, and a member may have several gates.
std::string about_store(const Step& store, const Gate& gate) {
    return store.place.path.substr(store.place.path.rfind('.') + 1) + ' ' + gate.constant;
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
        return contains(ignored.field->accessors, condition.member);
    };
    return ignored.gate->is_mask && !ignored.gate->path.empty() &&
           ignored.field->gates.size() == 1 &&
           !any_of(ignored.passed.parameter->requirements, [&](const Requirement& rule) {
               return any_of(rule.excludes, names_field) ||
                      any_of(rule.with, [&](const Condition& condition) {
                          return condition.values.empty() && names_field(condition);
                      });
           });
}

Fault fault_of(const Ignored& ignored) {
    const Gate& gate = *ignored.gate;
    const std::string& holder = gate.is_mask ? ignored.passed.mask_name : gate.path;
    const std::string& call = ignored.passed.call_name();
    Fault fault;
    fault.site = ignored.store->step.site;
    fault.message = fmt::format(
        "{} is stored, but {}, so {} ignores it", ignored.field->path,
        gate.constant.empty() ? holder + " is zero" : gate.constant + " is not in " + holder, call);
    fault.other_site = ignored.passed.node->step.site;
    fault.note = call + " is called here";
    if (is_bit_always_allowed(ignored)) {
        fault.proposal = {Proposal::Kind::AddBit, gate.path, gate.constant, {}};
    }
    fault.cause = {fault.other_site, gate.constant};
    return fault;
}

}  // namespace

void check_member_without_bit(const Subject& subject) {
    const Fates fates = follow_stores(subject.graph, subject.values, subject.catalog);
    std::set<std::pair<const Node*, const Gate*>> used;
    for (const auto& [store, gate] : fates.used) {
        used.emplace(store, gate);
        const Field* field = store->step.field;
        if (gate != nullptr) {
            subject.verdicts.in_order(store->step.site, about_store(store->step, *gate));
        } else if (field != nullptr) {
            for (const Gate& each : field->gates) {
                subject.verdicts.in_order(store->step.site, about_store(store->step, each));
            }
        }
    }
    // A store may be on two trails of one gate, and only one of them may say where to fix it.
    std::vector<const Ignored*> faulty;
    for (const Ignored& ignored : fates.ignored) {
        if (used.count({ignored.store, nullptr}) == 0 &&
            used.count({ignored.store, ignored.gate}) == 0 && !is_tidying(subject, ignored)) {
            faulty.push_back(&ignored);
        }
    }
    std::stable_sort(faulty.begin(), faulty.end(), [](const Ignored* a, const Ignored* b) {
        return std::pair(!a->open_through, a->store->position) <
               std::pair(!b->open_through, b->store->position);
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
