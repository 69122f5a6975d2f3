// One function as a graph of single steps, with the helpers that it calls written out in it.
#pragma once

#include <set>
#include <vector>

#include "flow/program.hpp"

namespace rdmaflags::tool::lint {

/// Its step is no Share, Bind or Invoke, and a pointer that is only a name is gone from its places.
struct Node {
    Step step;
    std::vector<const Node*> before;
    std::vector<const Node*> after;
    /// Higher than that of each node before it, but for the edge that closes a loop.
    std::size_t position = 0;
};

class Graph {
public:
    Graph(const Program& program, int function);
    Graph(const Graph&) = delete;
    Graph& operator=(const Graph&) = delete;

    /// Only those that can be reached.
    [[nodiscard]] const std::deque<Node>& nodes() const { return nodes_; }
    /// Whether each step that changes it is in the graph, or is a Barrier.
    [[nodiscard]] bool is_followed(const Place& place) const;
    /// Whether no Barrier can change it.
    [[nodiscard]] bool is_private(const Place& place) const;
    /// Whether the program itself reads that member.
    [[nodiscard]] bool is_read(const Place& place) const { return read_.count(place) != 0; }

    /// The functions that were written out, and those that were called and were not.
    std::set<int> included;
    std::set<int> left_out;

private:
    class Builder;

    std::deque<Node> nodes_;
    /// For each variable of the graph. A helper has new ones at each call.
    std::vector<bool> is_private_;
    std::set<Place> shared_;
    std::set<Place> read_;
};

/// A struct of the model, as a call is given it.
struct Passed {
    const Node* node = nullptr;
    const Parameter* parameter = nullptr;
    const Shape* shape = nullptr;
    Place object;
    /// The member, or the argument. Unknown if there is neither.
    Term mask;
    /// "field_mask", or "attr_mask".
    std::string mask_name;

    [[nodiscard]] const std::string& call_name() const { return node->step.call->c_name; }
    /// What must have the gate's bits.
    [[nodiscard]] Term term_of(const Gate& gate) const;
};

/// Empty unless the node is a Call.
std::vector<Passed> passed_at(const Node& node, const Catalog& catalog);

/// Whether the function treats a query's mask as something that the query fills, by testing it.
bool is_mask_an_answer(const Passed& passed, const Graph& graph);

Term load(const Place& place);

}  // namespace rdmaflags::tool::lint
