#include <fmt/format.h>

#include "checks/carriers.hpp"
#include "checks/checks.hpp"

namespace rdmaflags::tool::lint {
namespace {

/// Zero means the same in every set, and a bit's number is often or-ed into something else.
bool is_mask_of_a_set(const Term& term) {
    return term.flag != nullptr && term.number != 0 &&
           (term.flag->member->kind != Kind::Index || term.is_shifted);
}

void report_mixed(Verdicts& verdicts, const Term& stranger, const Term& other) {
    const std::string& name = stranger.flag->member->c_name;
    Fault fault(stranger.site, fmt::format("{} is of {}, but is or-ed with {}, which is of {}",
                                           name, stranger.flag->set->c_name,
                                           other.flag->member->c_name, other.flag->set->c_name));
    verdicts.fault(name, fault);
}

/// A `|=` into what has only flags of another set.
void check_update(const Subject& subject, const Node& node) {
    node.step.value.operands.back().visit_parts([&](const Term& added) {
        if (!is_mask_of_a_set(added)) {
            return;
        }
        std::vector<const Term*> old = subject.values.at(node.step.place, node).flags;
        keep_if(old, [](const Term* one) { return is_mask_of_a_set(*one); });
        if (!old.empty() && !any_of(old, [&](const Term* one) {
                return subject.catalog.go_together(*one->flag, *added.flag);
            })) {
            report_mixed(subject.verdicts, added, *old.front());
        }
    });
}

}  // namespace

void check_wrong_set(const Subject& subject) {
    const Catalog& catalog = subject.catalog;
    std::set<const Term*> met;
    for (const Meeting& meeting : meetings_in(subject)) {
        const Term& term = *meeting.flag;
        const std::string& name = term.flag->member->c_name;
        met.insert(&term);
        if (catalog.is_in(*term.flag, *meeting.sets) || term.number == 0) {
            subject.verdicts.in_order(term.site, name);
            continue;
        }
        Fault fault(term.site,
                    fmt::format("{} is of {}, but {} {} {}, so {} {}", name, term.flag->set->c_name,
                                meeting.carrier, meeting.is_test ? "holds" : "takes",
                                catalog.c_names(*meeting.sets),
                                meeting.is_test ? "this tests" : "the library reads it as",
                                catalog.meaning_of(term.number, *meeting.sets)));
        fault.notes.push_back({meeting.site,
                               fmt::format("{} is {} here", meeting.carrier,
                                           meeting.is_test ? "read" : "given its value"),
                               meeting.node->frame});
        subject.verdicts.fault(name, fault);
    }
    for (const Node& node : subject.graph.nodes()) {
        if (!node.step.is_update || node.step.value.kind != Term::Kind::Or) {
            continue;
        }
        bool is_judged = false;
        node.step.value.visit([&](const Term& part) { is_judged |= met.count(&part) != 0; });
        if (!is_judged) {
            check_update(subject, node);
        }
    }
}

void check_mixed_sets(const Written& unit) {
    for (const Operation& operation : unit.program.operations) {
        std::vector<const Term*> flags;
        for (const Operation::Operand& operand : operation.operands) {
            operand.term.visit_parts([&](const Term& part) {
                if (operation.sign == "|" && is_mask_of_a_set(part)) {
                    flags.push_back(&part);
                }
            });
        }
        // The set with the most flags is taken to be the one that is meant.
        std::map<const Set*, std::size_t> counts;
        for (const Term* term : flags) {
            ++counts[term->flag->set];
        }
        const auto meant = std::max_element(flags.begin(), flags.end(), [&](auto* a, auto* b) {
            return counts[a->flag->set] < counts[b->flag->set];
        });
        for (const Term* term : flags) {
            if (!unit.catalog.go_together(*term->flag, *(*meant)->flag)) {
                report_mixed(unit.verdicts, *term, **meant);
            }
        }
    }
}

}  // namespace rdmaflags::tool::lint
