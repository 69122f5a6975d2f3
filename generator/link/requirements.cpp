#include "link/requirements.hpp"

#include <optional>

#include "link/constants.hpp"
#include "model/index.hpp"

namespace rdmaflags::tool {
namespace {

std::string with_underscores(std::string path) {
    std::replace(path.begin(), path.end(), '.', '_');
    return path;
}

/// What the rules of one API may name.
class RuleScope {
public:
    RuleScope(const FoundApi& api, const RuleBook& book)
        : book_(book),
          apis_(book.with_required({api.name})),
          declarations_(api.declarations),
          values_(values_of_constants(api.declarations)) {}

    [[nodiscard]] std::optional<std::uint64_t> value_of(const std::string& constant) const {
        const auto found = values_.find(constant);
        return found == values_.end() ? std::nullopt : std::optional(found->second);
    }

    /// Those of every rule that matches the call's name, and of the calls that it is like.
    [[nodiscard]] std::vector<const Requirement*> requirements_of(const std::string& c_name) const {
        std::vector<const Requirement*> all;
        Strings followed;
        add_requirements(c_name, followed, all);
        return all;
    }

    /// Whether [skip] leaves out the constant. With `or_a_fellow`, any of its enum will do.
    [[nodiscard]] bool is_skipped(const std::string& constant, bool or_a_fellow = false) const {
        const auto is_named = [&](const std::string& name) {
            return any_of(apis_, [&](const std::string& api) {
                return !name.empty() && book_.at(api).skip.find(name) != nullptr;
            });
        };
        const auto is_it = [&](const Constant& one) { return one.name == constant; };
        const auto is_left_out = [&](const Constant& one) { return is_named(one.name); };
        return is_named(constant) || any_of(declarations_.enumerations, [&](const auto& decl) {
                   return any_of(decl.members, is_it) &&
                          (is_named(decl.name) || any_of(decl.typedefs, is_named) ||
                           (or_a_fellow && any_of(decl.members, is_left_out)));
               });
    }

private:
    /// A call may be like one of an API that its own requires.
    void add_requirements(const std::string& c_name, Strings& followed,
                          std::vector<const Requirement*>& all) const {
        constexpr std::size_t most_followed = 32;
        if (contains(followed, c_name) || followed.size() > most_followed) {
            return;
        }
        const Strings apis = followed.empty() ? Strings{apis_[0]} : apis_;
        followed.push_back(c_name);
        for (const std::string& api : apis) {
            for (const auto& [pattern, rule] : book_.at(api).calls) {
                if (rule.requirements.empty() || !matches(pattern, c_name)) {
                    continue;
                }
                for (const RequirementRule& one : rule.requirements) {
                    if (!one.like.empty()) {
                        add_requirements(one.like, followed, all);
                    } else if (!contains(all, &one.stated)) {
                        all.push_back(&one.stated);
                    }
                }
            }
        }
    }

    const RuleBook& book_;
    /// Its own comes first.
    Strings apis_;
    const Declarations& declarations_;
    std::unordered_map<std::string_view, std::uint64_t> values_;
};

/// Ties one requirement to one call.
class RequirementLinker {
public:
    RequirementLinker(const RuleScope& scope, const Index& index, Call& call)
        : scope_(scope), index_(index), call_(call) {}

    void add(Requirement requirement) {
        const auto resolve_one = [&](Condition& condition) { return resolve(condition); };
        const auto resolve_all = [&](Conditions& all) {
            return std::all_of(all.begin(), all.end(), resolve_one);
        };
        if (!resolve_all(requirement.with)) {
            return;
        }
        keep_if(requirement.excludes, resolve_one);
        keep_if(requirement.within, [&](Condition& condition) {
            is_hidden_ = false;
            return resolve(condition) && !is_hidden_;
        });
        is_hidden_ = false;
        keep_if(requirement.needs, resolve_all);
        // A program can still make a choice that [skip] hides, so the others are not needed.
        if (is_hidden_) {
            requirement.needs.clear();
        }
        if (const auto all = every_condition(requirement); all.size() > requirement.with.size()) {
            const std::size_t holder = all[requirement.with.size()]->parameter.value();
            call_.parameters[holder].requirements.push_back(held_by(holder, requirement));
        }
    }

private:
    static Requirement held_by(std::size_t holder, Requirement requirement) {
        const auto settle = [&](Conditions& all) {
            for (Condition& one : all) {
                one.parameter = one.parameter == holder ? std::nullopt : one.parameter;
            }
        };
        settle(requirement.with);
        std::for_each(requirement.needs.begin(), requirement.needs.end(), settle);
        settle(requirement.excludes);
        settle(requirement.within);
        return requirement;
    }

    /// False if the call or the headers lack what it names.
    bool resolve(Condition& condition) {
        const bool has_values = !condition.values.empty();
        keep_if(condition.values, [&](RuleValue& value) { return resolve(value); });
        return (!has_values || !condition.values.empty()) &&
               (resolve_member(condition) || resolve_argument(condition));
    }

    bool resolve(RuleValue& value) {
        if (value.constant.empty()) {
            return true;
        }
        const auto number = scope_.value_of(value.constant);
        const bool is_skipped = number && scope_.is_skipped(value.constant);
        is_hidden_ = is_hidden_ || is_skipped;
        value.least = value.most = number.value_or(0);
        return number && !is_skipped;
    }

    /// Of several structs that have the member, the first is meant.
    bool resolve_member(Condition& condition) {
        const Strings parts = split(condition.member, '.');
        for (std::size_t i = 0; i < call_.parameters.size(); ++i) {
            const Struct* c_struct = index_.builder_of(call_.parameters[i]);
            if (c_struct == nullptr || (parts.size() > 1 && parts[0] != call_.parameters[i].name)) {
                continue;
            }
            const Accessor* accessor = accessor_in_rule(*c_struct, parts.back());
            if ((accessor == nullptr || accessor->bit.empty()) && has_skipped_bit(*c_struct)) {
                is_hidden_ = true;
            } else if (accessor != nullptr &&
                       (condition.values.empty() || accessor->slots.size() == 1)) {
                condition.parameter = i;
                condition.member = accessor->name;
                return true;
            }
        }
        return false;
    }

    bool resolve_argument(Condition& condition) const {
        for (std::size_t i = 0; i < call_.parameters.size(); ++i) {
            const Parameter& parameter = call_.parameters[i];
            if (parameter.name == condition.member && !parameter.takes_builder &&
                !parameter.is_mask) {
                condition.parameter = i;
                condition.member.clear();
                return true;
            }
        }
        return false;
    }

    /// Then a member that seems to have no bit may have one.
    [[nodiscard]] bool has_skipped_bit(const Struct& c_struct) const {
        const Set* mask = index_.find_set(c_struct.mask_set);
        return mask != nullptr && !mask->members.empty() &&
               scope_.is_skipped(mask->members[0].c_name, true);
    }

    const RuleScope& scope_;
    const Index& index_;
    Call& call_;
    bool is_hidden_ = false;
};

/// What the headers lack is left out. There are no rows if the struct lacks the two states.
Transitions link_transitions(const TransitionsRule& rule, const Struct& c_struct,
                             const RuleScope& scope) {
    const auto state = [&](const std::string& name) {
        const Accessor* accessor = accessor_in_rule(c_struct, name);
        return accessor == nullptr || !is_one_member(*accessor)
                   ? StateMember()
                   : StateMember{accessor->slots[0].path,
                                 scope.value_of(accessor->bit).value_or(0)};
    };
    const auto values = [&](const Strings& names, const std::string& stem) {
        RuleValues found;
        for (const std::string& name : names) {
            if (const auto value = scope.value_of(stem + name)) {
                found.push_back({name, *value, *value});
            }
        }
        return found;
    };
    const auto bits = [&](const Strings& names) {
        std::uint64_t all = 0;
        for (const RuleValue& bit : values(names, rule.bit_stem)) {
            all |= bit.least;
        }
        return all;
    };
    Transitions table{rule.type, rule.state, state(rule.old_state), state(rule.new_state), {}};
    for (const TransitionRowRule& stated : rule.rows) {
        TransitionRow row{values(stated.from, rule.state_stem),
                          values(stated.to, rule.state_stem),
                          values(stated.types, rule.type_stem),
                          stated.variant,
                          bits(stated.needs),
                          bits(stated.allows)};
        if (table.old_state.bit != 0 && table.new_state.bit != 0 &&
            row.from.empty() == stated.from.empty() && row.to.empty() == stated.to.empty()) {
            table.rows.push_back(std::move(row));
        }
    }
    return table;
}

}  // namespace

const Accessor* accessor_in_rule(const Struct& c_struct, const std::string& name) {
    const auto find = [&](auto is_meant) {
        const auto& all = c_struct.accessors;
        const auto found = std::find_if(all.begin(), all.end(), is_meant);
        return found == all.end() ? nullptr : &*found;
    };
    const Accessor* found = find([&](const Accessor& one) {
        return is_one_member(one) && one.slots[0].path.size() == name.size() &&
               with_underscores(one.slots[0].path) == name;
    });
    found = found != nullptr ? found : find_accessor(c_struct, name);
    // A flag in the mask, and a group of members, are named after their bit or their struct.
    return found != nullptr ? found : find([&](const Accessor& one) {
        return !is_one_member(one) &&
               (ends_with(lower_case(one.bit), '_' + name) || split(one.whole, '.').back() == name);
    });
}

void link_requirements(const FoundApi& api, const RuleBook& book, Model& model) {
    const RuleScope scope(api, book);
    const RequirementTables& tables = book.at(api.name).tables;
    const Index index(model);
    for (Call& call : model.calls) {
        if (call.api != api.name || call.parameters.empty()) {
            continue;
        }
        for (const Requirement* stated : scope.requirements_of(call.c_name)) {
            RequirementLinker(scope, index, call).add(*stated);
        }
        if (const Strings* flags = find_rule(tables.requested_by, call.c_name)) {
            call.parameters[0].requested_by = *flags;
        }
        const TransitionsRule* rule = find_rule(tables.transitions, call.c_name);
        const Strings* read_in_part = find_rule(tables.reads_in_part, call.c_name);
        for (Parameter& parameter : call.parameters) {
            parameter.is_read_in_part = read_in_part && contains(*read_in_part, parameter.name);
            if (const Struct* c_struct = rule ? index.builder_of(parameter) : nullptr) {
                parameter.transitions = link_transitions(*rule, *c_struct, scope);
            }
        }
    }
}

}  // namespace rdmaflags::tool
