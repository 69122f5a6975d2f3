// The paths to a node on which one branch goes a certain way.
//
// What holds on all of those is a fault unless that way is never taken. So a check can speak of
// only some paths, and yet never relies on two branches whose conditions may depend on each other.
#pragma once

#include <functional>

#include "flow/values.hpp"

namespace rdmaflags::tool::lint {

/// One of the edges into a node where paths meet.
struct Way {
    const Node* from = nullptr;
    const Node* meeting = nullptr;
    /// Whether a flag or an enumerator that is asked about is stored on it. That is a choice, where
    /// a plain number is often a default that a later test keeps from the call.
    bool has_store = false;

    /// The branch that leads this way. Null if there are several.
    [[nodiscard]] const Node* branch() const;
};

/// It leaves out each path that its way, or a branch that leads to its node, contradicts.
class Scenario : public Values {
public:
    Scenario(const Graph& graph, Changes& changes, AllPaths& all, const Node& node, Way way = {});

    Value of(const Term& term, const Node& node) override;

    /// Empty for the scenario that has every path.
    [[nodiscard]] const Way& way() const { return way_; }
    /// Whether the way may lead to the node, and whether nothing but a return can keep it away.
    bool may_arrive();
    bool must_arrive();

    /// The nearest ways by which what has been asked so far may have got its value.
    std::vector<Way> ways_met() const { return ways_met_; }

private:
    Value recall(const Place& place, const Node& change) override;
    Value along(const Place& place, const Node& from, const Node& to) override;
    bool contradicts(const Node& a, const Node& b);
    /// The guards of the node that the way has not passed.
    [[nodiscard]] std::vector<const Node*> guards_ahead() const;

    AllPaths& all_;
    const Node& node_;
    Way way_;
    /// The branches that are known to be taken.
    std::vector<const Node*> taken_;
    std::map<std::pair<const Node*, Place>, Value> known_;
    std::vector<Way> ways_met_;
    std::size_t work_ = 0;
};

/// Calls `judge` with the scenario that has every path to the node. While it gives false, it is
/// then called with one for each way that decides something which it asked about.
void each_scenario(const Graph& graph, Changes& changes, AllPaths& all, const Node& node,
                   const std::function<bool(Scenario&)>& judge);

}  // namespace rdmaflags::tool::lint
