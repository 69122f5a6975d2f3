#include "flow/changes.hpp"

namespace rdmaflags::tool::lint {
namespace {

bool is_write(const Step& step) {
    return is_store(step) || step.kind == Step::Kind::Declare || step.kind == Step::Kind::Zero ||
           step.kind == Step::Kind::Lend || step.kind == Step::Kind::Call;
}

/// Both are on every path to one node.
const Node& later_of(const Node& a, const Node* b) {
    return b != nullptr && b->rank > a.rank ? *b : a;
}

}  // namespace

bool is_store(const Step& step) {
    return step.kind == Step::Kind::Assign || step.kind == Step::Kind::Copy;
}

Changes::Changes(const Graph& graph) : graph_(graph) {
    std::map<Place, Nodes> tests;
    std::map<std::string_view, Nodes> aliases;
    Nodes barriers;
    for (const Node& node : graph.nodes()) {
        const Step& step = node.step;
        if (is_write(step) && step.place) {
            writes_[step.place].push_back(&node);
            if (!graph.is_private(step.place) && step.shape != nullptr) {
                barriers.push_back(&node);
            } else if (!graph.is_private(step.place) && !step.place.last_member().empty()) {
                aliases[step.place.last_member()].push_back(&node);
            }
        }
        for (const Argument& argument : step.arguments) {
            if (argument.shape != nullptr && argument.object) {
                writes_[argument.object].push_back(&node);
            }
        }
        if (is_store(step)) {
            stored_.add(step.place);
        }
        if (step.kind == Step::Kind::Barrier) {
            barriers.push_back(&node);
        } else if (step.kind == Step::Kind::Assume && step.place) {
            tests[step.place].push_back(&node);
        } else if (step.kind == Step::Kind::Read || step.kind == Step::Kind::Show) {
            reads_[step.place].push_back(&node);
        } else if (step.kind == Step::Kind::Copy) {
            reads_[step.source].push_back(&node);
        }
    }
    for (auto& [place, nodes] : tests) {
        test_marks_.emplace(place, Landmarks(std::move(nodes), false));
    }
    for (auto& [member, nodes] : aliases) {
        alias_marks_.emplace(member, std::move(nodes));
    }
    barrier_marks_.emplace(std::move(barriers));
}

const Node& Changes::last_of(const std::map<Place, Nodes>& steps, std::map<Place, Landmarks>& known,
                             const Place& place, const Node& node) {
    auto marks = known.find(place);
    if (marks == known.end()) {
        Nodes nodes;
        visit_overlapping(steps, place, [&](const Place& other, const Nodes& some) {
            if (other.covers(place) || place.holds(other)) {
                nodes.insert(nodes.end(), some.begin(), some.end());
            }
        });
        marks = known.emplace(place, std::move(nodes)).first;
    }
    return later_of(graph_.nodes().front(), marks->second.last_at(node));
}

const Node& Changes::last_write(const Place& place, const Node& node) {
    return last_of(writes_, write_marks_, place, node);
}

const Node& Changes::last_change(const Place& place, const Node& node) {
    const Node& named = last_write(place, node);
    if (graph_.is_private(place)) {
        return named;
    }
    const auto aliases = alias_marks_.find(place.last_member());
    return later_of(later_of(named, barrier_marks_->last_at(node)),
                    aliases == alias_marks_.end() ? nullptr : aliases->second.last_at(node));
}

const Node& Changes::last_use(const Place& place, const Node& node) {
    return later_of(last_change(place, node), &last_of(reads_, read_marks_, place, node));
}

const Node* Changes::last_test(const Place& place, const Node& node) {
    const auto marks = test_marks_.find(place);
    if (marks == test_marks_.end() || node.dominator == nullptr) {
        return nullptr;
    }
    const Node* test = marks->second.last_at(*node.dominator);
    return test != nullptr && last_write(place, *node.dominator).rank < test->rank ? test : nullptr;
}

const std::vector<const Node*>& Changes::writes_of(const Place& place) const {
    static const Nodes none;
    const auto found = writes_.find(place);
    return found == writes_.end() ? none : found->second;
}

bool Changes::may_change_unnamed(const Step& step, const Place& place) const {
    if (graph_.is_private(place)) {
        return false;
    }
    if (!is_write(step) || !step.place || graph_.is_private(step.place) ||
        step.place.covers(place) || place.covers(step.place)) {
        return step.kind == Step::Kind::Barrier;
    }
    // Two pointers may lead to one struct, but only if they have the same type.
    const Nodes& own = writes_of(place);
    const Step* typed = own.empty() ? nullptr : &own.front()->step;
    if (step.shape != nullptr) {
        return typed == nullptr || typed->home == nullptr ||
               (typed->field != nullptr && typed->field->owner == step.shape);
    }
    return step.place.last_member() == place.last_member() &&
           (typed == nullptr || typed->home == nullptr || step.home == nullptr ||
            *typed->home == *step.home);
}

}  // namespace rdmaflags::tool::lint
