#include "link/selectors.hpp"

#include "link/constants.hpp"
#include "support/failure.hpp"

namespace rdmaflags::tool {
namespace {

bool stores(const Accessor& accessor, const std::string& path) {
    return any_of(accessor.slots, [&](const Slot& slot) { return lies_in(path, slot.path); });
}

void add_selector(Accessor& accessor, const Selector& selector) {
    const bool is_known = any_of(accessor.selectors, [&](const Selector& one) {
        return one.path == selector.path && one.constant == selector.constant;
    });
    const bool fits = selector.kind != Selector::Kind::Same ||
                      (is_one_member(accessor) && !accessor.slots[0].sets.empty());
    if (fits && !is_known && !stores(accessor, selector.path)) {
        accessor.selectors.push_back(selector);
    }
}

/// Whether the two members are in different arms of one union.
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

/// The key of the rule for a member: the longest that holds it.
const std::string* key_for(const StructRule& rule, const std::string& path) {
    const std::string* longest = nullptr;
    for (const auto& entry : rule.selectors) {
        longest = lies_in(path, entry.first) ? &entry.first : longest;
    }
    return longest;
}

}  // namespace

bool lies_in(const std::string& path, const std::string& outer) {
    return starts_with(path, outer) && (path.size() == outer.size() || path[outer.size()] == '.');
}

void select_members(std::vector<Accessor>& accessors, const std::string& path,
                    const Selector& selector) {
    for (Accessor& accessor : accessors) {
        if (any_of(accessor.slots, [&](const Slot& slot) { return lies_in(slot.path, path); })) {
            add_selector(accessor, selector);
        }
    }
}

StructRules::StructRules(const Declarations& declarations, const Rules& rules, const Model& model)
    : rules_(rules), model_(model) {
    if (!rules.structs.empty()) {
        values_ = values_of_constants(declarations);
    }
}

std::optional<Selector> StructRules::resolve(const SelectorRule& rule,
                                             const Struct& c_struct) const {
    const Accessor* holder = accessor_at(c_struct, rule.path);
    if (holder == nullptr) {
        return std::nullopt;
    }
    const SetRefs& sets = holder->slots[0].sets;
    if (rule.constant.empty()) {
        return Selector{Selector::Kind::Boolean, rule.path, ""};
    }
    if (rule.constant == "*") {
        return sets.empty() ? std::nullopt
                            : std::optional(Selector{Selector::Kind::Same, rule.path, ""});
    }
    const auto value = values_.find(rule.constant);
    if (value == values_.end()) {
        return std::nullopt;
    }
    if (sets.empty()) {
        return Selector{Selector::Kind::Choice, rule.path, rule.constant, value->second};
    }
    const bool is_carried = any_of(model_.sets, [&](const Set& set) {
        return contains(sets, ref_to(set)) &&
               any_of(set.members, [&](const Member& one) { return one.c_name == rule.constant; });
    });
    if (!is_carried) {
        fail("{}::{} carries {}, and not {}, which a rule under [structs] gives it",
             c_struct.c_name, rule.path, join(qualified_names(sets), " or "), rule.constant);
    }
    return Selector{Selector::Kind::Flag, rule.path, rule.constant};
}

void StructRules::add_selectors(const StructRule& rule, const MemberTree& tree,
                                Struct& c_struct) const {
    std::vector<std::pair<std::string, Selector>> resolved;
    for (const auto& [path, selectors] : rule.selectors) {
        for (const SelectorRule& stated : selectors) {
            if (auto selector = resolve(stated, c_struct)) {
                resolved.emplace_back(path, std::move(*selector));
            }
        }
    }
    for (auto& [path, selector] : resolved) {
        for (const auto& [other_path, other] : resolved) {
            if (selector.kind == Selector::Kind::Flag && other.path == selector.path &&
                other.kind == selector.kind && other.constant != selector.constant &&
                overlap(tree, path, other_path)) {
                add_missing(selector.displaces, {other.constant});
            }
        }
    }
    for (Accessor& accessor : c_struct.accessors) {
        // Those of the structs within come after.
        const std::vector<Selector> inner = std::exchange(accessor.selectors, {});
        for (const Slot& slot : accessor.slots) {
            const std::string* key = key_for(rule, slot.path);
            for (const auto& [path, selector] : resolved) {
                if (key != nullptr && *key == path) {
                    add_selector(accessor, selector);
                }
            }
        }
        for (const Selector& selector : inner) {
            add_selector(accessor, selector);
        }
    }
}

std::optional<Accessor> StructRules::action(const std::string& name, const SetterRule& rule,
                                            const Struct& c_struct) const {
    Accessor action;
    action.name = name;
    action.is_action = true;
    for (const SelectorRule& stated : rule.selectors) {
        const auto selector = resolve(stated, c_struct);
        if (!selector) {
            return std::nullopt;
        }
        add_selector(action, *selector);
    }
    Strings parameters;
    for (const std::string& path : rule.members) {
        const Accessor* member = accessor_at(c_struct, path);
        if (member == nullptr) {
            return std::nullopt;
        }
        const std::string parameter = split(path, '.').back();
        if (member->slots[0].is_array || contains(parameters, parameter) ||
            (!action.bit.empty() && !member->bit.empty() && member->bit != action.bit)) {
            fail(
                "{}: {} can't be a parameter of {}: it is an array, has the name of another, or "
                "has another mask bit",
                rule.place, path, name);
        }
        parameters.push_back(parameter);
        action.slots.push_back(member->slots[0]);
        action.bit = member->bit.empty() ? action.bit : member->bit;
        action.deprecated = action.deprecated || member->deprecated;
        add_missing(action.displaces, member->displaces);
        for (const Selector& selector : member->selectors) {
            add_selector(action, selector);
        }
    }
    return action;
}

void StructRules::apply(const MemberTree& tree, Struct& c_struct) const {
    const StructRule* rule = find_rule(rules_.structs, c_struct.c_name);
    if (rule == nullptr) {
        return;
    }
    add_selectors(*rule, tree, c_struct);
    std::vector<Accessor> actions;
    for (const auto& [name, setter] : rule->setters) {
        if (auto found = action(name, setter, c_struct)) {
            actions.push_back(std::move(*found));
        }
    }
    // Setters of the single members would let one arm be filled in, and another be chosen.
    keep_if(c_struct.accessors, [&](Accessor& accessor) {
        const std::string path = is_one_member(accessor) ? accessor.slots[0].path : "";
        accessor.is_chooser =
            accessor.is_chooser || any_of(actions, [&](const Accessor& one) {
                return any_of(one.selectors, [&](const Selector& selector) {
                    return selector.kind == Selector::Kind::Choice && selector.path == path;
                });
            });
        return !any_of(actions, [&](const Accessor& one) { return stores(one, path); });
    });
    std::move(actions.begin(), actions.end(), std::back_inserter(c_struct.accessors));
}

}  // namespace rdmaflags::tool
