// What the readers and writers of a model's parts share.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "model/model.hpp"
#include "support/failure.hpp"

namespace rdmaflags::tool {

/// Keeps its keys in the order in which they are written.
using Json = nlohmann::ordered_json;
/// Finds a key without a search, however many a file has.
using ParsedJson = nlohmann::json;

/// A JSON object that knows where it is, for messages such as "sets[3].width: expected a number".
class Object {
public:
    Object(ParsedJson& json, const std::string& file);

    [[nodiscard]] bool has(const char* key) const { return json_.contains(key); }
    [[noreturn]] void reject(std::string_view key, std::string_view cause) const;

    /// Strings are moved out, so each key is read once.
    [[nodiscard]] std::string text(const char* key) const;
    [[nodiscard]] std::string optional_text(const char* key) const;
    [[nodiscard]] Strings texts(const char* key, const Strings& otherwise = {}) const;
    [[nodiscard]] std::uint64_t number(const char* key) const;
    [[nodiscard]] std::int64_t signed_number(const char* key) const;
    /// A string such as "0x10", since not every reader of JSON keeps 64 bits of a number.
    [[nodiscard]] std::uint64_t hex_number(const char* key) const;
    [[nodiscard]] bool flag(const char* key, bool otherwise) const;

    /// The enumerator whose name, in any letter case, the key holds.
    template <class Choice, std::size_t Size>
    [[nodiscard]] Choice choice(const char* key,
                                const std::array<std::string_view, Size>& names) const {
        return static_cast<Choice>(position(key, {names.begin(), names.end()}));
    }

    [[nodiscard]] Object object(const char* key) const;
    template <class Read>
    auto list(const char* key, Read read) const {
        std::vector<decltype(read(*this))> items;
        for (ParsedJson& item : required(key, &ParsedJson::is_array, "expected a list")) {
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
    static constexpr std::size_t not_in_a_list = std::string::npos;

    Object(ParsedJson& json, const Object& parent, const char* key, std::size_t index);

    [[nodiscard]] std::string place() const;
    [[nodiscard]] std::size_t position(const char* key, const Strings& names) const;
    ParsedJson& required(const char* key, bool (ParsedJson::*has_type)() const noexcept,
                         std::string_view expectation) const;

    ParsedJson& json_;
    const std::string& file_;
    const Object* parent_ = nullptr;
    const char* key_ = "";
    std::size_t index_ = 0;
};

/// 0 if the object has no "width".
unsigned read_width(const Object& object);
SetRef read_set_ref(const std::string& text);
SetRefs read_sets(const Object& object);
/// Oldest first and each once, as a scan gives them and a merge expects them.
Releases in_order(Releases releases);
/// An item has the releases of what holds it, unless it says otherwise.
Releases read_releases(const Object& object, const Releases& inherited);
void put_releases(Json& object, const Releases& releases, const Releases& inherited);

template <class T>
void put_unless_empty(Json& object, const char* key, const T& value) {
    if (!value.empty()) {
        object[key] = value;
    }
}
/// For a number or a truth value.
template <class T>
void put_unless_zero(Json& object, const char* key, T value) {
    if (value != T{}) {
        object[key] = value;
    }
}
template <class T, class Convert>
Json list_of(const std::vector<T>& items, Convert convert) {
    Json list = Json::array();
    for (const T& item : items) {
        list.push_back(convert(item));
    }
    return list;
}

Struct read_struct(const Object& object, const Api& api);
Json to_json(const Struct& c_struct, const Api& api);
Call read_call(const Object& object, const Api& api);
Json to_json(const Call& call, const Api& api);

}  // namespace rdmaflags::tool
