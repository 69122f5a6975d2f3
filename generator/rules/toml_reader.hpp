// Reads the values of a rules file, and names the line of one that is wrong.
#pragma once

#include <toml++/toml.h>

#include <string>
#include <string_view>

#include "model/validate.hpp"
#include "rules/rules.hpp"

namespace rdmaflags::tool {

/// What a string in the file must be.
struct Form {
    bool (*accepts)(std::string_view);
    std::string_view description;
};

/// Whether it is not empty, and has only identifier characters and this punctuation.
bool has_only(std::string_view text, std::string_view punctuation);

/// "member" or "member(NAME)", as its two parts.
std::pair<std::string, std::string> parts_of_term(std::string_view text);

namespace forms {
inline constexpr Form any_text{[](std::string_view text) { return !text.empty(); }, "some text"};
inline constexpr Form c_name{is_identifier, "a C identifier"};
inline constexpr Form cpp_name{is_cpp_name, "a C++ identifier"};
inline constexpr Form header_name{is_header_name, "a header's name as #include <...> takes it"};
inline constexpr Form pattern{[](std::string_view text) { return has_only(text, "*"); },
                              "a C identifier, in which * stands for any text"};
inline constexpr Form path{
    [](std::string_view text) { return all_of(split(text, '.'), is_identifier); },
    "a member's name, or a path with dots"};
}  // namespace forms

class TomlReader {
public:
    explicit TomlReader(const std::string& file) : file_(file) {}

    [[nodiscard]] const std::string& file() const { return file_; }
    /// "file:line".
    [[nodiscard]] std::string where(const toml::source_region& region) const;

    void check_keys(const toml::table& entry, const Strings& known) const;
    void require(std::string_view text, Form form, const toml::source_region& region) const;

    [[nodiscard]] const toml::table& table(const toml::node& node) const;
    [[nodiscard]] std::uint64_t number(const toml::node& node) const;
    [[nodiscard]] bool boolean(const toml::node& node) const;
    [[nodiscard]] std::string text(const toml::node& node, Form form) const;
    /// Leaves `value` alone if the key is absent.
    void read_text(const toml::table& entry, std::string_view key, Form form,
                   std::string& value) const;
    /// The items of a list, or one value alone. None for null.
    [[nodiscard]] static std::vector<const toml::node*> items(const toml::node* node);
    [[nodiscard]] Strings texts(const toml::node* node, Form form) const;
    /// The same, and each is noted, in order to warn if it matches nothing.
    Strings mentioned(const toml::node* node, Form form, Mention::Subject subject,
                      Rules& rules) const;

    /// Calls `read_entry(key, node)` for each entry of a table, if that is there, and notes the
    /// key.
    template <class ReadEntry>
    void each_entry(const toml::node* entries, Form key_form, Mention::Subject subject,
                    Rules& rules, ReadEntry read_entry) const {
        if (entries != nullptr) {
            for (const auto& [key, node] : table(*entries)) {
                require(key.str(), key_form, key.source());
                rules.mentions.push_back({subject, std::string(key.str()), where(key.source())});
                read_entry(std::string(key.str()), node);
            }
        }
    }

private:
    const std::string& file_;
};

/// The table `[structs]`, which may be null.
void read_struct_rules(const TomlReader& reader, const toml::node* structs, Rules& rules);
/// The table `[calls]`, which may be null.
void read_call_rules(const TomlReader& reader, const toml::node* calls, Rules& rules);

}  // namespace rdmaflags::tool
