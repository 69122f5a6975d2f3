// One function as a graph of single steps. A helper that its flags or structs pass through is
// written out in it, whatever file that is in. Any other is there as its summary.
#pragma once

#include <set>
#include <vector>

#include "flow/summary.hpp"
#include "flow/units.hpp"

namespace rdmaflags::tool::lint {

/// One call of a function that is written out.
struct Frame {
    const Function* function = nullptr;
    /// Null for the graph's own function.
    const Frame* caller = nullptr;
    /// Of the call.
    Site site;
};

/// Its step is no Share, Bind or Invoke, and a pointer that is only a name is gone from its places.
/// Where paths meet, the step is Nothing.
struct Node {
    Step step;
    const Frame* frame = nullptr;
    std::vector<Node*> before;
    std::vector<Node*> after;
    /// Higher than that of each node before it, but for the edge that closes a loop.
    std::size_t position = 0;

    /// The nearest node that is on every path to this one. Null for the first.
    const Node* dominator = nullptr;
    /// The nearest Assume that is on every path through this node, which may be itself.
    const Node* guard = nullptr;
    /// The nodes that it dominates are those with a rank from its own to just below its `end_rank`.
    std::size_t rank = 0;
    std::size_t end_rank = 0;
    /// Where a path from here first meets one that has not come through here.
    std::vector<const Node*> frontier;

    [[nodiscard]] bool dominates(const Node& other) const {
        return rank <= other.rank && other.rank < end_rank;
    }
    /// The guard around this node's own.
    [[nodiscard]] const Node* outer_guard() const {
        return dominator == nullptr ? nullptr : dominator->guard;
    }
};

/// What the graphs of one translation unit share.
struct Linker {
    const Catalog& catalog;
    Units& others;
    Summaries summaries;
    /// The functions of other files that a graph has asked for.
    Symbols wanted;
};

class Graph {
public:
    Graph(const Function& function, Linker& linker);
    Graph(const Graph&) = delete;
    Graph& operator=(const Graph&) = delete;

    /// Only those that can be reached. The first is where the function starts.
    [[nodiscard]] const std::deque<Node>& nodes() const { return nodes_; }
    /// Whether each step that changes it is in the graph, or is a Barrier.
    [[nodiscard]] bool is_followed(const Place& place) const;
    /// Whether no Barrier can change it.
    [[nodiscard]] bool is_private(const Place& place) const;
    /// As the program calls it: its last member, or else its variable. Empty for a temporary.
    [[nodiscard]] std::string name_of(const Place& place) const;

    /// The functions that were written out, and those that were called and were not.
    std::set<const Function*> included;
    std::set<const Function*> left_out;
    /// The calls that were given a struct, and were left out for want of room.
    std::vector<Site> given_up;

private:
    class Builder;

    struct Slot {
        Name name;
        bool is_private;
    };

    std::deque<Node> nodes_;
    std::deque<Frame> frames_;
    /// A helper has new ones at each call.
    std::vector<Slot> variables_;
    Places shared_;
};

}  // namespace rdmaflags::tool::lint
