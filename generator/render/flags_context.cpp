#include <fmt/core.h>

#include <unordered_set>

#include "render/context.hpp"
#include "render/doc_lines.hpp"

namespace rdmaflags::tool {
namespace {

Context members_of(const Set& set, const Api& api) {
    Strings definitions;
    std::size_t widest = 0;
    for (const Member& member : set.members) {
        definitions.push_back(fmt::format("{} = {},", member.name, hex(member.value)));
        widest = std::max(widest, definitions.back().size());
    }
    Context members = Context::array();
    for (const Member& member : set.members) {
        Context entry;
        entry["name"] = member.name;
        entry["c_name"] = member.c_name;
        entry["value"] = hex(member.value);
        entry["definition"] = fmt::format("{:{}}", definitions[members.size()], widest);
        entry["origin"] = member.c_name + release_note(api, member.releases, set.releases);
        entry["doc"] = doc_lines(member.doc);
        members.push_back(std::move(entry));
    }
    return members;
}

/// A check that couldn't see the set's declaration would take every member to be absent.
const std::string& checking_api(const Set& set, const Model& model) {
    const Api* other = find_api(model, set.reached_through);
    return other != nullptr && contains(other->required_apis, set.api) ? other->name : set.api;
}

}  // namespace

Context api_context(const Api& api) {
    const std::string releases = describe_releases(api, api.releases);
    return {{"api", api.name},
            {"origin", releases.empty() ? api.name : api.name + " (" + releases + ')'}};
}

Strings doc_with(const std::string& comment, const std::string& own_line) {
    return doc_lines(comment.empty() ? own_line : comment + "\n\n" + own_line);
}

std::string release_note(const Api& api, const Releases& releases, const Releases& inherited) {
    const std::string text = releases == inherited ? "" : describe_releases(api, releases);
    return text.empty() ? "" : ", in " + text;
}

Context flags_context(const Model& model, const Api& api) {
    Context context = api_context(api);
    Context& sets = context["sets"] = Context::array();
    for (const Set& set : model.sets) {
        if (set.api != api.name) {
            continue;
        }
        Context entry;
        entry["enum"] = set.enum_name;
        entry["name"] = set.name;
        entry["width"] = set.width;
        entry["bit_numbers"] = has_bit_numbers(set);
        entry["doc"] = doc_with(
            set.doc, fmt::format("`{}`{}.{}", set.c_name, release_note(api, set.releases, {}),
                                 has_bit_numbers(set) ? " C has the bits' numbers." : ""));
        entry["members"] = members_of(set, api);
        Context& ranked = entry["c_enumerators"] = Context::array();
        for (const std::string& enumerator : set.c_enumerators) {
            ranked.push_back(Context::array({ranked.size(), enumerator}));
        }
        sets.push_back(std::move(entry));
    }
    return context;
}

Context verify_context(const Model& model, const Api& api) {
    Context context = api_context(api);
    context["c_headers"] = api.headers;
    Context& includes = context["includes"] = Context::array({api.name + "/flags.hpp"});
    for (const std::string& required : api.required_apis) {
        const bool is_checked = !find_api(model, required)->headers.empty();
        includes.push_back(required + (is_checked ? "/verify.hpp" : "/flags.hpp"));
    }
    Context sets = Context::array();
    Context c_names = Context::array();
    std::unordered_set<std::string_view> seen;
    for (const Set& set : model.sets) {
        if (checking_api(set, model) != api.name) {
            continue;
        }
        Context entry;
        entry["enum"] = set.api + "::" + set.enum_name;
        for (const Member& member : set.members) {
            Context names;
            names["name"] = member.name;
            names["c_name"] = member.c_name;
            entry["members"].push_back(std::move(names));
            if (seen.insert(member.c_name).second) {
                c_names.push_back(member.c_name);
            }
        }
        sets.push_back(std::move(entry));
    }
    context["sets"] = std::move(sets);
    context["c_names"] = std::move(c_names);
    return context;
}

Context umbrella_context(const Api& api) {
    Context context = api_context(api);
    context["includes"] =
        api.headers.empty()
            ? Strings{api.name + "/flags.hpp"}
            : Strings{api.name + "/flags.hpp", api.name + "/structs.hpp", api.name + "/verify.hpp"};
    return context;
}

}  // namespace rdmaflags::tool
