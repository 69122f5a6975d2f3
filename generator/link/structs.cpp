#include "link/structs.hpp"

#include <unordered_set>

#include "link/accessors.hpp"
#include "link/calls.hpp"
#include "link/carriers.hpp"
#include "name/names.hpp"

namespace rdmaflags::tool {
namespace {

class StructLinker {
public:
    StructLinker(const Rules& rules, Model& model, CarrierWidths& widths)
        : rules_(rules), model_(model), widths_(widths), sets_(model.sets, rules) {}

    /// As in ibv_modify_qp(qp, attr, attr_mask).
    void note_structs_beside_a_mask(const Function& function) {
        for (std::size_t i = 1; i < function.parameters.size(); ++i) {
            if (may_be_mask(function.parameters[i])) {
                beside_a_mask_.insert(function.parameters[i - 1].pointee);
            }
        }
    }

    void add(const Structure& decl) {
        const Mask mask = find_mask(decl, beside_a_mask_.count(decl.name) != 0, sets_, rules_);
        LinkedStruct linked{decl, member_tree(decl), mask, {}, {}};
        for (const Node& node : linked.tree) {
            linked.carried.push_back(link_member(decl, node, mask));
        }
        Struct c_struct;
        c_struct.api = rules_.api;
        c_struct.c_name = decl.name;
        c_struct.tagged = decl.tagged;
        c_struct.name = struct_name(decl.name, rules_);
        c_struct.doc = decl.comment;
        c_struct.deprecated = decl.deprecated;
        if (mask.set != nullptr) {
            linked.guards = find_guards(decl, linked.tree, mask, rules_);
            c_struct.has_builder = true;
            c_struct.mask_set = ref_to(*mask.set);
            c_struct.mask_member = mask.member == nullptr ? "" : mask.member->name;
            if (mask.member != nullptr) {
                c_struct.mask_coding = {mask.member->bit_width, mask.member->big_endian};
            }
        }
        for (const Guard& guard : linked.guards) {
            if (!guard.nodes) {
                model_.unlinked.push_back(
                    {rules_.api,
                     guard.bit->c_name,
                     "nothing says which member of " + decl.name + " it guards; see [guards]",
                     {}});
            }
        }
        c_struct.accessors = plan_accessors(linked, rules_);
        if (c_struct.has_builder || !c_struct.accessors.empty()) {
            model_.structs.push_back(std::move(c_struct));
        }
    }

private:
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
        const Integer integer{decl.name + "::" + node.path, decl.name, member, mask.set};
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
    std::unordered_set<std::string> beside_a_mask_;
};

}  // namespace

void link_structs(const Declarations& declarations, const Rules& rules, Model& model,
                  CarrierWidths& widths) {
    StructLinker linker(rules, model, widths);
    for (const Function* function : functions_of(declarations, rules)) {
        linker.note_structs_beside_a_mask(*function);
    }
    for (const Structure& decl : declarations.structures) {
        if (!prefix_of(decl.name, rules).empty()) {
            linker.add(decl);
        }
    }
}

}  // namespace rdmaflags::tool
