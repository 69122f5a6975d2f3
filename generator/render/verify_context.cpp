// Chooses how verify.hpp finds each C constant: by asking its enum, or through a placeholder.
#include <map>
#include <unordered_set>

#include "model/model_file.hpp"
#include "render/context.hpp"

namespace rdmaflags::tool {
namespace {

using Members = std::vector<const Member*>;

/// A check that couldn't see the set's declaration would take every member to be absent.
const std::string& checking_api(const Set& set, const Model& model) {
    const Api* other = find_api(model, set.reached_through);
    return other != nullptr && contains(other->required_apis, set.api) ? other->name : set.api;
}

/// The same for an API whichever others are generated with it, and with or without comments.
std::string tree_digest(Model model, const Api& api) {
    keep_apis(model, {api.name});
    remove_docs(model);
    return digest(format_model(model));
}

bool is_wherever(const Member& anchor, const Member& member) {
    return all_of(member.releases,
                  [&](const std::string& release) { return contains(anchor.releases, release); });
}

/// How to find a C enum: by its name, or as the type of an anchor, which is one of its enumerators
/// that has a placeholder. There are two ways where that is harmless, since either may be deleted.
struct EnumRoute {
    std::string name;
    Members anchors;
    /// The enumerators that are found through the enum.
    Members asked;
};

EnumRoute route_to(const std::string& c_enum, Members enumerators, const Api& api) {
    std::stable_sort(enumerators.begin(), enumerators.end(),
                     [](auto* a, auto* b) { return a->releases.size() > b->releases.size(); });
    const bool is_named = is_identifier(c_enum) && !is_cpp_keyword(c_enum);
    EnumRoute route{is_named ? c_enum : "", {}, {}};
    for (const Member* member : enumerators) {
        const auto leads_to_it = [&](auto* anchor) { return is_wherever(*anchor, *member); };
        const bool is_reached = is_named || any_of(route.anchors, leads_to_it);
        const bool has_room = route.anchors.size() < (is_named ? 1U : 2U);
        if (has_room && (!is_reached || member->releases == api.releases)) {
            route.anchors.push_back(member);
        } else if (is_reached) {
            route.asked.push_back(member);
        }
    }
    return route;
}

/// `c_enum` counts from 1. With 0, the constant needs a placeholder.
Context member_context(const Member& member, std::size_t c_enum, const Api& api) {
    Context context;
    context["name"] = member.name;
    context["c_name"] = member.c_name;
    context["value"] = hex(member.value);
    context["is_wide"] = member.kind != Kind::Index && member.value > UINT32_MAX;
    context["c_enum"] = c_enum;
    // A release may turn an enumerator into a macro. But where some releases lack the enumerator,
    // a macro is far more likely to be a program's own stand-in.
    context["may_be_macro"] = member.c_enum.empty() || member.releases == api.releases;
    return context;
}

Context verified_set_context(const Set& set, const Api& api) {
    std::map<std::string, Members> by_enum;
    for (const Member& member : set.members) {
        if (!member.c_enum.empty()) {
            by_enum[member.c_enum].push_back(&member);
        }
    }
    Context c_enums = Context::array();
    std::map<const Member*, std::size_t> asked_through;
    for (auto& [name, enumerators] : by_enum) {
        const EnumRoute route = route_to(name, std::move(enumerators), api);
        if (route.asked.empty()) {
            continue;
        }
        Strings anchors;
        for (const Member* anchor : route.anchors) {
            anchors.push_back(anchor->c_name);
        }
        c_enums.push_back({{"name", route.name}, {"anchors", anchors}});
        for (const Member* member : route.asked) {
            asked_through[member] = c_enums.size();
        }
    }

    Context context;
    context["enum"] = set.api + "::" + set.enum_name;
    context["package"] = api.package;
    context["bit_numbers"] = has_bit_numbers(set);
    context["c_enums"] = std::move(c_enums);
    for (const Member& member : set.members) {
        const std::string& first = member.releases.front();
        context["first_releases"].push_back(first == unknown_release ? "?" : first);
        context["members"].push_back(member_context(member, asked_through[&member], api));
    }
    return context;
}

}  // namespace

Context verify_context(const Model& model, const Api& api) {
    Context context = api_context(api);
    context["c_headers"] = api.headers;
    context["tree"] = tree_digest(model, api);
    Context& required = context["required"] = Context::array();
    for (const std::string& name : api.required_apis) {
        required.push_back(
            {{"name", name}, {"is_verified", !find_api(model, name)->headers.empty()}});
    }
    Context& sets = context["sets"] = Context::array();
    Context& placeholders = context["placeholders"] = Context::array();
    std::unordered_set<std::string> seen;
    for (const Set& set : model.sets) {
        if (checking_api(set, model) != api.name) {
            continue;
        }
        sets.push_back(verified_set_context(set, *find_api(model, set.api)));
        for (const Context& member : sets.back()["members"]) {
            if (member["c_enum"] == 0 && seen.insert(member["c_name"].get<std::string>()).second) {
                placeholders.push_back(member);
            }
        }
    }
    return context;
}

}  // namespace rdmaflags::tool
