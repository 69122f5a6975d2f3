#include <toml++/toml.h>

#include "model/validate.hpp"
#include "rules/rules.hpp"
#include "support/failure.hpp"
#include "support/nesting.hpp"

namespace rdmaflags::tool {
namespace {

using Subject = Mention::Subject;

/// What a string in the file must be.
struct Form {
    bool (*accepts)(std::string_view);
    std::string_view description;
};

bool has_only(std::string_view text, std::string_view punctuation) {
    return !text.empty() && all_of(text, [&](char c) {
        return is_identifier_char(c) || punctuation.find(c) != std::string_view::npos;
    });
}

bool is_set_key(std::string_view text) {
    return is_identifier(text.substr(0, text.size() - (ends_with(text, "_*") ? 1 : 0)));
}

constexpr Form any_text{[](std::string_view text) { return !text.empty(); }, "some text"};
constexpr Form c_name{is_identifier, "a C identifier"};
constexpr Form cpp_name{is_cpp_name, "a C++ identifier"};
constexpr Form api_name{[](std::string_view text) { return is_api_name(lower_case(text)); },
                        "an identifier that can name an API"};
constexpr Form header_name{is_header_name, "a header's name as #include <...> takes it"};
constexpr Form label{is_label, "a short, plain name"};
constexpr Form set_key{is_set_key, "a C identifier, or a stem such as \"ABC_FLAG_*\""};
constexpr Form pattern{[](std::string_view text) { return has_only(text, "*"); },
                       "a C identifier, in which * stands for any text"};
constexpr Form path{[](std::string_view text) { return all_of(split(text, '.'), is_identifier); },
                    "a member's name, or a path with dots"};
constexpr Form place{[](std::string_view text) { return has_only(text, "*.:()"); },
                     "a C identifier, \"struct::member\" or \"function(parameter)\""};

class Reader {
public:
    explicit Reader(const std::string& file) : file_(file) {}

    /// Checks what must hold before the file's rules can be added to an API's.
    [[nodiscard]] std::string read_api(const toml::table& root) const {
        if (const toml::node* format = root.get("format")) {
            check_format(number(*format), rules_format, file_);
        }
        check_keys(root, {"format", "api", "headers", "prefixes", "requires", "release", "skip",
                          "keep", "sets", "names", "masks", "guards", "carriers"});
        if (!root.contains("format")) {
            fail("{}: the key \"format\" is missing; add format = {}", file_, rules_format);
        }
        if (!root.contains("api")) {
            fail("{}: the key \"api\" is missing", file_);
        }
        return lower_case(text(*root.get("api"), api_name));
    }

    void read(const toml::table& root, Rules& rules) const {
        add_missing(rules.headers, texts(root.get("headers"), header_name));
        add_missing(rules.prefixes,
                    in_lower_case(mentioned(root.get("prefixes"), c_name, Subject::Prefix, rules)));
        add_missing(rules.required_apis, in_lower_case(texts(root.get("requires"), api_name)));
        if (rules.headers.empty() || rules.prefixes.empty()) {
            fail("{}: {} is a new API, so it needs \"{}\"", file_, rules.api,
                 rules.headers.empty() ? "headers" : "prefixes");
        }
        if (const toml::node* release = root.get("release")) {
            read_release(table(*release), rules.release);
        }
        add_missing(rules.keep, mentioned(root.get("keep"), pattern, Subject::Member, rules));

        const auto each = [&](std::string_view name, Form key_form, Subject subject,
                              auto read_entry) {
            if (const toml::node* entries = root.get(name)) {
                for (const auto& [key, node] : table(*entries)) {
                    require(key.str(), key_form, key.source());
                    rules.mentions.push_back(
                        {subject, std::string(key.str()), where(key.source())});
                    read_entry(std::string(key.str()), node);
                }
            }
        };
        using Key = const std::string&;
        using Node = const toml::node&;
        each("skip", pattern, Subject::Skipped,
             [&](Key key, Node node) { rules.skip.put(key, text(node, any_text)); });
        each("sets", set_key, Subject::Set,
             [&](Key key, Node node) { read_set(table(node), key, rules); });
        each("names", place, Subject::Named,
             [&](Key key, Node node) { rules.names[key] = text(node, cpp_name); });
        each("masks", c_name, Subject::Struct,
             [&](Key key, Node node) { rules.masks[key] = mask(node, rules); });
        each("guards", c_name, Subject::Bit,
             [&](Key key, Node node) { rules.guards[key] = texts(&node, path); });
        each("carriers", place, Subject::Integer, [&](Key key, Node node) {
            rules.carriers.put(key, mentioned(&node, set_key, Subject::SetOrTypedef, rules));
        });
    }

private:
    void read_release(const toml::table& entry, ReleaseRule& rule) const {
        check_keys(entry, {"package", "header", "macros", "pkg_config", "drop_parts"});
        read_text(entry, "package", label, rule.package);
        read_text(entry, "header", header_name, rule.header);
        read_text(entry, "pkg_config", label, rule.pkg_config);
        if (entry.contains("macros")) {
            rule.macros = texts(entry.get("macros"), c_name);
        }
        if (const toml::node* parts = entry.get("drop_parts")) {
            rule.drop_parts = number(*parts);
        }
    }

    void read_set(const toml::table& entry, const std::string& key, Rules& rules) const {
        check_keys(entry, {"enum", "set", "stems", "members", "bit_numbers", "width"});
        SetRule& rule = rules.sets[key];
        read_text(entry, "enum", cpp_name, rule.enum_name);
        read_text(entry, "set", cpp_name, rule.set_name);
        add_missing(rule.stems, mentioned(entry.get("stems"), c_name, Subject::Prefix, rules));
        add_missing(rule.members,
                    mentioned(entry.get("members"), pattern, Subject::Constant, rules));
        if (const toml::node* node = entry.get("bit_numbers")) {
            if (!node->is_boolean()) {
                fail("{}: expected true or false", where(node->source()));
            }
            rule.bit_numbers = node->as_boolean()->get();
        }
        if (const toml::node* node = entry.get("width")) {
            if (!is_width(number(*node))) {
                fail("{}: a width is 8, 16, 32 or 64", where(node->source()));
            }
            rule.width = static_cast<unsigned>(number(*node));
        }
    }

    [[nodiscard]] MaskRule mask(const toml::node& node, Rules& rules) const {
        const toml::table& entry = table(node);
        check_keys(entry, {"set", "member"});
        MaskRule rule;
        read_text(entry, "set", set_key, rule.set);
        read_text(entry, "member", c_name, rule.member);
        if (rule.set.empty()) {
            fail("{}: the key \"set\" is missing", where(node.source()));
        }
        rules.mentions.push_back({Subject::SetOrTypedef, rule.set, where(node.source())});
        return rule;
    }

    [[nodiscard]] std::string where(const toml::source_region& region) const {
        return fmt::format("{}:{}", file_, region.begin.line);
    }

    void check_keys(const toml::table& entry, const Strings& known) const {
        for (const auto& item : entry) {
            if (const toml::key& key = item.first; !contains(known, key.str())) {
                fail("{}: unknown key {:?}{}", where(key.source()), key.str(),
                     suggestion(key.str(), known));
            }
        }
    }

    void require(std::string_view text, Form form, const toml::source_region& region) const {
        if (text.size() > name_limit) {
            fail("{}: longer than the limit of {} bytes", where(region), name_limit);
        }
        if (!form.accepts(text)) {
            fail("{}: {:?} is not {}", where(region), text, form.description);
        }
    }

    [[nodiscard]] const toml::table& table(const toml::node& node) const {
        if (!node.is_table()) {
            fail("{}: expected a table", where(node.source()));
        }
        return *node.as_table();
    }

    [[nodiscard]] std::uint64_t number(const toml::node& node) const {
        if (!node.is_integer() || node.as_integer()->get() < 0) {
            fail("{}: expected a whole number, without quotes", where(node.source()));
        }
        return static_cast<std::uint64_t>(node.as_integer()->get());
    }

    [[nodiscard]] std::string text(const toml::node& node, Form form) const {
        if (!node.is_string()) {
            fail("{}: expected {}, in quotes", where(node.source()), form.description);
        }
        const std::string_view value = trim(node.as_string()->get());
        require(value, form, node.source());
        return std::string(value);
    }

    void read_text(const toml::table& entry, std::string_view key, Form form,
                   std::string& value) const {
        if (const toml::node* node = entry.get(key)) {
            value = text(*node, form);
        }
    }

    /// A list, or one string alone.
    [[nodiscard]] Strings texts(const toml::node* node, Form form) const {
        Strings values;
        if (node != nullptr && node->is_array()) {
            for (const toml::node& item : *node->as_array()) {
                values.push_back(text(item, form));
            }
        } else if (node != nullptr) {
            values.push_back(text(*node, form));
        }
        return values;
    }

    Strings mentioned(const toml::node* node, Form form, Subject subject, Rules& rules) const {
        Strings values = texts(node, form);
        for (const std::string& value : values) {
            rules.mentions.push_back({subject, value, where(node->source())});
        }
        return values;
    }

    static Strings in_lower_case(Strings values) {
        std::transform(values.begin(), values.end(), values.begin(), lower_case);
        return values;
    }

    const std::string& file_;
};

toml::table parse_toml(std::string_view text, const std::string& file) {
    check_nesting(text, file);
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        fail("{}:{}: not valid TOML: {}", file, error.source().begin.line, error.description());
    }
}

}  // namespace

std::string RuleBook::add(std::string_view text, const std::string& file) {
    const toml::table root = parse_toml(text, file);
    const Reader reader(file);
    std::string api = reader.read_api(root);
    Rules& rules = rules_[api];
    rules.api = api;
    reader.read(root, rules);
    return api;
}

}  // namespace rdmaflags::tool
