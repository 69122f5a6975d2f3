#include <fmt/format.h>

#include <bitset>

#include "checks/checks.hpp"
#include "checks/subject.hpp"

namespace rdmaflags::tool::lint {
namespace {

/// The search for what an assignment replaces looks at no more steps than this.
constexpr std::size_t most_steps = 64;

/// The stores whose flags the assignment replaces. Empty if something may have seen them.
std::vector<const Node*> unseen_stores(const Subject& subject, const Node& assignment) {
    const Place& place = assignment.step.place;
    std::vector<const Node*> stores;
    std::set<const Node*> known;
    for (std::vector<const Node*> waiting = {&assignment}; !waiting.empty();) {
        const Node& node = *waiting.back();
        waiting.pop_back();
        for (const Node* before : node.before) {
            const Node& use = subject.changes.last_use(place, *before);
            const Step& step = use.step;
            // A loop's next round starts afresh on purpose.
            if (before->position >= node.position || !known.insert(&use).second) {
                continue;
            }
            const bool is_assignment = step.kind == Step::Kind::Assign;
            const bool is_start = use.before.empty() || step.kind == Step::Kind::Declare ||
                                  step.kind == Step::Kind::Zero;
            if (is_assignment && step.place == place) {
                stores.push_back(&use);
            }
            if (use.before.size() > 1 ||
                (is_assignment && (step.is_update || !step.place.covers(place)))) {
                waiting.push_back(&use);
            } else if (!is_assignment && !is_start && !contains(stores, &node)) {
                return {};
            }
            if (known.size() > most_steps) {
                return {};
            }
        }
    }
    return stores;
}

struct Loss {
    Bits bits = 0;
    const Node* store = nullptr;
    /// Whether the assignment keeps some of the earlier flags.
    bool is_partial = false;
    /// Whether an earlier store is replaced on every path, or is one that the program chose to
    /// make.
    bool is_no_default = false;
};

Loss loss_at(const Subject& subject, const Node& node, const Value& now) {
    const Bits old = subject.values.at(node.step.place, node).may;
    Loss loss;
    for (const Node* store : unseen_stores(subject, node)) {
        const Step& step = store->step;
        const Value value =
            subject.values.of(step.is_update ? step.value.operands.back() : step.value, *store);
        for (const Term* term : value.flags) {
            if (store->frame != node.frame ||
                !subject.catalog.go_together(*term->flag, *now.flags.front()->flag)) {
                continue;
            }
            loss.is_partial |= (term->number & now.may) != 0;
            if ((term->number & old) != 0) {
                loss.bits |= term->number & old;
                loss.store = loss.store != nullptr ? loss.store : store;
                loss.is_no_default |= node.guard == nullptr || node.guard->dominates(*store) ||
                                      step.is_update || !value.is_exact();
            }
        }
    }
    return loss;
}

/// A branch may replace a default on purpose. But a few fields are no replacement for more, nor is
/// one flag for many, or in a place to which the function otherwise adds with `|=`.
bool is_meant_as_addition(const Subject& subject, const Node& node, const Value& now, Bits lost) {
    const Set& set = *now.flags.front()->flag->set;
    const bool is_field_mask =
        any_of(subject.catalog.index().model().structs,
               [&](const Struct& one) { return one.mask_set == ref_to(set); });
    const std::vector<const Node*>& writes = subject.changes.writes_of(node.step.place);
    const auto adds = [&](const Node* write) {
        return write->step.is_update && write->step.value.kind == Term::Kind::Or &&
               write->frame == node.frame;
    };
    const std::size_t lost_count = std::bitset<64>(lost).count();
    const std::size_t added_count = std::bitset<64>(now.may).count();
    return (is_field_mask && lost_count > added_count) ||
           (added_count == 1 &&
            (lost_count > 2 || (writes.size() <= most_steps && any_of(writes, adds))));
}

void check_assignment(const Subject& subject, const Node& node) {
    const Step& step = node.step;
    const Value now = subject.values.of(step.value, node);
    if (now.flags.empty() || now.may == all_bits || now.may == 0 ||
        now.flags.front()->flag->member->kind == Kind::Index) {
        return;
    }
    const Loss loss = loss_at(subject, node, now);
    if (loss.bits == 0 || loss.is_partial || subject.values.is_dead(node) ||
        !(loss.is_no_default || is_meant_as_addition(subject, node, now, loss.bits))) {
        return;
    }
    const std::string name = step.field ? step.field->path : subject.graph.name_of(step.place);
    const SetRefs sets = {ref_to(*now.flags.front()->flag->set)};
    Fault fault(node, fmt::format("this assignment drops {} from {}, so the library never sees it",
                                  subject.catalog.meaning_of(loss.bits, sets), name));
    subject.verdicts.fault("", fault.note(loss.store, name + " gets its earlier value here"));
}

}  // namespace

void check_overwritten_mask(const Subject& subject) {
    for (const Node& node : subject.graph.nodes()) {
        const Step& step = node.step;
        if (step.kind != Step::Kind::Assign || step.is_update || step.site.file == nullptr ||
            node.frame->caller != nullptr || !subject.graph.is_followed(step.place)) {
            continue;
        }
        // Any function may read a global variable.
        const bool is_global = !subject.graph.is_private(step.place) &&
                               !step.place.is_behind_pointer() && step.field == nullptr;
        if (!is_global && subject.changes.writes_of(step.place).size() > 1) {
            check_assignment(subject, node);
        }
    }
}

}  // namespace rdmaflags::tool::lint
