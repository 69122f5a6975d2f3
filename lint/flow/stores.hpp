// What becomes of each value that is stored in a member with a gate.
#pragma once

#include "flow/passed.hpp"
#include "flow/values.hpp"

namespace rdmaflags::tool::lint {

/// A store that reaches a call, and the gate is shut on every path from the one to the other.
struct Ignored {
    const Node* store = nullptr;
    Passed passed;
    const Field* field = nullptr;
    const Gate* gate = nullptr;
};

struct Fates {
    std::vector<Ignored> ignored;
    /// Those that get through a gate on some path, or go to code that lint can't see. The gate is
    /// null for the second kind.
    std::vector<std::pair<const Node*, const Gate*>> used;
};

/// Whether a struct that is handed on is ready for the library: the program has set its mask, and
/// it is a local variable or is handed on as `const`.
bool is_finished(const Passed& handed, const Graph& graph, Values& values);

/// Follows each member back from each call, along with what would have to hold the gate's bit.
/// Unlike the values at the call, that tells apart the paths through one store from all others.
Fates follow_stores(const Graph& graph, Changes& changes, Values& values);

}  // namespace rdmaflags::tool::lint
