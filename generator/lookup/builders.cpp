#include "lookup/builders.hpp"

#include <rdmaflags/detail/text/spelling.hpp>

#include "lookup/columns.hpp"
#include "model/typed_call.hpp"
#include "support/quoting.hpp"

namespace rdmaflags::tool {
namespace {

std::string table_of_setters(const Struct& c_struct, const Api& api) {
    Rows rows = {{"C++", "Takes", "C", "Sets", "Only in"}};
    for (const Accessor& accessor : c_struct.accessors) {
        Strings types;
        Strings paths;
        for (const Slot& slot : accessor.slots) {
            types.push_back(slot.sets.empty() ? slot.type
                                              : join(qualified_names(slot.sets), " or "));
            paths.push_back(slot.path);
        }
        const bool is_plain_flag = accessor.slots.empty() && !accessor.is_action;
        rows.push_back({accessor.name,
                        accessor.is_chooser ? "(only a getter)"
                        : is_plain_flag     ? "bool"
                                            : one_line(join(types, ", ")),
                        join(paths, ", "), join(also_set_by(accessor), ", "),
                        accessor.releases == c_struct.releases
                            ? ""
                            : describe_releases(api, accessor.releases)});
    }
    return as_columns(rows);
}

std::string text_of_builder(const Index& index, const Struct& c_struct) {
    const Api& api = *find_api(index.model(), c_struct.api);
    const std::string releases = describe_releases(api, c_struct.releases);
    std::string text = c_struct.has_builder
                           ? qualified_name(c_struct) + " builds " + c_struct.c_name
                           : "view and edit serve " + c_struct.c_name;
    text += releases.empty() ? "." : ", of " + releases + '.';
    if (!c_struct.mask_set.empty()) {
        text += fmt::format(" Its mask is {}, in {}.", qualified_name(c_struct.mask_set),
                            mask_place(c_struct));
    }
    return text + "\n\n" + table_of_setters(c_struct, api);
}

}  // namespace

std::string describe_builder(const Index& index, std::string_view name) {
    name = trim(name);
    for (const std::string_view outer : {"rdmaflags::", "struct "}) {
        name.remove_prefix(starts_with(name, outer) ? outer.size() : 0);
    }
    // IBV_QP_CAP is a flag, and ibv_qp_cap a struct.
    if (!index.flags(name).empty()) {
        return {};
    }
    const auto is_named = [&](const Strings& names) {
        return any_of(names,
                      [&](const std::string& one) { return detail::loosely_equal(one, name); });
    };
    Strings parts;
    for (const Struct& one : index.model().structs) {
        if ((has_typed_members(one) && is_named({one.c_name, one.c_name + "_t"})) ||
            (one.has_builder && is_named({one.name, qualified_name(one)}))) {
            parts.push_back(text_of_builder(index, one));
        }
    }
    for (const Call& call : index.model().calls) {
        for (const Parameter& one : call.parameters) {
            if (!one.builder.empty() && is_named({one.builder, call.api + "::" + one.builder})) {
                parts.push_back(text_of_builder(index, own_builder(*index.builder_of(one), one)));
            }
        }
    }
    return join(parts, "\n");
}

}  // namespace rdmaflags::tool
