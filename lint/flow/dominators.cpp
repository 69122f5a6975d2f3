#include "flow/dominators.hpp"

#include <unordered_set>

namespace rdmaflags::tool::lint {
namespace {

/// In reverse postorder, which gives each node its position.
std::vector<Node*> in_order(Node& first) {
    std::vector<Node*> order;
    first.position = 1;
    for (std::vector<std::pair<Node*, std::size_t>> path = {{&first, 0}}; !path.empty();) {
        auto& [node, edges_taken] = path.back();
        if (edges_taken == node->after.size()) {
            order.push_back(node);
            path.pop_back();
        } else if (Node* next = node->after[edges_taken++]; next->position == 0) {
            next->position = 1;
            path.emplace_back(next, 0);
        }
    }
    std::reverse(order.begin(), order.end());
    for (std::size_t at = 0; at < order.size(); ++at) {
        order[at]->position = at;
    }
    return order;
}

/// By position, after Cooper, Harvey and Kennedy.
std::vector<std::size_t> nearest_dominators(const std::vector<Node*>& order) {
    const std::size_t none = order.size();
    std::vector<std::size_t> nearest(order.size(), none);
    // The last search that passed each node. It need not be passed twice, on the way from each of
    // the thousand paths that may meet at a function's end.
    std::vector<std::size_t> passed_by(order.size());
    std::size_t search = 0;
    nearest[0] = 0;
    for (bool has_changed = true; std::exchange(has_changed, false);) {
        for (std::size_t at = 1; at < order.size(); ++at) {
            std::size_t common = none;
            ++search;
            for (const Node* earlier : order[at]->before) {
                std::size_t other = earlier->position;
                if (nearest[other] == none) {
                    continue;
                }
                common = common == none ? other : common;
                while (other != common && passed_by[other] != search) {
                    std::size_t& later = other > common ? other : common;
                    passed_by[later] = search;
                    later = nearest[later];
                }
            }
            has_changed |= std::exchange(nearest[at], common) != common;
        }
    }
    return nearest;
}

}  // namespace

void find_dominators(std::deque<Node>& nodes) {
    const std::vector<Node*> order = in_order(nodes.front());
    const std::vector<std::size_t> nearest = nearest_dominators(order);
    std::vector<std::size_t> sizes(order.size(), 1);
    for (std::size_t at = order.size() - 1; at > 0; --at) {
        sizes[nearest[at]] += sizes[at];
    }
    order[0]->end_rank = 1;
    for (std::size_t at = 1; at < order.size(); ++at) {
        Node& node = *order[at];
        Node& dominator = *order[nearest[at]];
        node.dominator = &dominator;
        node.guard = node.step.kind == Step::Kind::Assume ? &node : dominator.guard;
        node.rank = dominator.end_rank;
        node.end_rank = node.rank + 1;
        dominator.end_rank += sizes[at];
        for (const Node* earlier : node.before) {
            for (std::size_t up = earlier->position; up != nearest[at]; up = nearest[up]) {
                std::vector<const Node*>& frontier = order[up]->frontier;
                if (!frontier.empty() && frontier.back() == &node) {
                    break;
                }
                frontier.push_back(&node);
            }
        }
    }
}

Landmarks::Landmarks(std::vector<const Node*> nodes, bool has_meetings) {
    std::unordered_set<const Node*> known;
    keep_if(nodes, [&](const Node* node) { return known.insert(node).second; });
    for (std::size_t at = 0; has_meetings && at < nodes.size(); ++at) {
        for (const Node* meeting : nodes[at]->frontier) {
            if (known.insert(meeting).second) {
                nodes.push_back(meeting);
            }
        }
    }
    std::sort(nodes.begin(), nodes.end(),
              [](const Node* a, const Node* b) { return a->rank < b->rank; });
    std::vector<const Node*> open = {nullptr};
    const auto close_until = [&](std::size_t rank) {
        while (open.back() != nullptr && open.back()->end_rank <= rank) {
            const std::size_t end = open.back()->end_rank;
            open.pop_back();
            answers_.emplace_back(end, open.back());
        }
    };
    for (const Node* node : nodes) {
        close_until(node->rank);
        open.push_back(node);
        answers_.emplace_back(node->rank, node);
    }
    close_until(~std::size_t{0});
}

const Node* Landmarks::last_at(const Node& node) const {
    const auto next = std::partition_point(answers_.begin(), answers_.end(),
                                           [&](const auto& one) { return one.first <= node.rank; });
    return next == answers_.begin() ? nullptr : next[-1].second;
}

}  // namespace rdmaflags::tool::lint
