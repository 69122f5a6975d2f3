#include "flow/stores.hpp"

namespace rdmaflags::tool::lint {
namespace {

/// A question on its way backwards: does a store to `member` get through?
struct Trail {
    enum class State {
        /// So far, nothing has set the gate's bit. `holder` would have to have it, if it is a
        /// place.
        Shut,
        Open,
        /// Behind a store that gets through. An earlier one is then only a default.
        Overwritten,
    };

    Place member;
    /// Null on the way back from unseen code.
    const Gate* gate = nullptr;
    State state = State::Shut;
    Place holder;

    friend bool operator<(const Trail& a, const Trail& b) {
        return std::tie(a.member, a.gate, a.state, a.holder) <
               std::tie(b.member, b.gate, b.state, b.holder);
    }
};

class Follower {
public:
    Follower(const Graph& graph, Changes& changes, Values& values)
        : graph_(graph), changes_(changes), values_(values) {}

    Fates run() && {
        for (const Node& node : graph_.nodes()) {
            if (node.step.field != nullptr || node.step.kind == Step::Kind::Copy) {
                struct_variables_.insert(node.step.place.variable);
            }
        }
        for (const Node& node : graph_.nodes()) {
            for (const Passed& passed : passed_at(node)) {
                start_at_call(passed);
            }
            const std::optional<Passed> handed = handed_on_at(node);
            if (handed && is_finished(*handed, graph_, values_)) {
                start_at_call(*handed);
            } else {
                start_at_escape(node);
            }
        }
        return std::move(fates_);
    }

private:
    void start_at_call(const Passed& passed) {
        for (const Field& field : passed.shape->fields) {
            if (field.gates.empty() || !is_input(*passed.parameter, field) ||
                !is_read(*passed.parameter, field)) {
                continue;
            }
            const Place member = passed.object.member(field.path);
            for (const Gate& gate : field.gates) {
                // The field that holds this one has the same bit, and covers it.
                if (!changes_.is_ever_stored(member) ||
                    (gate.is_mask && passed.shape->field_around(field.path) != &field)) {
                    continue;
                }
                if (passed.parameter->is_read_in_part) {
                    go_before(*passed.node, {member, &gate, Trail::State::Open, {}});
                } else {
                    ask(passed.term_of(gate), *passed.node,
                        {member, &gate, Trail::State::Shut, {}});
                }
                follow({nullptr, passed, &field, &gate});
            }
        }
    }

    void start_at_escape(const Node& node) {
        const Step& step = node.step;
        Place escaping;
        if (step.kind == Step::Kind::Show || step.kind == Step::Kind::Lend) {
            escaping = step.place;
        } else if (step.kind == Step::Kind::Copy &&
                   !(graph_.is_private(step.place) && graph_.is_followed(step.place))) {
            escaping = step.source;
        }
        if (escaping && struct_variables_.count(escaping.variable) != 0) {
            go_before(node, {escaping, nullptr, Trail::State::Open, {}});
            follow({});
        }
    }

    /// Goes on at the last steps before the node that concern the trail.
    void go_before(const Node& node, const Trail& trail) {
        for (const Node* earlier : node.before) {
            const Node* next = &changes_.last_write(trail.member, *earlier);
            if (trail.holder) {
                const Node& change = changes_.last_change(trail.holder, *earlier);
                next = change.rank > next->rank ? &change : next;
            }
            if (seen_.emplace(next, trail).second) {
                waiting_.emplace_back(next, trail);
            }
        }
    }

    /// Goes on before the node, for each way in which the term could have the gate's bit.
    void ask(const Term& term, const Node& node, Trail trail) {
        const auto go = [&](Trail::State state, const Place& holder) {
            go_before(node, {trail.member, trail.gate, state, holder});
        };
        const auto may_have_bit = [&](const Term& one) {
            return (values_.of(one, node).may & trail.gate->bits) != 0;
        };
        const bool is_choice = term.kind == Term::Kind::Or;
        if (term.kind == Term::Kind::Load && graph_.is_followed(term.place)) {
            go(Trail::State::Shut, term.place);
        } else if (!may_have_bit(term) && !is_choice) {
            go(Trail::State::Shut, {});
        } else if (is_choice) {
            for (const Term& operand : term.operands) {
                ask(operand, node, trail);
            }
        } else if (term.kind == Term::Kind::And) {
            ask(term.operands[term.operands[0].kind == Term::Kind::Load ? 0 : 1], node, trail);
        } else {
            go(Trail::State::Open, {});
        }
    }

    void follow(const Ignored& origin) {
        while (!waiting_.empty()) {
            const auto [node, trail] = std::move(waiting_.back());
            waiting_.pop_back();
            cross(*node, trail, origin);
        }
    }

    /// Gives whether the store gets through.
    bool judge(const Node& store, const Trail& trail, Ignored origin) {
        // Another function may pass the same struct with another mask.
        const bool is_kept = trail.gate != nullptr && trail.gate->path.empty() &&
                             !graph_.is_private(store.step.place);
        const bool is_used =
            trail.state != Trail::State::Shut || is_kept || !graph_.is_followed(store.step.place) ||
            (trail.holder && (values_.at(trail.holder, store).may & trail.gate->bits) != 0);
        if (is_used) {
            fates_.used.emplace_back(&store, trail.gate);
        } else {
            origin.store = &store;
            fates_.ignored.push_back(std::move(origin));
        }
        return is_used;
    }

    /// Whether no earlier store can reach the trail's call through this step.
    static bool ends_here(const Step& step, const Trail& trail) {
        const bool replaces = step.kind == Step::Kind::Assign || step.kind == Step::Kind::Zero ||
                              step.kind == Step::Kind::Declare;
        const auto takes_member = [&](const Argument& argument) {
            return argument.object.covers(trail.member);
        };
        return (replaces && step.place.covers(trail.member)) ||
               (trail.state == Trail::State::Overwritten && any_of(step.arguments, takes_member));
    }

    void cross(const Node& node, Trail trail, const Ignored& origin) {
        const Step& step = node.step;
        const bool is_whole = step.place.covers(trail.member);
        if (is_store(step) && trail.member.holds(step.place)) {
            const bool is_used = judge(node, trail, origin);
            if (is_whole && !step.is_update && step.kind == Step::Kind::Assign) {
                if (!is_used) {
                    return;
                }
                trail = {trail.member, trail.gate, Trail::State::Overwritten, {}};
            }
        } else if (ends_here(step, trail)) {
            return;
        }
        if (step.kind == Step::Kind::Copy) {
            const auto move_to_source = [&](Place& place) {
                if (step.place.covers(place)) {
                    place = step.source + step.place.path_to(place);
                }
            };
            if (!is_whole && trail.gate == nullptr && trail.member.holds(step.place)) {
                go_before(node, {step.source, nullptr, trail.state, {}});
            }
            move_to_source(trail.member);
            move_to_source(trail.holder);
            if (!graph_.is_followed(trail.member) ||
                (trail.holder && !graph_.is_followed(trail.holder))) {
                return;
            }
        }
        cross_holder(node, trail);
    }

    void cross_holder(const Node& node, Trail trail) {
        const Step& step = node.step;
        if (step.kind == Step::Kind::Assign && trail.holder && step.place == trail.holder) {
            ask(step.value, node, trail);
            return;
        }
        const bool is_named = step.place.covers(trail.holder);
        const bool is_queried = any_of(passed_at(node), [&](const Passed& passed) {
            return passed.object.covers(trail.holder) &&
                   passed.parameter->direction == Direction::Out;
        });
        if (is_named && step.kind == Step::Kind::Zero) {
            trail.holder = {};
        } else if (trail.holder && (is_queried || changes_.may_change_unnamed(step, trail.holder) ||
                                    (is_named && step.kind != Step::Kind::Copy))) {
            trail = {trail.member, trail.gate, Trail::State::Open, {}};
        }
        go_before(node, trail);
    }

    const Graph& graph_;
    Changes& changes_;
    Values& values_;
    std::set<int> struct_variables_;
    std::set<std::pair<const Node*, Trail>> seen_;
    std::vector<std::pair<const Node*, Trail>> waiting_;
    Fates fates_;
};

}  // namespace

bool is_finished(const Passed& handed, const Graph& graph, Values& values) {
    return (handed.node->step.kind == Step::Kind::Show || graph.is_private(handed.object)) &&
           values.of(handed.mask, *handed.node).is_only(Stored);
}

Fates follow_stores(const Graph& graph, Changes& changes, Values& values) {
    return Follower(graph, changes, values).run();
}

}  // namespace rdmaflags::tool::lint
