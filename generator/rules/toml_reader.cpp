#include "rules/toml_reader.hpp"

#include "support/failure.hpp"

namespace rdmaflags::tool {

std::pair<std::string, std::string> parts_of_term(std::string_view text) {
    const std::size_t open = text.find('(');
    if (open == std::string_view::npos || !ends_with(text, ")")) {
        return {std::string(text), ""};
    }
    return {std::string(trim(text.substr(0, open))),
            std::string(trim(text.substr(open + 1, text.size() - open - 2)))};
}

bool has_only(std::string_view text, std::string_view punctuation) {
    return !text.empty() && all_of(text, [&](char c) {
        return is_identifier_char(c) || punctuation.find(c) != std::string_view::npos;
    });
}

std::string TomlReader::where(const toml::source_region& region) const {
    return fmt::format("{}:{}", file_, region.begin.line);
}

void TomlReader::check_keys(const toml::table& entry, const Strings& known) const {
    for (const auto& item : entry) {
        if (const toml::key& key = item.first; !contains(known, key.str())) {
            fail("{}: unknown key {:?}{}", where(key.source()), key.str(),
                 suggestion(key.str(), known));
        }
    }
}

void TomlReader::require(std::string_view text, Form form,
                         const toml::source_region& region) const {
    if (text.size() > name_limit) {
        fail("{}: longer than the limit of {} bytes", where(region), name_limit);
    }
    if (!form.accepts(text)) {
        fail("{}: {:?} is not {}", where(region), text, form.description);
    }
}

const toml::table& TomlReader::table(const toml::node& node) const {
    if (!node.is_table()) {
        fail("{}: expected a table", where(node.source()));
    }
    return *node.as_table();
}

std::uint64_t TomlReader::number(const toml::node& node) const {
    if (!node.is_integer() || node.as_integer()->get() < 0) {
        fail("{}: expected a whole number, without quotes", where(node.source()));
    }
    return static_cast<std::uint64_t>(node.as_integer()->get());
}

bool TomlReader::boolean(const toml::node& node) const {
    if (!node.is_boolean()) {
        fail("{}: expected true or false", where(node.source()));
    }
    return node.as_boolean()->get();
}

std::string TomlReader::text(const toml::node& node, Form form) const {
    if (!node.is_string()) {
        fail("{}: expected {}, in quotes", where(node.source()), form.description);
    }
    const std::string_view value = trim(node.as_string()->get());
    require(value, form, node.source());
    return std::string(value);
}

void TomlReader::read_text(const toml::table& entry, std::string_view key, Form form,
                           std::string& value) const {
    if (const toml::node* node = entry.get(key)) {
        value = text(*node, form);
    }
}

std::vector<const toml::node*> TomlReader::items(const toml::node* node) {
    std::vector<const toml::node*> found;
    if (node != nullptr && node->is_array()) {
        for (const toml::node& item : *node->as_array()) {
            found.push_back(&item);
        }
    } else if (node != nullptr) {
        found.push_back(node);
    }
    return found;
}

Strings TomlReader::texts(const toml::node* node, Form form) const {
    Strings values;
    for (const toml::node* item : items(node)) {
        values.push_back(text(*item, form));
    }
    return values;
}

Strings TomlReader::mentioned(const toml::node* node, Form form, Mention::Subject subject,
                              Rules& rules) const {
    Strings values = texts(node, form);
    for (const std::string& value : values) {
        rules.mentions.push_back({subject, value, where(node->source())});
    }
    return values;
}

}  // namespace rdmaflags::tool
