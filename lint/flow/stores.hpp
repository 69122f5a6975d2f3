// What becomes of each value that is stored in a member with a gate.
#pragma once

#include "flow/values.hpp"

namespace rdmaflags::tool::lint {

/// A store that reaches a call, and the gate is shut on every path from the one to the other.
struct Ignored {
    const Node* store = nullptr;
    Passed passed;
    const Field* field = nullptr;
    const Gate* gate = nullptr;
    /// Where a bit that is added just after the store would get to the call from, if anywhere.
    Place open_through;
};

struct Fates {
    std::vector<Ignored> ignored;
    /// Those that get through a gate on some path, or go to code that lint can't see. The gate is
    /// null for the second kind.
    std::vector<std::pair<const Node*, const Gate*>> used;
};

/// Follows each member back from each call, along with what would have to hold the gate's bit.
/// Unlike the values at the call, that tells apart the paths through one store from all others.
Fates follow_stores(const Graph& graph, Values& values, const Catalog& catalog);

}  // namespace rdmaflags::tool::lint
