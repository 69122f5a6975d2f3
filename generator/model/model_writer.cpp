#include "model/json.hpp"
#include "model/model_file.hpp"

namespace rdmaflags::tool {
namespace {

Json to_json(const Api& api) {
    Json object = {{"name", api.name}, {"package", api.package}, {"headers", api.headers}};
    put_unless_empty(object, "requires", api.required_apis);
    object["releases"] = api.releases;
    put_unless_empty(object, "partial_releases", api.partial_releases);
    put_unless_empty(object, "error_text", api.error_text);
    put_unless_empty(object, "version_macros", api.version_macros);
    put_unless_empty(object, "version_header", api.version_header);
    put_unless_empty(object, "later_headers",
                     list_of(api.later_headers, [](const LaterHeader& header) {
                         return Json{{"name", header.name}, {"since", header.since}};
                     }));
    return object;
}

Json to_json(const Set& set, const Api& api, const Strings& carriers) {
    Json object = {{"api", set.api},
                   {"c_name", set.c_name},
                   {"enum", set.enum_name},
                   {"set", set.name},
                   {"width", set.width}};
    put_unless_empty(object, "former_enum", set.former_enum_name);
    put_unless_empty(object, "former_set", set.former_name);
    put_unless_empty(object, "typedefs", set.typedefs);
    put_unless_empty(object, "c_enumerators", set.c_enumerators);
    put_unless_empty(object, "reached_through", set.reached_through);
    put_unless_empty(object, "carriers", carriers);
    put_unless_empty(object, "doc", set.doc);
    put_releases(object, set.releases, api.releases);
    Json& members = object["members"] = Json::array();
    for (const Member& member : set.members) {
        Json& entry = members.emplace_back(Json{{"c_name", member.c_name},
                                                {"name", member.name},
                                                {"value", hex(member.value)},
                                                {"kind", name_of(member.kind)}});
        put_unless_empty(entry, "c_enum", member.c_enum);
        put_unless_zero(entry, "deprecated", member.deprecated);
        put_unless_empty(entry, "doc", member.doc);
        put_releases(entry, member.releases, set.releases);
    }
    return object;
}

Json to_json(const Enum& plain, const Api& api) {
    Json object = {{"api", plain.api}, {"c_name", plain.c_name}};
    put_unless_empty(object, "typedefs", plain.typedefs);
    put_releases(object, plain.releases, api.releases);
    object["members"] = list_of(plain.members, [&](const Enumerator& member) {
        Json entry = {{"c_name", member.c_name}, {"value", member.value}};
        put_releases(entry, member.releases, plain.releases);
        return entry;
    });
    return object;
}

Json to_json(const StructName& name, const Api& api) {
    Json object = {{"api", name.api}, {"c_name", name.c_name}};
    put_releases(object, name.releases, api.releases);
    return object;
}

Json to_json(const Omission& omission, const Api* api) {
    Json object = {{"c_name", omission.c_name}, {"reason", omission.reason}};
    if (api != nullptr) {
        object["api"] = omission.api;
        put_releases(object, omission.releases, api->releases);
    }
    return object;
}

/// One line, but for a final list of objects, which gets a line for each.
std::string lay_out(Json object, const std::string& indent) {
    // A comment in a header may be in any encoding.
    const auto dump = [](const Json& value) {
        return value.dump(-1, ' ', false, Json::error_handler_t::replace);
    };
    Json& last = object.back();
    if (!last.is_array() || last.empty() || !last.front().is_object()) {
        return indent + dump(object);
    }
    Strings lines;
    for (const Json& item : last) {
        lines.push_back(indent + "  " + dump(item));
    }
    last.clear();
    std::string text = indent + dump(object);
    return text.insert(text.size() - 2, '\n' + join(lines, ",\n"));
}

template <class T, class Convert>
std::string section(const std::string& key, const std::vector<T>& items, Convert convert) {
    Strings lines;
    for (const T& item : items) {
        lines.push_back('\n' + lay_out(convert(item), "  "));
    }
    return ",\n\"" + key + "\":[" + join(lines, ",") + ']';
}

}  // namespace

std::string format_model(const Model& model) {
    const auto in_api = [&](const auto& item) { return to_json(item, *find_api(model, item.api)); };
    const auto carriers = carriers_by_set(model, true);
    const auto set = [&](const Set& item) {
        return to_json(item, *find_api(model, item.api), carriers.at(ref_to(item)));
    };
    const auto omission = [&](const Omission& item) {
        return to_json(item, find_api(model, item.api));
    };
    return "{\"format\": " + std::to_string(model_format) +
           section("apis", model.apis, [](const Api& api) { return to_json(api); }) +
           section("sets", model.sets, set) + section("enums", model.enums, in_api) +
           section("structs", model.structs, in_api) + section("calls", model.calls, in_api) +
           (model.struct_names.empty() ? "" : section("struct_names", model.struct_names, in_api)) +
           section("skipped", model.skipped, omission) +
           section("unlinked", model.unlinked, omission) + "}\n";
}

}  // namespace rdmaflags::tool
