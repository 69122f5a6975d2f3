#include "link/structs.hpp"

#include <deque>
#include <unordered_map>
#include <unordered_set>

#include "link/accessors.hpp"
#include "link/calls.hpp"
#include "link/carriers.hpp"
#include "link/nested.hpp"
#include "link/selectors.hpp"
#include "name/names.hpp"

namespace rdmaflags::tool {
namespace {

class StructLinker {
public:
    StructLinker(const Declarations& declarations, const Rules& rules, Model& model,
                 CarrierWidths& widths)
        : rules_(rules),
          model_(model),
          widths_(widths),
          sets_(model.sets, rules),
          ruled_(declarations, rules, model) {}

    /// As in ibv_modify_qp(qp, attr, attr_mask).
    void note_structs_beside_a_mask(const Function& function) {
        for (std::size_t i = 1; i < function.parameters.size(); ++i) {
            if (may_be_mask(function.parameters[i])) {
                beside_a_mask_.insert(function.parameters[i - 1].pointee);
            }
        }
    }

    /// Finds its masks and carriers, and reports what stays unlinked.
    void link(const Structure& decl) {
        const Mask mask = find_mask(decl, beside_a_mask_.count(decl.name) != 0, sets_, rules_);
        LinkedStruct& linked =
            linked_.emplace_back(LinkedStruct{decl, member_tree(decl), mask, {}, {}});
        by_name_.emplace(decl.name, &linked);
        linked.carried.resize(linked.tree.size());
        for (std::size_t node = 0; node < linked.tree.size(); ++node) {
            if (linked.tree[node].variable->shape == Variable::Shape::UnnamedStruct) {
                link_inner_mask(node, linked);
            } else if (linked.carried[node].empty()) {
                linked.carried[node] = link_member(decl, linked.tree[node], mask);
            }
        }
        if (mask.set != nullptr) {
            linked.guards = find_guards(decl, linked.tree, mask, rules_);
            keep_if(linked.guards,
                    [&](const Guard& guard) { return !take_if_deep(guard, linked); });
            report_unlinked(linked.guards, decl.name);
        }
    }

    /// After `link`, since a struct's accessors include those of the structs that it holds.
    void add_all() {
        for (const LinkedStruct& linked : linked_) {
            const StructRule* rule = find_rule(rules_.structs, linked.decl.name);
            const bool has_mask = linked.mask.set != nullptr;
            const bool is_whole = has_mask || rule != nullptr;
            Struct c_struct = make(linked, is_whole, is_whole ? nesting_limit : 0);
            c_struct.has_builder = has_mask || (rule != nullptr && rule->has_builder);
            if (has_typed_members(c_struct) || !c_struct.reserved_mask.empty()) {
                model_.structs.push_back(std::move(c_struct));
            }
        }
    }

private:
    /// How many named structs deep a builder has setters. Each level multiplies their number.
    static constexpr unsigned nesting_limit = 2;

    /// Unless it `is_whole`, only the members that carry a set have accessors.
    [[nodiscard]] Struct make(const LinkedStruct& linked, bool is_whole, unsigned depth) const {
        Struct c_struct;
        c_struct.api = rules_.api;
        c_struct.c_name = linked.decl.name;
        c_struct.tagged = linked.decl.tagged;
        c_struct.name = struct_name(linked.decl.name, rules_);
        c_struct.doc = linked.decl.comment;
        c_struct.deprecated = linked.decl.deprecated;
        if (const Mask& mask = linked.mask; mask.set != nullptr) {
            c_struct.mask_set = ref_to(*mask.set);
            if (mask.member != nullptr) {
                c_struct.mask_member = mask.member->name;
                c_struct.mask_coding = {mask.member->bit_width, mask.member->big_endian};
            }
        } else if (is_reserved(mask)) {
            c_struct.reserved_mask = mask.member->name;
        }
        c_struct.accessors = plan_accessors(linked, is_whole, rules_);
        for (const Node& node : linked.tree) {
            const LinkedStruct* inner = depth == 0 ? nullptr : named_struct_at(node);
            if (const Accessor* holder = inner ? accessor_at(c_struct, node.path) : nullptr) {
                const auto nested =
                    nested_accessors(c_struct, *holder, make(*inner, true, depth - 1), rules_);
                c_struct.accessors.insert(c_struct.accessors.end(), nested.begin(), nested.end());
            }
        }
        for (const auto& [bit, path] : linked.deep_guards) {
            Selector second_bit{Selector::Kind::Flag, c_struct.mask_member, bit->c_name, 0, true};
            second_bit.other_arms = other_arms_of(path, linked);
            select_members(c_struct.accessors, path, second_bit);
        }
        ruled_.apply(linked.tree, c_struct);
        return c_struct;
    }

    /// By `[words] masks`. A mask of another name may have a set that was not found.
    [[nodiscard]] bool is_reserved(const Mask& mask) const {
        return mask.member != nullptr &&
               contains(rules_.words.masks, lower_case(mask.member->name));
    }

    /// For a member of a named struct within.
    [[nodiscard]] Strings other_arms_of(const std::string& path, const LinkedStruct& linked) const {
        Strings arms;
        for (const Node& holder : linked.tree) {
            const LinkedStruct* inner =
                lies_in(path, holder.path) ? named_struct_at(holder) : nullptr;
            for (std::size_t i = 0; inner != nullptr && i < inner->tree.size(); ++i) {
                const Node& arm = inner->tree[i];
                if (arm.is_leaf() && arm.variable->shape != Variable::Shape::Array &&
                    overlap(inner->tree, path.substr(holder.path.size() + 1), arm.path)) {
                    arms.push_back(holder.path + '.' + arm.path);
                }
            }
        }
        return arms;
    }

    /// Null unless the member is one of this API's structs.
    [[nodiscard]] const LinkedStruct* named_struct_at(const Node& node) const {
        const auto found = by_name_.find(node.variable->record);
        return found == by_name_.end() || found->second->decl.is_union ? nullptr : found->second;
    }

    /// A rule may give a bit to a member of a named struct, which the member tree doesn't reach.
    bool take_if_deep(const Guard& guard, LinkedStruct& linked) const {
        const Strings* paths = find_rule(rules_.guards, guard.bit->c_name);
        const auto is_deep = [&](const std::string& path) {
            return any_of(linked.tree, [&](const Node& node) {
                const LinkedStruct* inner = named_struct_at(node);
                return inner != nullptr && any_of(inner->tree, [&](const Node& member) {
                           return path == node.path + '.' + member.path;
                       });
            });
        };
        if (guard.nodes || paths == nullptr || linked.mask.member == nullptr ||
            !all_of(*paths, is_deep)) {
            return false;
        }
        for (const std::string& path : *paths) {
            linked.deep_guards.emplace_back(guard.bit, path);
        }
        return true;
    }

    void link_inner_mask(std::size_t holder, LinkedStruct& linked) {
        const Node& node = linked.tree[holder];
        if (node.variable->name.empty()) {
            return;
        }
        // Its sets are named as if it were a struct of this name.
        Structure inner;
        inner.name =
            join(words_of_type(linked.decl.name), "_") + '_' + join(words_of(node.path), "_");
        inner.members = node.variable->members;
        const Mask mask = find_mask(inner, false, sets_, rules_);
        if (mask.set == nullptr || mask.member == nullptr || mask.set == linked.mask.set) {
            return;
        }
        const MemberTree tree = member_tree(inner);
        InnerMask found{holder, holder + 1, find_guards(inner, tree, mask, rules_)};
        while (tree[found.member - holder - 1].variable != mask.member) {
            ++found.member;
        }
        for (Guard& guard : found.guards) {
            for (std::size_t i = 0; guard.nodes && i < guard.nodes->size(); ++i) {
                (*guard.nodes)[i] += holder + 1;
            }
        }
        linked.carried[found.member] = {ref_to(*mask.set)};
        note_carrier(ref_to(*mask.set), *mask.member);
        report_unlinked(found.guards, linked.decl.name + "::" + node.path);
        linked.inner_masks.push_back(std::move(found));
    }

    void report_unlinked(const std::vector<Guard>& guards, const std::string& owner) {
        for (const Guard& guard : guards) {
            if (!guard.nodes) {
                model_.unlinked.push_back(
                    {rules_.api,
                     guard.bit->c_name,
                     "nothing says which member of " + owner + " it guards; see [guards]",
                     {}});
            }
        }
    }

    void note_carrier(const SetRef& set, const Variable& member) {
        if (set.api == rules_.api) {
            widths_[set] = std::max(widths_[set], member.width);
        }
    }

    SetRefs link_member(const Structure& decl, const Node& node, const Mask& mask) {
        const Variable& member = *node.variable;
        if (&member == mask.member) {
            // A mask without a set is reserved, and must be zero.
            if (mask.set != nullptr) {
                note_carrier(ref_to(*mask.set), member);
            }
            return {};
        }
        const Integer integer{decl.name + "::" + node.path, decl.name, member, mask.set,
                              node.siblings};
        const auto found = carried_sets(integer, sets_, rules_);
        if (!found && is_likely_carrier(member)) {
            model_.unlinked.push_back(unlinked_carrier(integer, rules_));
        }
        SetRefs sets = refs_to(found);
        for (const SetRef& set : sets) {
            note_carrier(set, member);
        }
        return sets;
    }

    const Rules& rules_;
    Model& model_;
    CarrierWidths& widths_;
    SetIndex sets_;
    StructRules ruled_;
    std::deque<LinkedStruct> linked_;
    std::unordered_map<std::string_view, const LinkedStruct*> by_name_;
    std::unordered_set<std::string> beside_a_mask_;
};

}  // namespace

void link_structs(const Declarations& declarations, const Rules& rules, Model& model,
                  CarrierWidths& widths) {
    StructLinker linker(declarations, rules, model, widths);
    for (const Function* function : functions_of(declarations, rules)) {
        linker.note_structs_beside_a_mask(*function);
    }
    for (const Structure& decl : declarations.structures) {
        if (!prefix_of(decl.name, rules).empty() || rules.structs.count(decl.name) != 0) {
            linker.link(decl);
        }
    }
    linker.add_all();
}

}  // namespace rdmaflags::tool
