#include <map>
#include <set>
#include <unordered_map>

#include "render/context.hpp"

namespace rdmaflags::tool {
namespace {

/// Finds sets and constants by name, in every API.
struct DescribeIndex {
    explicit DescribeIndex(const Model& model) {
        for (const Enum& plain : model.enums) {
            for (const Enumerator& member : plain.members) {
                ++enums_holding[member.c_name];
                choices[member.c_name] = member.value;
            }
        }
        for (const Set& set : model.sets) {
            sets[ref_to(set)] = &set;
            for (const Member& member : set.members) {
                flags[member.c_name] = member.value;
            }
        }
    }

    std::map<SetRef, const Set*> sets;
    std::unordered_map<std::string_view, int> enums_holding;
    std::unordered_map<std::string_view, std::int64_t> choices;
    std::unordered_map<std::string_view, std::uint64_t> flags;
};

/// The enumerator that tells this enum from all others, in as many releases as can be. Null if
/// there is none.
const Enumerator* anchor_of(const Enum& plain, const DescribeIndex& index) {
    const Enumerator* best = nullptr;
    for (const Enumerator& member : plain.members) {
        if (index.enums_holding.at(member.c_name) == 1 &&
            (best == nullptr || member.releases.size() > best->releases.size())) {
            best = &member;
        }
    }
    return best;
}

Context enum_context(const Enum& plain, const Enumerator& anchor) {
    Strings members;
    for (const Enumerator& member : plain.members) {
        members.push_back(member.c_name);
    }
    return {{"c_name", plain.c_name}, {"anchor", anchor.c_name}, {"members", members}};
}

/// A literal where the model knows the value, since the installed release may lack the name.
std::string value_of(const Selector& selector, const DescribeIndex& index) {
    const auto flag = index.flags.find(selector.constant);
    const auto choice = index.choices.find(selector.constant);
    if (selector.kind == Selector::Kind::Choice && choice != index.choices.end()) {
        return std::to_string(static_cast<std::uint64_t>(choice->second)) + 'U';
    }
    return flag == index.flags.end() ? selector.constant : hex(flag->second) + 'U';
}

Context member_context(const Slot& slot) {
    const std::string one_set = slot.sets.size() == 1 ? qualified_name(slot.sets[0]) : "";
    return {{"path", slot.path}, {"form", slot.sets.size() > 1 ? "AsHex" : one_set}};
}

/// The nested structs whose members have accessors of their own.
std::set<std::string> parents_in(const Struct& c_struct) {
    std::set<std::string> parents;
    for (const Accessor& accessor : c_struct.accessors) {
        for (const Slot& slot : accessor.slots) {
            for (std::size_t dot = 0; (dot = slot.path.find('.', dot + 1)) != std::string::npos;) {
                parents.insert(slot.path.substr(0, dot));
            }
        }
    }
    return parents;
}

class StructContext {
public:
    StructContext(const Struct& c_struct, const DescribeIndex& index)
        : struct_(c_struct), index_(index), parents_(parents_in(c_struct)) {
        if (const auto mask = index.sets.find(c_struct.mask_set); mask != index.sets.end()) {
            const Set& set = *mask->second;
            for (const Member& member : set.members) {
                bits_[member.c_name] = set.api + "::" + set.enum_name + "::" + member.name;
            }
        }
    }

    Context make() && {
        context_["type"] = type_of(struct_);
        context_["c_name"] = struct_.c_name;
        for (const char* list : {"groups", "unguarded", "flags"}) {
            context_[list] = Context::array();
        }
        for (const Accessor& accessor : struct_.accessors) {
            add(accessor);
        }
        return std::move(context_);
    }

private:
    /// The members that are set under the same conditions as the accessor's.
    Context& group_of(const Accessor& accessor) {
        std::string key = accessor.bit;
        for (const Selector& selector : accessor.selectors) {
            key += ' ' + selector.path + '=' + selector.constant;
        }
        if (key.empty()) {
            return context_["unguarded"];
        }
        Context& groups = context_["groups"];
        const auto [position, is_new] = positions_.try_emplace(key, groups.size());
        if (is_new) {
            Context selectors = Context::array();
            Strings constants;
            for (const Selector& selector : accessor.selectors) {
                const auto kind = selector_kind_names.at(static_cast<std::size_t>(selector.kind));
                selectors.push_back({{"kind", kind},
                                     {"path", selector.path},
                                     {"value", value_of(selector, index_)}});
                constants.push_back(selector.constant);
            }
            keep_if(constants, [](const std::string& name) { return !name.empty(); });
            groups.push_back({{"bit", bits_[accessor.bit]},
                              {"selectors", std::move(selectors)},
                              {"constants", join(constants, ", ")},
                              {"members", Context::array()}});
        }
        return groups[position->second]["members"];
    }

    void add(const Accessor& accessor) {
        if (accessor.slots.empty() && !accessor.bit.empty()) {
            context_["flags"].push_back({{"name", accessor.name}, {"bit", bits_[accessor.bit]}});
        }
        for (const Slot& slot : accessor.slots) {
            if (parents_.count(slot.path) == 0) {
                Context& members = group_of(accessor);
                Context member = member_context(slot);
                if (std::find(members.begin(), members.end(), member) == members.end()) {
                    members.push_back(std::move(member));
                }
            }
        }
    }

    const Struct& struct_;
    const DescribeIndex& index_;
    std::set<std::string> parents_;
    std::unordered_map<std::string, std::string> bits_;
    std::unordered_map<std::string, std::size_t> positions_;
    Context context_;
};

}  // namespace

Context describe_context(const Model& model, const Api& api) {
    const DescribeIndex index(model);
    Context context = api_context(api);
    Strings required = api.required_apis;
    keep_if(required, [&](const std::string& name) {
        const Api* other = find_api(model, name);
        return other != nullptr && !other->headers.empty();
    });
    context["required"] = required;
    Context& enums = context["enums"] = Context::array();
    for (const Enum& plain : model.enums) {
        if (const Enumerator* anchor = plain.api == api.name ? anchor_of(plain, index) : nullptr) {
            enums.push_back(enum_context(plain, *anchor));
        }
    }
    Context& structs = context["structs"] = Context::array();
    for (const Struct& c_struct : model.structs) {
        if (c_struct.api == api.name) {
            structs.push_back(StructContext(c_struct, index).make());
        }
    }
    return context;
}

}  // namespace rdmaflags::tool
