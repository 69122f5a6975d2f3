// Which nodes are on every path to which others. That lets a search skip from one step that
// concerns it to the next, so that its cost follows their number and not the function's size.
#pragma once

#include "flow/graph.hpp"

namespace rdmaflags::tool::lint {

/// Fills all of each node that follows from the edges.
void find_dominators(std::deque<Node>& nodes);

/// Some nodes of a graph.
class Landmarks {
public:
    /// With `has_meetings`, each node where paths from different ones of them meet is one too.
    explicit Landmarks(std::vector<const Node*> nodes, bool has_meetings = true);

    /// The last that is on every path through the node, which may be itself. Null if none is.
    [[nodiscard]] const Node* last_at(const Node& node) const;

private:
    /// The answer for each rank from this one on.
    std::vector<std::pair<std::size_t, const Node*>> answers_;
};

}  // namespace rdmaflags::tool::lint
