#include "link/member_tree.hpp"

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

}  // namespace rdmaflags::tool
