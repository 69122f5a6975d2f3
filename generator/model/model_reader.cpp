#include <charconv>
#include <nlohmann/json.hpp>
#include <optional>

#include "model/dangling.hpp"
#include "model/model_file.hpp"
#include "model/validate.hpp"
#include "support/embedded.hpp"
#include "support/failure.hpp"
#include "support/nesting.hpp"

namespace rdmaflags::tool {
namespace {

using Json = nlohmann::json;

/// A JSON object that knows where it is, for messages such as "sets[3].width: expected a number".
class Object {
public:
    Object(Json& json, const std::string& file) : json_(json), file_(file) {
        if (!json.is_object()) {
            fail("{}: expected a JSON object; a model is what rdmaflags scan writes", file);
        }
    }

    [[nodiscard]] bool has(const char* key) const { return json_.contains(key); }

    [[noreturn]] void reject(std::string_view key, std::string_view cause) const {
        fail("{}: {}{}: {}", file_, place(), key, cause);
    }

    /// Strings are moved out, so each key is read once.
    [[nodiscard]] std::string text(const char* key) const {
        return std::move(required(key, &Json::is_string, "expected a string").get_ref<Text&>());
    }
    [[nodiscard]] std::string optional_text(const char* key) const {
        return has(key) ? text(key) : "";
    }
    [[nodiscard]] std::uint64_t number(const char* key) const {
        return required(key, &Json::is_number_unsigned, "expected a whole number");
    }
    [[nodiscard]] bool flag(const char* key, bool otherwise) const {
        return has(key) ? required(key, &Json::is_boolean, "expected true or false").get<bool>()
                        : otherwise;
    }
    [[nodiscard]] Strings texts(const char* key, const Strings& otherwise = {}) const {
        if (!has(key)) {
            return otherwise;
        }
        Strings texts;
        for (Json& item : required(key, &Json::is_array, "expected a list")) {
            if (!item.is_string()) {
                reject(key, "expected a list of strings");
            }
            texts.push_back(std::move(item.get_ref<Text&>()));
        }
        return texts;
    }

    template <class Read>
    auto list(const char* key, Read read) const {
        Json& list = required(key, &Json::is_array, "expected a list");
        std::vector<decltype(read(*this))> items;
        for (Json& item : list) {
            if (!item.is_object()) {
                reject(key, "expected a list of objects");
            }
            items.push_back(read(Object(item, *this, key, items.size())));
        }
        return items;
    }
    template <class Read>
    auto optional_list(const char* key, Read read) const {
        return has(key) ? list(key, read) : decltype(list(key, read)){};
    }

private:
    using Text = Json::string_t;

    Object(Json& json, const Object& parent, const char* key, std::size_t index)
        : json_(json), file_(parent.file_), parent_(&parent), key_(key), index_(index) {}

    [[nodiscard]] std::string place() const {
        return parent_ == nullptr ? "" : fmt::format("{}{}[{}].", parent_->place(), key_, index_);
    }

    Json& required(const char* key, bool (Json::*has_type)() const noexcept,
                   std::string_view expectation) const {
        const auto found = json_.find(key);
        if (found == json_.end() || !(*found.*has_type)()) {
            reject(key, found == json_.end() ? "missing" : expectation);
        }
        return *found;
    }

    Json& json_;
    const std::string& file_;
    const Object* parent_ = nullptr;
    const char* key_ = "";
    std::size_t index_ = 0;
};

/// Oldest first and each once, as a scan gives them and a merge expects them.
Releases in_order(Releases releases) {
    std::sort(releases.begin(), releases.end(), is_older);
    releases.erase(std::unique(releases.begin(), releases.end()), releases.end());
    return releases;
}

Api read_api(const Object& object) {
    Api api{object.text("name"), object.optional_text("package"), object.texts("headers"),
            object.texts("requires"), object.texts("releases", {std::string(unknown_release)})};
    if (api.package.empty()) {
        api.package = api.name;
    }
    // Every item gets a copy of these, so they are checked before any is read.
    if (api.releases.size() > release_limit) {
        object.reject("releases", fmt::format("more than the limit of {}", release_limit));
    }
    api.releases = in_order(std::move(api.releases));
    return api;
}

std::uint64_t read_value(const Object& object) {
    const std::string text = lower_case(object.text("value"));
    std::uint64_t value = 0;
    const char* const end = text.data() + text.size();
    if (starts_with(text, "0x")) {
        const auto [stop, error] = std::from_chars(text.data() + 2, end, value, 16);
        if (stop == end && error == std::errc{}) {
            return value;
        }
    }
    object.reject("value", "expected up to 64 bits in hex, such as \"0x10\"");
}

unsigned read_width(const Object& object) {
    const std::uint64_t width = object.number("width");
    if (!is_width(width)) {
        object.reject("width", "expected 8, 16, 32 or 64");
    }
    return static_cast<unsigned>(width);
}

Kind read_kind(const Object& object) {
    const auto* const found =
        std::find(kind_names.begin(), kind_names.end(), lower_case(object.text("kind")));
    if (found == kind_names.end()) {
        object.reject("kind", "expected bit, combination, zero, alias or index");
    }
    return static_cast<Kind>(found - kind_names.begin());
}

class Reader {
public:
    Model read(const Object& root) {
        apis_are_listed_ = root.has("apis");
        model_.apis = root.optional_list("apis", read_api);
        check_api_count(root);
        model_.sets = root.list("sets", [&](const Object& item) { return read_set(item); });
        model_.structs =
            root.optional_list("structs", [&](const Object& item) { return read_struct(item); });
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

    static Releases read_releases(const Object& object, const Releases& inherited) {
        if (!object.has("releases") && !inherited.empty()) {
            return inherited;
        }
        Releases releases = in_order(object.texts("releases"));
        if (releases.empty() ||
            !all_of(releases, [&](const std::string& one) { return contains(inherited, one); })) {
            object.reject("releases", "expected some of the releases of what holds this");
        }
        return releases;
    }

    Releases read_releases(const Object& object, const std::string& api) {
        if (find_api(model_, api) == nullptr) {
            if (apis_are_listed_) {
                object.reject("api", "not among the model's apis");
            }
            model_.apis.push_back({api, api, {}, {}, {std::string(unknown_release)}});
            check_api_count(object);
        }
        return read_releases(object, find_api(model_, api)->releases);
    }

    Set read_set(const Object& object) {
        Set set;
        set.api = object.text("api");
        set.c_name = object.text("c_name");
        set.typedefs = object.texts("typedefs");
        set.enum_name = object.text("enum");
        set.name = object.text("set");
        set.width = read_width(object);
        set.c_enumerators = object.texts("c_enumerators");
        set.reached_through = object.optional_text("reached_through");
        set.carriers = object.texts("carriers");
        set.doc = object.optional_text("doc");
        set.releases = read_releases(object, set.api);
        set.members = object.list("members", [&](const Object& item) {
            return Member{item.text("c_name"),       item.text("name"),
                          read_value(item),          read_kind(item),
                          item.optional_text("doc"), read_releases(item, set.releases)};
        });
        return set;
    }

    static Accessor read_accessor(const Object& object, const Releases& inherited) {
        const auto read_slot = [](const Object& item) {
            return Slot{item.text("path"), item.optional_text("type"), item.texts("sets"),
                        item.flag("array", false), item.has("width") ? read_width(item) : 0};
        };
        return {object.text("name"),
                object.optional_text("bit"),
                object.list("members", read_slot),
                object.optional_text("whole"),
                object.texts("displaces"),
                object.optional_text("doc"),
                read_releases(object, inherited)};
    }

    Struct read_struct(const Object& object) {
        Struct c_struct;
        c_struct.api = object.text("api");
        c_struct.c_name = object.text("c_name");
        c_struct.tagged = object.flag("tagged", true);
        c_struct.name = object.text("name");
        c_struct.mask_set = object.optional_text("mask_set");
        c_struct.mask_member = object.optional_text("mask_member");
        c_struct.doc = object.optional_text("doc");
        c_struct.releases = read_releases(object, c_struct.api);
        c_struct.accessors = object.list("accessors", [&](const Object& item) {
            return read_accessor(item, c_struct.releases);
        });
        return c_struct;
    }

    Omission read_omission(const Object& object) {
        Omission omission{
            object.optional_text("api"), object.text("c_name"), object.text("reason"), {}};
        if (!omission.api.empty()) {
            omission.releases = read_releases(object, omission.api);
        }
        return omission;
    }

    Model model_;
    bool apis_are_listed_ = false;
};

Json parse_json(std::string_view text, const std::string& file) {
    check_nesting(text, file);
    try {
        return Json::parse(text);
    } catch (const Json::exception& error) {
        // The library's text starts with its own error code, and may end with a very long token.
        const std::string_view cause = error.what();
        fail("{}: not valid JSON: {}", file, cause.substr(cause.find(' ') + 1, 200));
    }
}

}  // namespace

Model parse_model(std::string_view text, const std::string& file) {
    Json json = parse_json(text, file);
    const Object root(json, file);
    check_format(root.number("format"), model_format, file);
    Model model = Reader().read(root);
    sort_model(model);
    validate(model, file);
    unlink_dangling(model);
    return model;
}

Model read_model(const fs::path& path) {
    return parse_model(read_file(path, model_size_limit), path.string());
}

Model built_in_model() { return parse_model(embedded_model().at(0).text, "the built-in model"); }

}  // namespace rdmaflags::tool
