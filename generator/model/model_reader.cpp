#include "model/dangling.hpp"
#include "model/json.hpp"
#include "model/model_file.hpp"
#include "model/validate.hpp"
#include "support/embedded.hpp"
#include "support/nesting.hpp"

namespace rdmaflags::tool {
namespace {

Api read_api(const Object& object) {
    Api api;
    api.name = object.text("name");
    api.package = object.optional_text("package");
    if (api.package.empty()) {
        api.package = api.name;
    }
    api.headers = object.texts("headers");
    api.required_apis = object.texts("requires");
    api.releases = object.texts("releases", {std::string(unknown_release)});
    // Every item gets a copy of these, so they are checked before any is read.
    if (api.releases.size() > release_limit) {
        object.reject("releases", fmt::format("more than the limit of {}", release_limit));
    }
    api.releases = in_order(std::move(api.releases));
    api.partial_releases = in_order(object.texts("partial_releases"));
    keep_if(api.partial_releases, [&](const auto& one) { return contains(api.releases, one); });
    api.error_text = object.optional_text("error_text");
    api.version_macros = object.texts("version_macros");
    api.version_header = object.optional_text("version_header");
    api.later_headers = object.optional_list("later_headers", [](const Object& item) {
        LaterHeader header{item.text("name"), item.text("since")};
        if (!is_header_name(header.name)) {
            item.reject("name", "not a header's name below an include folder");
        }
        return header;
    });
    return api;
}

Set read_set(const Object& object, const Api& api) {
    Set set;
    set.api = api.name;
    set.c_name = object.text("c_name");
    set.typedefs = object.texts("typedefs");
    set.enum_name = object.text("enum");
    set.name = object.text("set");
    set.former_enum_name = object.optional_text("former_enum");
    set.former_name = object.optional_text("former_set");
    set.width = read_width(object);
    if (set.width == 0) {
        object.reject("width", "missing");
    }
    set.c_enumerators = object.texts("c_enumerators");
    set.reached_through = object.optional_text("reached_through");
    set.stated_carriers = object.texts("carriers");
    set.doc = object.optional_text("doc");
    set.releases = read_releases(object, api.releases);
    set.members = object.list("members", [&](const Object& item) {
        return Member{item.text("c_name"),          item.text("name"),
                      item.hex_number("value"),     item.choice<Kind>("kind", kind_names),
                      item.optional_text("doc"),    read_releases(item, set.releases),
                      item.optional_text("c_enum"), item.flag("deprecated", false)};
    });
    return set;
}

Enum read_enum(const Object& object, const Api& api) {
    Enum plain{api.name,
               object.text("c_name"),
               object.texts("typedefs"),
               {},
               read_releases(object, api.releases)};
    plain.members = object.list("members", [&](const Object& item) {
        return Enumerator{item.text("c_name"), item.signed_number("value"),
                          read_releases(item, plain.releases)};
    });
    return plain;
}

StructName read_struct_name(const Object& object, const Api& api) {
    return {api.name, object.text("c_name"), read_releases(object, api.releases)};
}

class Reader {
public:
    Model read(const Object& root) {
        apis_are_listed_ = root.has("apis");
        model_.apis = root.optional_list("apis", read_api);
        check_api_count(root);
        const auto in_its_api = [&](auto read_item) {
            return [this, read_item](const Object& item) {
                return read_item(item, api_named(item.text("api"), item));
            };
        };
        model_.sets = root.list("sets", in_its_api(read_set));
        model_.enums = root.optional_list("enums", in_its_api(read_enum));
        model_.structs = root.optional_list("structs", in_its_api(read_struct));
        model_.struct_names = root.optional_list("struct_names", in_its_api(read_struct_name));
        model_.calls = root.optional_list("calls", in_its_api(read_call));
        const auto omission = [&](const Object& item) { return read_omission(item); };
        model_.skipped = root.optional_list("skipped", omission);
        model_.unlinked = root.optional_list("unlinked", omission);
        return std::move(model_);
    }

private:
    void check_api_count(const Object& place) const {
        if (model_.apis.size() > api_limit) {
            place.reject("apis", fmt::format("more than the limit of {}", api_limit));
        }
    }

    const Api& api_named(const std::string& name, const Object& item) {
        if (find_api(model_, name) == nullptr) {
            if (apis_are_listed_) {
                item.reject("api", "not among the model's apis");
            }
            Api& api = model_.apis.emplace_back();
            api.name = api.package = name;
            api.releases = {std::string(unknown_release)};
            check_api_count(item);
        }
        return *find_api(model_, name);
    }

    Omission read_omission(const Object& object) {
        Omission omission{
            object.optional_text("api"), object.text("c_name"), object.text("reason"), {}};
        if (!omission.api.empty()) {
            omission.releases = read_releases(object, api_named(omission.api, object).releases);
        }
        return omission;
    }

    Model model_;
    bool apis_are_listed_ = false;
};

ParsedJson parse_json(std::string_view text, const std::string& file) {
    check_nesting(text, file);
    try {
        return ParsedJson::parse(text);
    } catch (const ParsedJson::exception& error) {
        // The library's text starts with its own error code, and may end with a very long token.
        const std::string_view cause = error.what();
        fail("{}: not valid JSON: {}", file, cause.substr(cause.find(' ') + 1, 200));
    }
}

/// The writer lists carriers for the file's other readers. Here the structs and calls say the same.
void drop_derived_carriers(Model& model) {
    std::vector<Strings> stated;
    for (Set& set : model.sets) {
        stated.push_back(std::exchange(set.stated_carriers, {}));
    }
    auto derived = carriers_by_set(model, true);
    for (std::size_t i = 0; i < stated.size(); ++i) {
        const Strings& known = derived[ref_to(model.sets[i])];
        keep_if(stated[i], [&](const std::string& place) {
            return !std::binary_search(known.begin(), known.end(), place);
        });
        model.sets[i].stated_carriers = std::move(stated[i]);
    }
}

}  // namespace

Model parse_model(std::string_view text, const std::string& file) {
    ParsedJson json = parse_json(text, file);
    const Object root(json, file);
    const std::uint64_t format = root.number("format");
    check_format(format, model_format, file);
    Model model = Reader().read(root);
    if (format == 1) {
        for (Api& api : model.apis) {
            api.partial_releases = api.releases;
        }
    }
    sort_model(model);
    validate(model, file);
    drop_derived_carriers(model);
    unlink_dangling(model);
    return model;
}

Model read_model(const fs::path& path) {
    return parse_model(read_file(path, model_size_limit), path.string());
}

Model built_in_model() { return parse_model(embedded_model().at(0).text, "the built-in model"); }

}  // namespace rdmaflags::tool
