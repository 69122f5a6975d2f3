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

/// The key of the rule for a member: the longest that holds it.
const std::string* key_for(const std::map<std::string, SelectorRules>& table,
                           const std::string& path) {
    const std::string* longest = nullptr;
    for (const auto& entry : table) {
        longest = lies_in(path, entry.first) ? &entry.first : longest;
    }
    return longest;
}

}  // namespace

void select_members(std::vector<Accessor>& accessors, const std::string& path,
                    const Selector& selector) {
    for (Accessor& accessor : accessors) {
        if (any_of(accessor.slots, [&](const Slot& slot) { return lies_in(slot.path, path); })) {
            add_selector(accessor, selector);
        }
    }
}

StructRules::StructRules(const Declarations& declarations, const Rules& rules, const Model& model)
    : declarations_(declarations), rules_(rules), model_(model) {
    if (!rules.structs.empty()) {
        values_ = values_of_constants(declarations);
    }
}

bool StructRules::is_skipped(const std::string& constant) const {
    return rules_.skip.find(constant) != nullptr ||
           any_of(declarations_.enumerations, [&](const Enumeration& decl) {
               return rules_.skip.find(decl.name) != nullptr &&
                      any_of(decl.members,
                             [&](const Constant& one) { return one.name == constant; });
           });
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
        // An integer whose set is skipped still holds flags, which a choice would overwrite.
        if (holder->slots[0].width != 0 && is_skipped(rule.constant)) {
            return std::nullopt;
        }
        return Selector{Selector::Kind::Choice, rule.path, rule.constant, value->second};
    }
    const bool is_carried = any_of(model_.sets, [&](const Set& set) {
        return contains(sets, ref_to(set)) &&
               any_of(set.members, [&](const Member& one) { return one.c_name == rule.constant; });
    });
    if (!is_carried) {
        // Only a user's rules are mentioned. A built-in one yields to what those have changed.
        if (!any_of(rules_.mentions, [&](const Mention& one) {
                return one.subject == Mention::Subject::Constant && one.pattern == rule.constant;
            })) {
            return std::nullopt;
        }
        fail("{}::{} carries {}, and not {}, which a rule under [structs] gives it",
             c_struct.c_name, rule.path, join(qualified_names(sets), " or "), rule.constant);
    }
    return Selector{Selector::Kind::Flag, rule.path, rule.constant};
}

void StructRules::mark_members(const StructRule& rule, Struct& c_struct) const {
    keep_if(c_struct.accessors, [&](const Accessor& one) {
        return !is_one_member(one) ||
               !contains(rule.reserved, split(one.slots[0].path, '.').back());
    });
    for (Accessor& accessor : c_struct.accessors) {
        for (Slot& slot : accessor.slots) {
            const auto holds_it = [&](const std::string& outer) {
                return lies_in(slot.path, outer);
            };
            slot.is_binary = slot.is_binary || any_of(rule.binary, holds_it);
            slot.is_secret = slot.is_secret || any_of(rule.secret, holds_it);
        }
        const std::string* key =
            is_one_member(accessor) ? key_for(rule.valid, accessor.slots[0].path) : nullptr;
        if (key != nullptr) {
            auto& conditions = accessor.valid_when.emplace();
            for (const SelectorRule& stated : rule.valid.at(*key)) {
                if (auto condition = resolve(stated, c_struct)) {
                    conditions.push_back(std::move(*condition));
                }
            }
        }
    }
}

void StructRules::add_selectors(const StructRule& rule, const MemberTree& tree,
                                Struct& c_struct) const {
    std::vector<std::pair<std::string, Selector>> resolved;
    for (const auto& [path, selectors] : rule.selectors) {
        for (const SelectorRule& stated : selectors) {
            if (auto selector = resolve(stated, c_struct)) {
                selector->gives_way = contains(rule.gives_way, path);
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
            const std::string* key = key_for(rule.selectors, slot.path);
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
    action.deprecated = !rule.deprecation.empty();
    action.deprecation = rule.deprecation;
    for (const SelectorRule& stated : rule.selectors) {
        const auto selector = resolve(stated, c_struct);
        if (!selector) {
            return std::nullopt;
        }
        add_selector(action, *selector);
    }
    for (const SelectorRule& stated : rule.defaults) {
        auto choice = resolve(stated, c_struct);
        if (choice && choice->kind != Selector::Kind::Choice) {
            fail("{}: a default is one value of an enum, as in \"opcode(C_NAME)\"", rule.place);
        } else if (choice) {
            choice->kind = Selector::Kind::Default;
            add_selector(action, *choice);
        }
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
    mark_members(*rule, c_struct);
    add_selectors(*rule, tree, c_struct);
    std::vector<Accessor> actions;
    for (const auto& [name, setter] : rule->setters) {
        if (auto found = action(name, setter, c_struct)) {
            actions.push_back(std::move(*found));
        }
    }
    for (Accessor& accessor : c_struct.accessors) {
        const std::string path = is_one_member(accessor) ? accessor.slots[0].path : "";
        accessor.is_chooser =
            accessor.is_chooser || any_of(actions, [&](const Accessor& one) {
                return any_of(one.selectors, [&](const Selector& selector) {
                    return selector.kind == Selector::Kind::Choice && selector.path == path;
                });
            });
    }
    // A member that an action stores keeps its own accessors only if their name is free.
    std::map<std::string, int> uses;
    for (const auto* list : {&c_struct.accessors, &actions}) {
        for (const Accessor& accessor : *list) {
            ++uses[key_of(accessor)];
        }
    }
    keep_if(c_struct.accessors, [&](const Accessor& accessor) {
        return uses[key_of(accessor)] == 1 || !is_one_member(accessor) ||
               !any_of(actions,
                       [&](const Accessor& one) { return stores(one, accessor.slots[0].path); });
    });
    std::move(actions.begin(), actions.end(), std::back_inserter(c_struct.accessors));
}

}  // namespace rdmaflags::tool
