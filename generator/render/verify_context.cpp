// Chooses how verify.hpp finds each C constant: by asking its enum, or through a placeholder.
#include <fmt/format.h>

#include <map>
#include <unordered_set>

#include "render/context.hpp"

namespace rdmaflags::tool {
namespace {

using Members = std::vector<const Member*>;

/// A check that couldn't see the set's declaration would take every member to be absent.
const std::string& checking_api(const Set& set, const Model& model) {
    const Api* other = find_api(model, set.reached_through);
    return other != nullptr && contains(other->required_apis, set.api) ? other->name : set.api;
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

/// Each is the type of the enum, or void where the installed header has no such way to it.
Strings ways_along(const EnumRoute& route) {
    Strings ways;
    if (!route.name.empty()) {
        ways.push_back(fmt::format("TypeNamed<void(int({}))>", route.name));
    }
    for (const Member* anchor : route.anchors) {
        ways.push_back(fmt::format("decltype(type_of<{}>())", anchor->c_name));
    }
    return ways;
}

/// `c_enum` counts from 1. With 0, the constant needs a placeholder.
Context constant_context(const Member& member, std::size_t c_enum, const Api& api) {
    // A release may turn an enumerator into a macro. But where some releases lack the enumerator,
    // a macro is far more likely to be a program's own stand-in.
    const bool may_be_macro = member.c_enum.empty() || member.releases == api.releases;
    const std::string by_name = fmt::format("RDMAFLAGS_DETAIL_FIND({})", member.c_name);
    const std::string as_macro =
        member.kind != Kind::Index && member.value > UINT32_MAX
            ? fmt::format("RDMAFLAGS_DETAIL_FIND_WIDE({}, {})", member.c_name, hex(member.value))
            : by_name;
    const std::string look_up =
        c_enum == 0 ? by_name
                    : fmt::format("RDMAFLAGS_DETAIL_ASK(CEnum{}, {})", c_enum, member.c_name);
    Context context;
    context["name"] = member.name;
    context["c_name"] = member.c_name;
    context["may_be_macro"] = may_be_macro;
    context["has_placeholder"] = c_enum == 0;
    context["as_macro"] = may_be_macro && as_macro != look_up ? as_macro : "";
    context["look_up"] = look_up;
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
        if (!route.asked.empty()) {
            c_enums.push_back(ways_along(route));
        }
        for (const Member* member : route.asked) {
            asked_through[member] = c_enums.size();
        }
    }

    Context context;
    context["enum"] = set.api + "::" + set.enum_name;
    context["package"] = api.package;
    context["read_as"] = has_bit_numbers(set) ? "bit" : "mask";
    context["c_enums"] = std::move(c_enums);
    for (const Member& member : set.members) {
        // The core tells them apart by spaces.
        const std::string first = join(split(member.releases.front(), ' '), "-");
        context["first_releases"].push_back(first == unknown_release ? "?" : first);
        context["members"].push_back(constant_context(member, asked_through[&member], api));
    }
    return context;
}

}  // namespace

Context verify_context(const Index& index, const Api& api) {
    const Model& model = index.model();
    Context context = api_context(api);
    Strings c_headers = api.headers;
    Context& later_headers = context["later_headers"] = Context::array();
    for (const LaterHeader& header : api.later_headers) {
        add_missing(c_headers, {api.version_header.empty() ? c_headers[0] : api.version_header});
        later_headers.push_back(
            {{"name", header.name}, {"condition", condition_for(header, api.version_macros)}});
    }
    context["c_headers"] = c_headers;
    context["digest"] = digest_to_come;
    Context& includes = context["includes"] = Context::array();
    Context& verified = context["verified"] = Context::array();
    for (const std::string& name : api.required_apis) {
        const bool has_c_headers = !find_api(model, name)->headers.empty();
        includes.push_back(name + (has_c_headers ? "/verify.hpp" : "/flags.hpp"));
        if (has_c_headers) {
            verified.push_back(name);
        }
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
            if (member["has_placeholder"] == true &&
                seen.insert(member["c_name"].get<std::string>()).second) {
                placeholders.push_back(member);
            }
        }
    }
    return context;
}

}  // namespace rdmaflags::tool
