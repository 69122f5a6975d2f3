#include <fmt/format.h>

#include "lookup/calls.hpp"
#include "lookup/columns.hpp"
#include "lookup/lookup.hpp"
#include "model/typed_call.hpp"
#include "support/quoting.hpp"

namespace rdmaflags::tool {
namespace {

std::string reference_of(const Set& set, const Api& api) {
    std::string text = fmt::format(
        "\n### `{}`\n\n`{}`, of `{}::{}`. {} bits. {}\n\n| C | C++ | Value | Only in |\n"
        "|---|---|---|---|\n",
        set.c_name, qualified_name(set), set.api, set.enum_name, set.width,
        markdown_text(describe_releases(api, set.releases)));
    for (const Member& member : set.members) {
        text += fmt::format(
            "| `{}` | `{}::{}` | {} | {} |\n", member.c_name, set.enum_name, member.name,
            hex(member.value),
            member.releases == set.releases ? "" : describe_releases(api, member.releases));
    }
    return text;
}

std::string reference_of(const Struct& c_struct, const Api& api) {
    if (!has_typed_members(c_struct)) {
        return {};
    }
    std::string text = fmt::format(
        "\n### `{}`\n\n{} {}\n\n| C member | Accessor | Bit | Set | Only in |\n"
        "|---|---|---|---|---|\n",
        c_struct.c_name,
        !c_struct.has_builder ? "Through `view` and `edit`."
                              : "The builder is `" + qualified_name(c_struct) + "`.",
        markdown_text(describe_releases(api, c_struct.releases)));
    for (const Accessor& accessor : c_struct.accessors) {
        Strings paths;
        Strings sets;
        for (const Slot& slot : accessor.slots) {
            paths.push_back(slot.path);
            add_missing(sets, qualified_names(slot.sets));
        }
        text += fmt::format(
            "| {} | `{}` | {} | {} | {} |\n", markdown_code(join(paths, ", ")), accessor.name,
            markdown_code(accessor.bit), markdown_code(join(sets, ", ")),
            accessor.releases == c_struct.releases ? ""
                                                   : describe_releases(api, accessor.releases));
    }
    return text;
}

std::string list_sets(const Model& model) {
    Rows rows = {{"C", "C++", "Bits", "Members", "Releases"}};
    for (const Set& set : model.sets) {
        rows.push_back({set.c_name, qualified_name(set), std::to_string(set.width),
                        std::to_string(set.members.size()),
                        describe_releases(*find_api(model, set.api), set.releases)});
    }
    return as_columns(rows);
}

std::string list_enums(const Model& model) {
    Rows rows = {{"Plain enum", "Members", "Releases"}};
    for (const Enum& plain : model.enums) {
        rows.push_back({plain.c_name, std::to_string(plain.members.size()),
                        describe_releases(*find_api(model, plain.api), plain.releases)});
    }
    return as_columns(rows);
}

/// Empty if there is none.
std::string list_builders(const Model& model) {
    Rows rows = {{"Struct", "Builder", "Releases"}};
    for (const Struct& c_struct : model.structs) {
        if (c_struct.has_builder) {
            rows.push_back({c_struct.c_name, qualified_name(c_struct),
                            describe_releases(*find_api(model, c_struct.api), c_struct.releases)});
        }
    }
    return rows.size() == 1 ? "" : '\n' + as_columns(rows);
}

/// Empty if no call has a typed form.
std::string list_calls(const Model& model) {
    Rows rows = {{"Call", "C++", "Releases"}};
    for (const Call& call : model.calls) {
        if (has_typed_form(call)) {
            rows.push_back({call.c_name, call.api + "::" + call.name,
                            describe_releases(*find_api(model, call.api), call.releases)});
        }
    }
    return rows.size() == 1 ? "" : '\n' + as_columns(rows);
}

std::string reference_of_calls(const Model& model, const Api& api) {
    const Index index(model);
    std::string rows;
    for (const Call& call : model.calls) {
        if (call.api == api.name && has_typed_form(call)) {
            rows += fmt::format(
                "| `{}` | {} | {} | {} |\n", call.c_name,
                markdown_code(typed_signature(index, call)), join(notes_on(index, call), "<br>"),
                call.releases == api.releases ? "" : describe_releases(api, call.releases));
        }
    }
    return rows.empty() ? ""
                        : fmt::format(
                              "\n## {}: calls\n\n| C | C++ | Members and requirements | "
                              "Only in |\n|---|---|---|---|\n{}",
                              api.name, rows);
}

std::string members_of(const Model& model, const Enum& plain) {
    Rows rows = {{"C", "Value", "Releases"}};
    for (const Enumerator& member : plain.members) {
        rows.push_back({member.c_name, std::to_string(member.value),
                        describe_releases(*find_api(model, plain.api), member.releases)});
    }
    return fmt::format("{} is a plain enum.\n\n{}", plain.c_name, as_columns(rows));
}

std::string members_of(const Model& model, const Set& set) {
    Rows rows = {{"C", "C++", "Value", "Kind", "Releases"}};
    for (const Member& member : set.members) {
        rows.push_back({member.c_name, member.name, hex(member.value),
                        std::string(name_of(member.kind)),
                        describe_releases(*find_api(model, set.api), member.releases)});
    }
    std::string text =
        fmt::format("{} is {}, of {}::{}, in {} bits.\n\n{}", set.c_name, qualified_name(set),
                    set.api, set.enum_name, set.width, as_columns(rows));
    const Strings carriers = carriers_by_set(model).at(ref_to(set));
    if (!carriers.empty()) {
        text += "\nCarried by:\n";
    }
    for (const std::string& carrier : carriers) {
        text += "  " + one_line(carrier) + '\n';
    }
    return text;
}

}  // namespace

std::string list_all(const Model& model) {
    return list_sets(model) + (model.enums.empty() ? "" : '\n' + list_enums(model)) +
           list_builders(model) + list_calls(model);
}

std::string list_members(const Model& model, const Named& named) {
    Strings parts;
    if (named.set != nullptr) {
        parts.push_back(members_of(model, *named.set));
    }
    if (named.plain != nullptr) {
        parts.push_back(members_of(model, *named.plain));
    }
    return join(parts, "\n");
}

std::string reference(const Model& model) {
    std::string text =
        "# C and C++ names\n\nWritten by `rdmaflags list --reference`. All names are in the "
        "namespace `rdmaflags`.\n";
    for (const Api& api : model.apis) {
        const auto add_section = [&](std::string_view title, const auto& items) {
            std::string section;
            for (const auto& item : items) {
                section += item.api == api.name ? reference_of(item, api) : "";
            }
            text += section.empty() ? "" : fmt::format("\n## {}: {}\n{}", api.name, title, section);
        };
        add_section("sets", model.sets);
        add_section("structs", model.structs);
        text += reference_of_calls(model, api);
    }
    return text;
}

}  // namespace rdmaflags::tool
