#include <fmt/format.h>

#include "render/context.hpp"
#include "render/doc_lines.hpp"

namespace rdmaflags::tool {
namespace {

Context set_context(const Set& set, const Api& api) {
    Context context;
    context["enum"] = set.enum_name;
    context["name"] = set.name;
    context["former_enum"] = set.former_enum_name;
    context["former_name"] = set.former_name;
    context["width"] = set.width;
    context["bit_numbers"] = has_bit_numbers(set);
    context["doc"] =
        doc_with(set.doc, fmt::format("`{}`{}.{}", set.c_name, release_note(api, set.releases, {}),
                                      has_bit_numbers(set) ? " C has the bits' numbers." : ""));
    context["c_enumerators"] = set.c_enumerators;
    std::string table = set.name;
    Context& members = context["members"] = Context::array();
    for (const Member& member : set.members) {
        const std::string value = hex(member.value);
        Context entry;
        entry["name"] = member.name;
        entry["c_name"] = member.c_name;
        entry["value"] = value;
        entry["deprecated"] = member.deprecated;
        entry["origin"] = member.c_name + release_note(api, member.releases, set.releases);
        entry["doc"] = doc_lines(member.doc);
        members.push_back(std::move(entry));
        table += fmt::format(" {} {} {}", member.name, member.c_name, value);
    }
    context["tree"] = "0x" + digest(table);
    return context;
}

}  // namespace

Context flags_context(const Index& index, const Api& api) {
    Context context = api_context(api);
    Context& sets = context["sets"] = Context::array();
    for (const Set& set : index.model().sets) {
        if (set.api == api.name) {
            sets.push_back(set_context(set, api));
        }
    }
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
