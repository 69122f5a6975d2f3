// What a check is given to look at.
#pragma once

#include "checks/makers.hpp"
#include "checks/verdicts.hpp"
#include "flow/passed.hpp"
#include "flow/scenario.hpp"

namespace rdmaflags::tool::lint {

/// For each member or global of a project that goes straight to a carrier, that carrier's sets.
using Homes = std::unordered_map<Name, SetRefs>;

/// One function, with its helpers.
struct Subject {
    const Catalog& catalog;
    const Homes& homes;
    const Makers& makers;
    const Graph& graph;
    Changes& changes;
    AllPaths& values;
    Verdicts& verdicts;
    /// The nodes that are a Call, and that some path may reach.
    std::vector<const Node*> calls;

    /// Whether the node is behind such a branch on a member or a global whose value is not known.
    /// Unseen code makes lint forget a setting, which may be the one that chose what the node gets.
    template <class Predicate>
    bool is_behind_setting(const Node& node, Predicate is_such) const {
        constexpr int most_guards = 64;
        int count = 0;
        for (const Node* guard = node.guard; guard != nullptr && count++ < most_guards;
             guard = guard->outer_guard()) {
            const Step& test = guard->step;
            if (test.place && !(graph.is_private(test.place) && test.place.path.empty()) &&
                is_such(*guard) && !values.at(test.place, *guard).decide(test.claim).has_value()) {
                return true;
            }
        }
        return false;
    }

    void each_scenario(const Node& node, const std::function<bool(Scenario&)>& judge) const {
        lint::each_scenario(graph, changes, values, node, judge);
    }
};

/// A translation unit, for what is wrong wherever it is written.
struct Written {
    const Catalog& catalog;
    const Program& program;
    Verdicts& verdicts;
};

/// Says which paths a fault is on, unless it is on all.
inline void note_way(Fault& fault, const Scenario& scenario) {
    const Way& way = scenario.way();
    if (way.from != nullptr) {
        fault.message.insert(0, "on some paths, ");
        fault.note(way.branch(), "those paths part from the others here");
    }
}

}  // namespace rdmaflags::tool::lint
