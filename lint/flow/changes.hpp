// Finds the last step that may have changed a place.
#pragma once

#include <optional>

#include "flow/dominators.hpp"

namespace rdmaflags::tool::lint {

/// Each answer is a node that is on every path through the one asked about, and may be that one.
/// It is a step, or a node where paths from different steps meet, or else the graph's first.
class Changes {
public:
    explicit Changes(const Graph& graph);

    /// The last step that names the place, or that `may_change_unnamed` could hold for.
    const Node& last_change(const Place& place, const Node& node);
    /// Only of those that name it.
    const Node& last_write(const Place& place, const Node& node);
    /// The last that changes or reads it.
    const Node& last_use(const Place& place, const Node& node);
    /// The nearest branch on the place, as it is just before the node. Null if there is none.
    const Node* last_test(const Place& place, const Node& node);

    /// Whether the step may write the place through another pointer, or in unseen code.
    [[nodiscard]] bool may_change_unnamed(const Step& step, const Place& place) const;
    /// The steps that write, or pass to the library, just this place.
    [[nodiscard]] const std::vector<const Node*>& writes_of(const Place& place) const;
    /// Whether some step stores in the place, in a part of it, or in what holds it.
    [[nodiscard]] bool is_ever_stored(const Place& place) const { return stored_.overlap(place); }
    /// Whether the program itself reads just this place.
    [[nodiscard]] bool is_ever_read(const Place& place) const { return reads_.count(place) != 0; }

private:
    using Nodes = std::vector<const Node*>;

    /// Makes the landmarks of a place when they are first needed.
    const Node& last_of(const std::map<Place, Nodes>& steps, std::map<Place, Landmarks>& known,
                        const Place& place, const Node& node);

    const Graph& graph_;
    std::map<Place, Nodes> writes_;
    std::map<Place, Nodes> reads_;
    Places stored_;
    std::map<Place, Landmarks> write_marks_;
    std::map<Place, Landmarks> read_marks_;
    std::map<Place, Landmarks> test_marks_;
    /// The stores through pointers, by the member's name.
    std::map<std::string_view, Landmarks> alias_marks_;
    std::optional<Landmarks> barrier_marks_;
};

bool is_store(const Step& step);

}  // namespace rdmaflags::tool::lint
