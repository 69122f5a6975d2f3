#include "link/accessors.hpp"

#include "link/selectors.hpp"
#include "name/names.hpp"

namespace rdmaflags::tool {
namespace {

using Positions = std::vector<std::size_t>;

class Planner {
public:
    Planner(const LinkedStruct& linked, bool for_builder, const Rules& rules)
        : linked_(linked),
          tree_(linked.tree),
          for_builder_(for_builder),
          rules_(rules),
          bit_of_(linked.tree.size()) {
        for (const Guard& guard : linked.guards) {
            for (const std::size_t node : guard.nodes.value_or(Positions())) {
                std::fill_n(bit_of_.begin() + static_cast<std::ptrdiff_t>(node),
                            tree_[node].end - node, guard.bit->c_name);
            }
        }
    }

    std::vector<Accessor> run() && {
        for (const Guard& guard : linked_.guards) {
            if (guard.nodes && guard.nodes->size() != 1) {
                add_named_after_bit(guard);
            }
        }
        const std::size_t doubtful = first_doubtful();
        for (std::size_t node = 0; node < tree_.size(); ++node) {
            if (is_group(node)) {
                add_group(node);
            } else if (tree_[node].is_leaf() && (!bit_of_[node].empty() || node < doubtful)) {
                add_leaf(node);
            }
        }
        for (const InnerMask& inner : linked_.inner_masks) {
            add_inner_guards(inner);
        }
        return std::move(accessors_);
    }

private:
    void add_inner_guards(const InnerMask& inner) {
        const std::string& mask = tree_[inner.member].path;
        bool has_unlinked_bit = false;
        for (const Guard& guard : inner.guards) {
            has_unlinked_bit = has_unlinked_bit || !guard.nodes;
            for (const std::size_t node : guard.nodes.value_or(Positions())) {
                select_members(accessors_, tree_[node].path,
                               {Selector::Kind::Flag, mask, guard.bit->c_name, 0, true});
            }
        }
        // As in first_doubtful.
        keep_if(accessors_, [&](const Accessor& one) {
            return !has_unlinked_bit || !is_one_member(one) || one.slots[0].path == mask ||
                   !lies_in(one.slots[0].path, tree_[inner.holder].path) ||
                   any_of(one.selectors, [&](const Selector& it) { return it.path == mask; });
        });
    }

    [[nodiscard]] bool has_inner_mask(std::size_t node) const {
        return any_of(linked_.inner_masks, [&](const InnerMask& it) { return it.holder == node; });
    }

    /// From here on, a member without a bit may be the one that an unlinked bit guards. A setter
    /// that stored it and set no bit would be the very fault that builders prevent.
    [[nodiscard]] std::size_t first_doubtful() const {
        if (all_of(linked_.guards, [](const Guard& guard) { return guard.nodes.has_value(); })) {
            return tree_.size();
        }
        // A mask never guards what comes before it.
        const auto mask = std::find_if(tree_.begin(), tree_.end(), [&](const Node& node) {
            return node.variable == linked_.mask.member;
        });
        return mask == tree_.end() ? 0 : static_cast<std::size_t>(mask - tree_.begin());
    }

    [[nodiscard]] Positions leaves_of(std::size_t node) const {
        Positions leaves;
        for (std::size_t inner = node + 1; inner < tree_[node].end; ++inner) {
            leaves.push_back(inner);
        }
        return leaves;
    }

    [[nodiscard]] bool can_be_parameters(const Positions& nodes) const {
        Strings names;
        for (const std::size_t node : nodes) {
            if (tree_[node].variable->shape != Variable::Shape::Value ||
                contains(names, tree_[node].variable->name)) {
                return false;
            }
            names.push_back(tree_[node].variable->name);
        }
        return !nodes.empty();
    }

    /// A guarded, unnamed struct of plain members is set in one call, so that none is forgotten.
    [[nodiscard]] bool is_group(std::size_t node) const {
        return node != Node::top && !bit_of_[node].empty() && !tree_[node].variable->name.empty() &&
               tree_[node].variable->shape == Variable::Shape::UnnamedStruct &&
               can_be_parameters(leaves_of(node));
    }

    [[nodiscard]] Strings displaced_by(std::size_t node) const {
        Strings bits;
        for (std::size_t arm = node; tree_[arm].parent != Node::top; arm = tree_[arm].parent) {
            const std::size_t holder = tree_[arm].parent;
            for (const std::size_t other :
                 tree_[holder].is_union() ? leaves_of(holder) : Positions()) {
                const bool in_arm = other >= arm && other < tree_[arm].end;
                if (!in_arm && !bit_of_[other].empty() && bit_of_[other] != bit_of_[node]) {
                    add_missing(bits, {bit_of_[other]});
                }
            }
        }
        std::sort(bits.begin(), bits.end());
        return bits;
    }

    Accessor& add(const std::string& name, const std::string& bit, const Positions& nodes) {
        Accessor& accessor = accessors_.emplace_back();
        accessor.name = accessor_name(linked_.decl.name, name, rules_);
        accessor.bit = bit;
        for (const std::size_t node : nodes) {
            const Variable& member = *tree_[node].variable;
            accessor.slots.push_back({tree_[node].path,
                                      member.type,
                                      linked_.carried[node],
                                      member.shape == Variable::Shape::Array,
                                      member.enum_name.empty() ? member.width : 0,
                                      {member.bit_width, member.big_endian}});
            accessor.deprecated = accessor.deprecated || member.deprecated;
        }
        accessor.displaces = nodes.empty() ? Strings() : displaced_by(nodes[0]);
        return accessor;
    }

    /// A plain flag, or a bit that guards several members.
    void add_named_after_bit(const Guard& guard) {
        if (guard.nodes->empty() || can_be_parameters(*guard.nodes)) {
            const Words words = own_words(guard.bit->c_name, *linked_.mask.set, rules_);
            add(join(words, "_"), guard.bit->c_name, *guard.nodes).doc = guard.bit->doc;
        }
    }

    void add_group(std::size_t node) {
        // mode.device is "device", as its bit is. An arm of a guarded union keeps its whole path.
        const std::size_t holder = tree_[node].parent;
        const bool has_own_bit = holder == Node::top || bit_of_[holder].empty();
        Accessor& accessor = add(has_own_bit ? tree_[node].variable->name : tree_[node].path,
                                 bit_of_[node], leaves_of(node));
        accessor.whole = tree_[node].path;
        accessor.doc = tree_[node].variable->comment;
    }

    void add_leaf(std::size_t node) {
        const Variable& member = *tree_[node].variable;
        const bool is_builders =
            for_builder_ && &member != linked_.mask.member &&
            (!is_group(tree_[node].parent) || has_inner_mask(tree_[node].parent));
        if (is_builders || !linked_.carried[node].empty()) {
            add(tree_[node].path, bit_of_[node], {node}).doc = member.comment;
        }
    }

    const LinkedStruct& linked_;
    const MemberTree& tree_;
    bool for_builder_;
    const Rules& rules_;
    /// For each node, the bit that guards it or something that holds it.
    Strings bit_of_;
    std::vector<Accessor> accessors_;
};

}  // namespace

std::vector<Accessor> plan_accessors(const LinkedStruct& linked, bool for_builder,
                                     const Rules& rules) {
    return Planner(linked, for_builder, rules).run();
}

}  // namespace rdmaflags::tool
