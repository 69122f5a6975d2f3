#pragma once

#include <string>
#include <vector>

#include "scan/declarations.hpp"

namespace rdmaflags::tool {

/// A member of a struct, at any depth of unnamed structs and unions.
struct Node {
    const Variable* variable = nullptr;
    /// As in "mode.device.tl_name". An anonymous struct or union has its parent's.
    std::string path;
    /// Its members are the nodes from the next one up to `end`.
    std::size_t end = 0;
    /// The position of the node that holds it, or `top`.
    std::size_t parent = top;
    /// The members of what holds it.
    const std::vector<Variable>* siblings = nullptr;

    static constexpr std::size_t top = std::string::npos;

    [[nodiscard]] bool is_union() const { return variable->shape == Variable::Shape::UnnamedUnion; }
    [[nodiscard]] bool is_leaf() const {
        return !is_union() && variable->shape != Variable::Shape::UnnamedStruct;
    }
};

/// In declaration order, each before its own members.
using MemberTree = std::vector<Node>;

MemberTree member_tree(const Structure& decl);

/// Whether the two members are in different arms of one union.
bool overlap(const MemberTree& tree, const std::string& a, const std::string& b);

}  // namespace rdmaflags::tool
