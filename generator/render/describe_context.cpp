#include <fmt/format.h>

#include <set>
#include <unordered_map>

#include "model/index.hpp"
#include "render/context.hpp"
#include "render/member_code.hpp"

namespace rdmaflags::tool {
namespace {

/// How many plain enums, of any API, have an enumerator of each name.
using EnumeratorCounts = std::unordered_map<std::string_view, int>;

EnumeratorCounts count_enumerators(const Model& model) {
    EnumeratorCounts counts;
    for (const Enum& plain : model.enums) {
        for (const Enumerator& member : plain.members) {
            ++counts[member.c_name];
        }
    }
    return counts;
}

/// The enumerator that tells this enum from all others, in as many releases as can be. Null if
/// there is none.
const Enumerator* anchor_of(const Enum& plain, const EnumeratorCounts& counts) {
    const Enumerator* best = nullptr;
    for (const Enumerator& member : plain.members) {
        if (counts.at(member.c_name) == 1 &&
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

/// `form` is a further argument of `show`, with its comma. It is empty if the type says enough.
Context member_context(const Slot& slot) {
    std::string form = slot.sets.empty() ? "" : qualified_name(slot.sets[0]);
    if (is_hidden(slot)) {
        form = "Hidden";
    } else if (slot.is_binary) {
        form = "AsBytes";
    } else if (slot.sets.size() > 1) {
        form = "AsHex";
    }
    return {{"path", slot.path}, {"form", form.empty() ? "" : ", " + form + "{}"}};
}

bool is_chosen(const Accessor& accessor) {
    return accessor.is_action && any_of(accessor.selectors, [](const Selector& selector) {
               return selector.kind == Selector::Kind::Choice;
           });
}

/// The members that only some opcodes read.
std::set<std::string> arms_in(const Struct& c_struct) {
    std::set<std::string> arms;
    for (const Accessor& accessor : c_struct.accessors) {
        for (const Slot& slot : is_chosen(accessor) ? accessor.slots : std::vector<Slot>()) {
            arms.insert(slot.path);
        }
    }
    return arms;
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
    StructContext(const Struct& c_struct, const Index& index)
        : struct_(c_struct),
          index_(index),
          parents_(parents_in(c_struct)),
          arms_(arms_in(c_struct)) {}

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
    [[nodiscard]] std::string bit(const std::string& c_name) const {
        const Flag* flag = index_.find_flag(c_name, {struct_.mask_set});
        return flag == nullptr ? "" : enum_of(*flag->set) + "::" + flag->member->name;
    }

    /// It has a literal for the constant, since the installed release may lack the name.
    [[nodiscard]] std::string test(const Selector& condition) const {
        const std::string value = "out.value(RDMAFLAGS_DETAIL_MEMBER(" + condition.path + "))";
        if (condition.kind == Selector::Kind::Flag) {
            return fmt::format("({} & {}U) != 0", value,
                               hex(index_.flags(condition.constant).at(0).member->value));
        }
        return condition.kind == Selector::Kind::Choice
                   ? fmt::format("{} == {}U", value, condition.value)
                   : value + " != 0";
    }

    /// The members that are shown under the same conditions as the accessor's.
    Context& group_of(const Accessor& accessor) {
        std::vector<Selector> conditions = accessor.valid_when.value_or(std::vector<Selector>());
        std::copy_if(accessor.selectors.begin(), accessor.selectors.end(),
                     std::back_inserter(conditions),
                     [](const Selector& one) { return one.kind != Selector::Kind::Default; });
        if (accessor.bit.empty() && conditions.empty() && !accessor.valid_when) {
            return context_["unguarded"];
        }
        Strings tests;
        Strings constants;
        if (!accessor.bit.empty() && !conditions.empty()) {
            tests.push_back("out.has(" + bit(accessor.bit) + ')');
        }
        for (const Selector& condition : conditions) {
            tests.push_back(test(condition));
            constants.push_back(condition.constant);
        }
        Context& groups = context_["groups"];
        const auto [position, is_new] =
            positions_.try_emplace(accessor.bit + join(tests, " "), groups.size());
        if (is_new) {
            keep_if(constants, [](const std::string& name) { return !name.empty(); });
            groups.push_back({{"bit", bit(accessor.bit)},
                              {"tests", tests},
                              {"constants", join(constants, ", ")},
                              {"members", Context::array()}});
        }
        return groups[position->second]["members"];
    }

    void add(const Accessor& accessor) {
        if (accessor.slots.empty() && !accessor.bit.empty()) {
            context_["flags"].push_back({{"name", accessor.name}, {"bit", bit(accessor.bit)}});
        }
        for (const Slot& slot : accessor.slots) {
            if (parents_.count(slot.path) == 0 &&
                (is_chosen(accessor) || arms_.count(slot.path) == 0)) {
                Context& members = group_of(accessor);
                Context member = member_context(slot);
                if (std::find(members.begin(), members.end(), member) == members.end()) {
                    members.push_back(std::move(member));
                }
            }
        }
    }

    const Struct& struct_;
    const Index& index_;
    std::set<std::string> parents_;
    std::set<std::string> arms_;
    std::unordered_map<std::string, std::size_t> positions_;
    Context context_;
};

}  // namespace

Context describe_context(const Index& index, const Api& api) {
    const Model& model = index.model();
    const EnumeratorCounts counts = count_enumerators(model);
    Context context = api_context(api);
    Strings required = api.required_apis;
    keep_if(required, [&](const std::string& name) {
        const Api* other = find_api(model, name);
        return other != nullptr && !other->headers.empty();
    });
    context["required"] = required;
    Context& enums = context["enums"] = Context::array();
    for (const Enum& plain : model.enums) {
        if (const Enumerator* anchor = plain.api == api.name ? anchor_of(plain, counts) : nullptr) {
            enums.push_back(enum_context(plain, *anchor));
        }
    }
    Context& structs = context["structs"] = Context::array();
    for (const Struct& c_struct : model.structs) {
        if (c_struct.api == api.name && has_typed_members(c_struct)) {
            structs.push_back(StructContext(c_struct, index).make());
        }
    }
    return context;
}

}  // namespace rdmaflags::tool
