// What a place may hold at a node, over the paths that lead there.
#pragma once

#include <map>
#include <unordered_map>
#include <vector>

#include "flow/changes.hpp"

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
    unsigned origins = 0;
    /// Whether it depends on which way a branch went.
    bool is_merged = false;
    /// One step that declared or stored it, and one query that passed it over.
    const Node* writer = nullptr;
    const Node* query = nullptr;
    /// For a handle, the call that made it on every path.
    const Node* maker = nullptr;
    /// The member or global from which it was last loaded, on every path.
    Name home = nullptr;
    /// For each flag that may be in it, one place where that is written.
    std::vector<const Term*> flags;

    static Value unknown(unsigned origins = Foreign);
    [[nodiscard]] bool is_only(unsigned allowed) const {
        return origins != 0 && (origins & ~allowed) == 0;
    }
    [[nodiscard]] bool is_exact() const { return may == must; }
    /// Whether the claim holds on every path, fails on every path, or neither.
    [[nodiscard]] std::optional<bool> decide(const Claim& claim) const;
    /// Adds the other's paths. Gives whether that changed anything.
    bool join(const Value& other);
};

/// Works backwards from what is asked, so the cost follows the steps that concern the answer.
/// This class knows what each step does. Which paths count is for those derived from it.
class Values {
public:
    Values(const Graph& graph, Changes& changes) : graph_(graph), changes_(changes) {}
    Values(const Values&) = delete;
    Values& operator=(const Values&) = delete;
    virtual ~Values() = default;

    /// Just before the node, which is none where paths meet.
    virtual Value of(const Term& term, const Node& node) = 0;
    Value at(const Place& place, const Node& node) { return of(load(place), node); }

protected:
    /// What `work_out` gives, or has given so far.
    virtual Value recall(const Place& place, const Node& change) = 0;
    /// What comes along the edge from one node to another.
    virtual Value along(const Place& place, const Node& from, const Node& to);

    /// Just after a node that `Changes` has given for the place.
    Value work_out(const Place& place, const Node& change);
    Value evaluate(const Term& term, const Node& node);

    const Graph& graph_;
    Changes& changes_;

private:
    Value before(const Place& place, const Node& node);
    Value loaded(const Place& place, const Node& node);
    Value after_assignment(const Node& node);
    Value after_call(const Place& place, const Node& node);
};

class AllPaths : public Values {
public:
    using Values::Values;

    Value of(const Term& term, const Node& node) override;
    /// Just after a node that `Changes` has given for the place.
    Value after(const Place& place, const Node& change);
    /// Whether it is behind a branch that the values rule out, as a helper's arguments may.
    bool is_dead(const Node& node);
    /// The same, for just this Assume.
    bool is_ruled_out(const Node& guard);

private:
    using Key = std::pair<const Node*, Place>;
    struct Entry {
        const Key* key = nullptr;
        Value value;
        std::vector<Entry*> dependents;
        bool is_waiting = false;
    };

    Value recall(const Place& place, const Node& change) override;
    void wake(Entry& entry);
    /// Gives whether there was anything to do.
    bool settle();

    std::map<Key, Entry> entries_;
    std::vector<Entry*> new_entries_;
    std::vector<Entry*> waiting_;
    /// The one whose needs are being found out.
    Entry* current_ = nullptr;
    std::unordered_map<const Node*, bool> is_dead_;
};

}  // namespace rdmaflags::tool::lint
