#include "checks/call_facts.hpp"
#include "checks/checks.hpp"

namespace rdmaflags::tool::lint {

void check_qp_transition(const Subject& subject) {
    for (const Node* node : subject.calls) {
        const Callee& callee = node->step.callee;
        // A wrapper that can't be seen may well add what each transition needs.
        if (callee.match == Callee::Match::Guessed ||
            all_of(callee.call->parameters,
                   [](const Parameter& one) { return one.transitions.rows.empty(); })) {
            continue;
        }
        apply_rules(subject, *node, [&](const CallFacts& facts) {
            const auto breach = refused_transition(subject.catalog.index(), *callee.call, facts);
            return breach ? std::vector{*breach} : std::vector<Breach>{};
        });
    }
}

}  // namespace rdmaflags::tool::lint
