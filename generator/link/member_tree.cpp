#include "link/member_tree.hpp"

#include <algorithm>

namespace rdmaflags::tool {
namespace {

void add_members(const std::vector<Variable>& members, std::size_t parent, MemberTree& tree) {
    const std::string outer = parent == Node::top ? "" : tree[parent].path;
    for (const Variable& member : members) {
        const std::size_t position = tree.size();
        const char* const dot = outer.empty() || member.name.empty() ? "" : ".";
        tree.push_back({&member, outer + dot + member.name, 0, parent, &members});
        add_members(member.members, position, tree);
        tree[position].end = tree.size();
    }
}

}  // namespace

MemberTree member_tree(const Structure& decl) {
    MemberTree tree;
    add_members(decl.members, Node::top, tree);
    return tree;
}

bool overlap(const MemberTree& tree, const std::string& a, const std::string& b) {
    const auto position_of = [&](const std::string& path) {
        const auto node = std::find_if(tree.begin(), tree.end(),
                                       [&](const Node& one) { return one.path == path; });
        return static_cast<std::size_t>(node - tree.begin());
    };
    const auto [first, last] = std::minmax({position_of(a), position_of(b)});
    if (last == tree.size() || last < tree[first].end) {
        return false;
    }
    std::size_t holder = tree[first].parent;
    while (holder != Node::top && last >= tree[holder].end) {
        holder = tree[holder].parent;
    }
    return holder != Node::top && tree[holder].is_union();
}

}  // namespace rdmaflags::tool
