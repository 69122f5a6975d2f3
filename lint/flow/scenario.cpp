#include "flow/scenario.hpp"

namespace rdmaflags::tool::lint {
namespace {

// These keep the work for one node within a constant. Past them, all paths count.
constexpr std::size_t most_guards = 24;
constexpr std::size_t most_ways = 24;
constexpr std::size_t most_work = 300;

void add_guards(std::vector<const Node*>& guards, const Node& node, const Node* below = nullptr) {
    std::size_t count = 0;
    for (const Node* guard = node.guard; guard != nullptr && count++ < most_guards &&
                                         (below == nullptr || !guard->dominates(*below));
         guard = guard->outer_guard()) {
        guards.push_back(guard);
    }
}

/// Whether whatever fits the first fails the second.
bool rules_out(const Claim& a, const Claim& b) {
    if (!a.is_equal) {
        return false;
    }
    Value value = Value::unknown();
    value.must = a.value;
    value.may = a.value | ~a.bits;
    return value.decide(b) == false;
}

/// They do unless what they test has changed in between, which unseen code seldom does.
bool seem_to_contradict(const Node& a, const Node& b) {
    if (a.dominator == b.dominator) {
        return &a != &b;
    }
    return a.step.place && a.step.place == b.step.place &&
           (rules_out(a.step.claim, b.step.claim) || rules_out(b.step.claim, a.step.claim));
}

bool stores_name(const Step& step) {
    bool found = false;
    step.value.visit([&](const Term& part) { found |= part.is_named; });
    return found;
}

}  // namespace

const Node* Way::branch() const {
    return from != nullptr && from->guard != nullptr && !from->guard->dominates(*meeting)
               ? from->guard
               : nullptr;
}

Scenario::Scenario(const Graph& graph, Changes& changes, AllPaths& all, const Node& node, Way way)
    : Values(graph, changes), all_(all), node_(node), way_(way) {
    add_guards(taken_, node);
    if (way.from != nullptr) {
        add_guards(taken_, *way.from, &node);
    }
}

Value Scenario::of(const Term& term, const Node& node) {
    Value value = evaluate(term, node);
    return value.origins != 0 ? value : Value::unknown();
}

bool Scenario::contradicts(const Node& a, const Node& b) {
    return seem_to_contradict(a, b) &&
           (a.dominator == b.dominator ||
            (graph_.is_followed(a.step.place) &&
             &changes_.last_write(a.step.place, a) == &changes_.last_write(b.step.place, b)));
}

Value Scenario::recall(const Place& place, const Node& change) {
    Value value = all_.after(place, change);
    if (!value.is_merged) {
        return value;
    }
    if (const auto found = known_.find({&change, place}); found != known_.end()) {
        return found->second;
    }
    work_ += change.before.size();
    if (work_ > most_work) {
        return value;
    }
    return known_[{&change, place}] = work_out(place, change);
}

Value Scenario::along(const Place& place, const Node& from, const Node& to) {
    const Node& change = changes_.last_change(place, from);
    // In an earlier round of a loop, each branch may have gone either way.
    if (from.position >= to.position) {
        return all_.after(place, change);
    }
    if (&to == way_.meeting && &from != way_.from) {
        return {};
    }
    std::vector<const Node*> guards;
    add_guards(guards, from, &to);
    if (any_of(guards, [&](const Node* guard) {
            return all_.is_ruled_out(*guard) ||
                   any_of(taken_, [&](const Node* one) { return contradicts(*guard, *one); });
        })) {
        return {};
    }
    const bool is_loop =
        any_of(to.before, [&](const Node* one) { return one->position >= to.position; });
    if (way_.from == nullptr && !is_loop) {
        const auto met = std::find_if(ways_met_.begin(), ways_met_.end(), [&](const Way& one) {
            return one.from == &from && one.meeting == &to;
        });
        const bool has_store = stores_name(change.step) && !change.dominates(to);
        if (met != ways_met_.end()) {
            met->has_store |= has_store;
        } else if (ways_met_.size() < most_ways) {
            ways_met_.push_back({&from, &to, has_store});
        }
    }
    return recall(place, change);
}

std::vector<const Node*> Scenario::guards_ahead() const {
    std::vector<const Node*> guards;
    add_guards(guards, node_, way_.from);
    return guards;
}

bool Scenario::may_arrive() {
    std::vector<const Node*> passed;
    add_guards(passed, *way_.from, &node_);
    return !any_of(guards_ahead(), [&](const Node* guard) {
        return any_of(passed, [&](const Node* one) { return seem_to_contradict(*guard, *one); }) ||
               (guard->step.place &&
                at(guard->step.place, *guard).decide(guard->step.claim) == false);
    });
}

bool Scenario::must_arrive() {
    return way_.from == nullptr || all_of(guards_ahead(), [&](const Node* guard) {
               return guard->step.place &&
                      at(guard->step.place, *guard).decide(guard->step.claim) == true;
           });
}

void each_scenario(const Graph& graph, Changes& changes, AllPaths& all, const Node& node,
                   const std::function<bool(Scenario&)>& judge) {
    Scenario every_path(graph, changes, all, node);
    if (judge(every_path)) {
        return;
    }
    for (const Way& way : every_path.ways_met()) {
        Scenario some_paths(graph, changes, all, node, way);
        if (!all.is_dead(*way.from) && some_paths.may_arrive() && judge(some_paths)) {
            return;
        }
    }
}

}  // namespace rdmaflags::tool::lint
