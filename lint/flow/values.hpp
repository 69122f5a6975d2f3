// What a place may hold at a node, over all the paths that lead there.
#pragma once

#include <map>
#include <vector>

#include "flow/graph.hpp"

namespace rdmaflags::tool::lint {

/// How a place came by its value, on some path.
enum Origin : unsigned {
    Unset = 1U << 0U,
    /// It was unset, and bits were or-ed into that.
    Garbage = 1U << 1U,
    Zeroed = 1U << 2U,
    Stored = 1U << 3U,
    /// A query passed it over.
    Unasked = 1U << 4U,
    /// From code that is not in the graph.
    Foreign = 1U << 5U,
};

/// The default is that of no path at all.
struct Value {
    /// The bits that are set on some path, and on every path.
    Bits may = 0;
    Bits must = all_bits;
    /// Those of `may` that were stored, and that no call has seen since.
    Bits unseen = 0;
    unsigned origins = 0;
    /// One step that declared or stored it, and one query that passed it over.
    const Step* writer = nullptr;
    const Step* query = nullptr;
    /// For each constant that may be in it, one place where that is written.
    std::vector<const Term*> constants;

    static Value unknown(unsigned origins = Foreign);
    [[nodiscard]] bool is_only(unsigned allowed) const {
        return origins != 0 && (origins & ~allowed) == 0;
    }
    [[nodiscard]] bool is_exact() const { return may == must; }
    /// Adds the other's paths. Gives whether that changed anything.
    bool join(const Value& other);
};

/// Works backwards from what is asked, so the cost follows the length of a struct's life, and not
/// the number of structs in its function.
class Values {
public:
    Values(const Graph& graph, const Catalog& catalog) : graph_(graph), catalog_(catalog) {}

    /// Just before the node.
    Value of(const Place& place, const Node& node) { return of(load(place), node); }
    Value of(const Term& term, const Node& node);

    /// Whether the step may change the place, other than by naming it.
    [[nodiscard]] bool may_change_unseen(const Step& step, const Place& place) const;

private:
    using Key = std::pair<const Node*, Place>;
    /// The value of a place just after a node.
    struct Entry {
        const Key* key = nullptr;
        Value value;
        std::vector<Entry*> dependents;
        bool is_waiting = false;
    };

    Value evaluate(const Term& term, const Node& node);
    Value before(const Place& place, const Node& node);
    Value after(const Place& place, const Node& node);
    Value after_assignment(const Node& node);
    Value after_call(const Place& place, const Node& node);
    Entry& entry_for(const Place& place, const Node* node);
    void wake(Entry& entry);
    void settle();

    const Graph& graph_;
    const Catalog& catalog_;
    std::map<Key, Entry> entries_;
    std::vector<Entry*> new_entries_;
    std::vector<Entry*> waiting_;
    /// The one that is being worked out.
    Entry* current_ = nullptr;
};

}  // namespace rdmaflags::tool::lint
