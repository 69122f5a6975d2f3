#include "link/link.hpp"

#include <unordered_set>

#include "link/accessors.hpp"
#include "link/carriers.hpp"
#include "name/names.hpp"

namespace rdmaflags::tool {
namespace {

/// The width of each set's widest carrier.
using Widths = std::unordered_map<const Set*, unsigned>;

class Linker {
public:
    Linker(const Rules& rules, Model& model, Widths& widths)
        : rules_(rules), model_(model), widths_(widths), sets_(model.sets, rules) {}

    void run(const Declarations& declarations) {
        std::vector<const Function*> functions;
        for (const Function& function : declarations.functions) {
            if (!prefix_of(function.name, rules_).empty()) {
                functions.push_back(&function);
                note_structs_beside_a_mask(function);
            }
        }
        for (const Structure& decl : declarations.structures) {
            if (!prefix_of(decl.name, rules_).empty()) {
                link_struct(decl);
            }
        }
        for (const Function* function : functions) {
            link_parameters(*function);
        }
    }

private:
    static bool is_mask_parameter(const Variable& parameter) {
        return parameter.width != 0 && ends_with(parameter.name, "mask");
    }

    /// As in ibv_modify_qp(qp, attr, attr_mask).
    void note_structs_beside_a_mask(const Function& function) {
        for (std::size_t i = 1; i < function.parameters.size(); ++i) {
            if (is_mask_parameter(function.parameters[i])) {
                beside_a_mask_.insert(function.parameters[i - 1].pointee);
            }
        }
    }

    void add_carrier(Set& set, const std::string& place, unsigned width) {
        // A function may be declared twice.
        if (known_carriers_.insert(qualified_name(set) + place).second) {
            set.carriers.push_back(place);
        }
        widths_[&set] = std::max(widths_[&set], width);
    }

    void report(const std::string& c_name, std::string reason) {
        model_.unlinked.push_back({rules_.api, c_name, std::move(reason), {}});
    }

    Strings link_member(const Structure& decl, const Node& node, const Mask& mask) {
        const Variable& member = *node.variable;
        const Integer integer{decl.name + "::" + node.path, decl.name, member, mask.set};
        if (&member == mask.member) {
            // A mask without a set is reserved, and must be zero.
            if (mask.set != nullptr) {
                add_carrier(*mask.set, integer.place, member.width);
            }
            return {};
        }
        const auto sets = carried_sets(integer, sets_, rules_);
        if (!sets && is_likely_carrier(member)) {
            report(integer.place, "it may carry a set, but nothing says which; see [carriers]");
        }
        Strings names;
        for (Set* set : sets.value_or(std::vector<Set*>())) {
            add_carrier(*set, integer.place, member.width);
            names.push_back(qualified_name(*set));
        }
        std::sort(names.begin(), names.end());
        return names;
    }

    void link_struct(const Structure& decl) {
        const Mask mask = find_mask(decl, beside_a_mask_.count(decl.name) != 0, sets_, rules_);
        LinkedStruct linked{decl, member_tree(decl), mask, {}, {}};
        for (const Node& node : linked.tree) {
            linked.carried.push_back(link_member(decl, node, mask));
        }
        Struct c_struct{rules_.api, decl.name, decl.tagged, struct_name(decl.name, rules_),
                        "",         "",        {},          decl.comment,
                        {}};
        if (mask.set != nullptr) {
            linked.guards = find_guards(decl, linked.tree, mask, rules_);
            c_struct.mask_set = qualified_name(*mask.set);
            if (mask.member != nullptr) {
                c_struct.mask_member = mask.member->name;
            } else {
                parameter_masks_[decl.name] = mask.set;
            }
        }
        for (const Guard& guard : linked.guards) {
            if (!guard.nodes) {
                report(guard.bit->c_name,
                       "nothing says which member of " + decl.name + " it guards; see [guards]");
            }
        }
        c_struct.accessors = plan_accessors(linked, rules_);
        if (mask.set != nullptr || !c_struct.accessors.empty()) {
            model_.structs.push_back(std::move(c_struct));
        }
    }

    [[nodiscard]] Set* mask_passed_to(const Function& function) const {
        for (const Variable& parameter : function.parameters) {
            if (const auto found = parameter_masks_.find(parameter.pointee);
                found != parameter_masks_.end()) {
                return found->second;
            }
        }
        return nullptr;
    }

    void link_parameters(const Function& function) {
        for (const Variable& parameter : function.parameters) {
            if (parameter.width == 0) {
                continue;
            }
            const Integer integer{function.name + '(' + parameter.name + ')', function.name,
                                  parameter};
            Set* const mask = is_mask_parameter(parameter) ? mask_passed_to(function) : nullptr;
            const auto sets =
                mask != nullptr ? std::vector{mask} : carried_sets(integer, sets_, rules_);
            for (Set* set : sets.value_or(std::vector<Set*>())) {
                add_carrier(*set, integer.place, parameter.width);
            }
        }
    }

    const Rules& rules_;
    Model& model_;
    Widths& widths_;
    SetIndex sets_;
    std::unordered_set<std::string> beside_a_mask_;
    std::unordered_set<std::string> known_carriers_;
    std::unordered_map<std::string, Set*> parameter_masks_;
};

}  // namespace

void link(const Declarations& declarations, const RuleBook& book, Model& model) {
    Widths widths;
    for (const Api& api : model.apis) {
        Linker(book.at(api.name), model, widths).run(declarations);
    }
    for (Set& set : model.sets) {
        const SetRule* rule = find_rule(book.at(set.api).sets, set.c_name);
        const unsigned stated = std::max(rule == nullptr ? 0 : rule->width, widths[&set]);
        set.width = std::max(stated == 0 ? set.width : stated, least_width(set));
        if (set.carriers.empty() &&
            is_any_of(words_of_type(set.c_name).back(), {"field", "mask"})) {
            model.unlinked.push_back({set.api,
                                      set.c_name,
                                      "it may be a field mask, but no struct has it; see [masks]",
                                      {}});
        }
    }
}

}  // namespace rdmaflags::tool
