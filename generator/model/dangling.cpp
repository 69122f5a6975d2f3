#include "model/dangling.hpp"

#include <map>
#include <unordered_map>
#include <unordered_set>

namespace rdmaflags::tool {
namespace {

class Unlinker {
public:
    explicit Unlinker(Model& model) : model_(model) {
        for (const Set& set : model.sets) {
            sets_.emplace(ref_to(set), &set);
        }
    }

    void run() {
        const std::size_t reported = model_.unlinked.size();
        keep_if(model_.structs, [&](Struct& c_struct) { return prune(c_struct); });
        for (const Struct& c_struct : model_.structs) {
            structs_.emplace(c_struct.c_name, &c_struct);
        }
        for (Call& call : model_.calls) {
            prune(call);
        }
        if (model_.unlinked.size() != reported) {
            sort_model(model_);
        }
    }

private:
    [[nodiscard]] bool can_use(const std::string& api, const std::string& user) const {
        return api == user || contains(find_api(model_, user)->required_apis, api);
    }

    /// Null unless it is a set of the user's API, or of one that this requires.
    [[nodiscard]] const Set* find_set(const SetRef& set, const std::string& user) const {
        const auto found = sets_.find(set);
        return found != sets_.end() && can_use(set.api, user) ? found->second : nullptr;
    }

    void add_missing_sets(const SetRefs& sets, const std::string& user, Strings& missing) const {
        for (const SetRef& set : sets) {
            if (find_set(set, user) == nullptr) {
                missing.push_back(qualified_name(set));
            }
        }
    }

    /// Reports the first that is missing, if any is.
    bool is_whole(const std::string& api, const std::string& c_name, const Strings& missing,
                  const Releases& releases) {
        if (!missing.empty()) {
            model_.unlinked.push_back(
                {api, c_name, "it needs \"" + missing[0] + "\", which the model lacks", releases});
        }
        return missing.empty();
    }

    /// A call that refers to something missing stays as C declares it, with no typed form.
    void prune(Call& call) {
        Strings missing;
        add_missing_sets(call.result.sets, call.api, missing);
        for (const Parameter& parameter : call.parameters) {
            add_missing_sets(parameter.sets, call.api, missing);
            add_missing_members(parameter, call.api, missing);
        }
        if (is_whole(call.api, call.c_name, missing, call.releases)) {
            return;
        }
        call.name.clear();
        call.result.sets.clear();
        for (Parameter& parameter : call.parameters) {
            parameter.is_mask = false;
            parameter.takes_builder = false;
            parameter.sets.clear();
            parameter.inputs.clear();
            parameter.builder.clear();
            parameter.reads.clear();
            parameter.requirements.clear();
        }
    }

    void add_missing_members(const Parameter& parameter, const std::string& user,
                             Strings& missing) const {
        Strings members = parameter.inputs;
        for (const Reading& reading : parameter.reads) {
            members.push_back(reading.member);
            add_missing_sets(reading.sets, user, missing);
        }
        for (const Condition* condition : conditions_of(parameter)) {
            members.push_back(condition->member);
        }
        if (members.empty() && !parameter.takes_builder) {
            return;
        }
        const auto found = structs_.find(parameter.pointee);
        if (found == structs_.end() || !found->second->has_builder ||
            !can_use(found->second->api, user)) {
            missing.push_back("a builder for " + parameter.pointee);
            return;
        }
        for (const std::string& member : members) {
            if (find_accessor(*found->second, member) == nullptr) {
                missing.push_back(parameter.pointee + "::" + member);
            }
        }
    }

    /// False if the whole struct must go.
    bool prune(Struct& c_struct) {
        bits_.clear();
        if (const Set* mask = find_set(c_struct.mask_set, c_struct.api)) {
            for (const Member& member : mask->members) {
                bits_.insert(member.c_name);
            }
        } else if (!c_struct.mask_set.empty()) {
            return is_whole(c_struct.api, c_struct.c_name, {qualified_name(c_struct.mask_set)},
                            c_struct.releases);
        }
        // One that goes may be the selector of another.
        for (std::size_t before = 0; before != c_struct.accessors.size();) {
            before = c_struct.accessors.size();
            std::vector<Strings> missing;
            for (const Accessor& accessor : c_struct.accessors) {
                missing.push_back(missing_for(accessor, c_struct));
            }
            auto next = missing.begin();
            keep_if(c_struct.accessors, [&](const Accessor& accessor) {
                return is_whole(c_struct.api, c_struct.c_name + "::" + accessor.name, *next++,
                                accessor.releases);
            });
        }
        return true;
    }

    [[nodiscard]] Strings missing_for(const Accessor& accessor, const Struct& owner) const {
        Strings missing;
        const bool is_plain_flag = accessor.slots.empty() && accessor.selectors.empty();
        if ((is_plain_flag || !accessor.bit.empty()) && bits_.count(accessor.bit) == 0) {
            missing.push_back(accessor.bit);
        }
        std::copy_if(accessor.displaces.begin(), accessor.displaces.end(),
                     std::back_inserter(missing),
                     [&](const std::string& bit) { return bits_.count(bit) == 0; });
        for (const Slot& slot : accessor.slots) {
            add_missing_sets(slot.sets, owner.api, missing);
        }
        for (const Selector& selector : accessor.selectors) {
            add_missing_selector(selector, accessor, owner, missing);
            for (const std::string& arm : selector.other_arms) {
                if (accessor_at(owner, arm) == nullptr) {
                    missing.push_back(owner.c_name + "::" + arm);
                }
            }
        }
        for (const Selector& condition : accessor.valid_when.value_or(std::vector<Selector>())) {
            // A member's meaning may depend on its own value.
            add_missing_selector(condition, Accessor(), owner, missing);
            if (is_second_bit(condition, owner) ||
                (!condition.constant.empty() && !is_identifier(condition.constant))) {
                missing.push_back(condition.constant);
            }
        }
        return missing;
    }

    void add_missing_selector(const Selector& selector, const Accessor& selected,
                              const Struct& owner, Strings& missing) const {
        if (is_second_bit(selector, owner) && bits_.count(selector.constant) != 0) {
            return;
        }
        const Accessor* holder = accessor_at(owner, selector.path);
        if (holder == nullptr || holder == &selected || is_second_bit(selector, owner) ||
            (selector.kind == Selector::Kind::Same &&
             (!is_one_member(selected) || holder->slots[0].sets.empty()))) {
            missing.push_back(owner.c_name + "::" + selector.path);
            return;
        }
        Strings flags = selector.displaces;
        if (selector.kind == Selector::Kind::Flag || selector.is_guard) {
            flags.push_back(selector.constant);
        }
        for (const std::string& flag : flags) {
            if (!any_of(holder->slots[0].sets, [&](const SetRef& ref) {
                    const Set* set = find_set(ref, owner.api);
                    return set != nullptr && any_of(set->members, [&](const Member& member) {
                               return member.c_name == flag;
                           });
                })) {
                missing.push_back(flag);
            }
        }
    }

    Model& model_;
    std::map<SetRef, const Set*> sets_;
    std::unordered_map<std::string_view, const Struct*> structs_;
    /// Of the mask of the struct at hand.
    std::unordered_set<std::string_view> bits_;
};

}  // namespace

void unlink_dangling(Model& model) { Unlinker(model).run(); }

}  // namespace rdmaflags::tool
