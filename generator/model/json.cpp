#include "model/json.hpp"

#include <charconv>

#include "model/validate.hpp"

namespace rdmaflags::tool {

Object::Object(ParsedJson& json, const std::string& file) : json_(json), file_(file) {
    if (!json.is_object()) {
        fail("{}: expected a JSON object; a model is what rdmaflags scan writes", file);
    }
}

Object::Object(ParsedJson& json, const Object& parent, const char* key, std::size_t index)
    : json_(json), file_(parent.file_), parent_(&parent), key_(key), index_(index) {}

void Object::reject(std::string_view key, std::string_view cause) const {
    fail("{}: {}{}: {}", file_, place(), key, cause);
}

std::string Object::text(const char* key) const {
    return std::move(
        required(key, &ParsedJson::is_string, "expected a string").get_ref<std::string&>());
}

std::string Object::optional_text(const char* key) const { return has(key) ? text(key) : ""; }

Strings Object::texts(const char* key, const Strings& otherwise) const {
    if (!has(key)) {
        return otherwise;
    }
    Strings texts;
    for (ParsedJson& item : required(key, &ParsedJson::is_array, "expected a list")) {
        if (!item.is_string()) {
            reject(key, "expected a list of strings");
        }
        texts.push_back(std::move(item.get_ref<std::string&>()));
    }
    return texts;
}

std::uint64_t Object::number(const char* key) const {
    return required(key, &ParsedJson::is_number_unsigned, "expected a whole number");
}

std::int64_t Object::signed_number(const char* key) const {
    return required(key, &ParsedJson::is_number_integer, "expected a whole number");
}

std::uint64_t Object::hex_number(const char* key) const {
    const std::string digits = lower_case(text(key));
    std::uint64_t value = 0;
    const char* const end = digits.data() + digits.size();
    if (starts_with(digits, "0x")) {
        const auto [stop, error] = std::from_chars(digits.data() + 2, end, value, 16);
        if (stop == end && error == std::errc{}) {
            return value;
        }
    }
    reject(key, "expected up to 64 bits in hex, such as \"0x10\"");
}

bool Object::flag(const char* key, bool otherwise) const {
    return has(key) ? required(key, &ParsedJson::is_boolean, "expected true or false").get<bool>()
                    : otherwise;
}

Object Object::object(const char* key) const {
    return {required(key, &ParsedJson::is_object, "expected an object"), *this, key, not_in_a_list};
}

std::string Object::place() const {
    if (parent_ == nullptr) {
        return {};
    }
    return parent_->place() + key_ + (index_ == not_in_a_list ? "." : fmt::format("[{}].", index_));
}

std::size_t Object::position(const char* key, const Strings& names) const {
    const auto found = std::find(names.begin(), names.end(), lower_case(text(key)));
    if (found == names.end()) {
        reject(key, "expected one of " + join(names, ", "));
    }
    return static_cast<std::size_t>(found - names.begin());
}

ParsedJson& Object::required(const char* key, bool (ParsedJson::*has_type)() const noexcept,
                             std::string_view expectation) const {
    const auto found = json_.find(key);
    if (found == json_.end() || !(*found.*has_type)()) {
        reject(key, found == json_.end() ? "missing" : expectation);
    }
    return *found;
}

unsigned read_width(const Object& object) {
    if (!object.has("width")) {
        return 0;
    }
    const std::uint64_t width = object.number("width");
    if (!is_width(width)) {
        object.reject("width", "expected 8, 16, 32 or 64");
    }
    return static_cast<unsigned>(width);
}

SetRef read_set_ref(const std::string& text) {
    const std::size_t colons = text.find("::");
    return colons == std::string::npos ? SetRef{"", text}
                                       : SetRef{text.substr(0, colons), text.substr(colons + 2)};
}

SetRefs read_sets(const Object& object) {
    SetRefs listed;
    for (const std::string& text : object.texts("sets")) {
        listed.push_back(read_set_ref(text));
    }
    SetRefs sets;
    add_sets(sets, listed);
    return sets;
}

Releases in_order(Releases releases) {
    std::sort(releases.begin(), releases.end(), is_older);
    releases.erase(std::unique(releases.begin(), releases.end()), releases.end());
    return releases;
}

Releases read_releases(const Object& object, const Releases& inherited) {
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

void put_releases(Json& object, const Releases& releases, const Releases& inherited) {
    if (releases != inherited) {
        object["releases"] = releases;
    }
}

}  // namespace rdmaflags::tool
