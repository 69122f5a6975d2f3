#include "rules/requirement_reader.hpp"
#include "rules/toml_reader.hpp"
#include "support/failure.hpp"
#include "support/nesting.hpp"

namespace rdmaflags::tool {
namespace {

using namespace forms;
using Subject = Mention::Subject;

bool is_set_key(std::string_view text) {
    return is_identifier(text.substr(0, text.size() - (ends_with(text, "_*") ? 1 : 0)));
}

constexpr Form api_name{[](std::string_view text) { return is_api_name(lower_case(text)); },
                        "an identifier that can name an API"};
constexpr Form label{is_label, "a short, plain name"};
constexpr Form set_key{is_set_key, "a C identifier, or a stem such as \"ABC_FLAG_*\""};
constexpr Form carried_set{
    [](std::string_view text) {
        return is_set_key(text.substr(0, text.size() - (ends_with(text, "?") ? 1 : 0)));
    },
    set_key.description};
constexpr Form place{[](std::string_view text) { return has_only(text, "*.:()"); },
                     "a C identifier, \"struct::member\" or \"function(parameter)\""};

class Reader : TomlReader {
public:
    using TomlReader::TomlReader;

    /// Checks what must hold before the file's rules can be added to an API's.
    [[nodiscard]] std::string read_api(const toml::table& root) const {
        if (const toml::node* format = root.get("format")) {
            check_format(number(*format), rules_format, file());
        }
        check_keys(root, split("format api headers later_headers prefixes requires also_through "
                               "release words skip keep sets names masks guards carriers structs "
                               "calls transitions requested_by reads_in_part error_text",
                               ' '));
        if (!root.contains("format")) {
            fail("{}: the key \"format\" is missing; add format = {}", file(), rules_format);
        }
        if (!root.contains("api")) {
            fail("{}: the key \"api\" is missing", file());
        }
        return lower_case(text(*root.get("api"), api_name));
    }

    void read(const toml::table& root, Rules& rules) const {
        add_missing(rules.headers, texts(root.get("headers"), header_name));
        if (const toml::node* later = root.get("later_headers")) {
            for (const auto& [key, node] : table(*later)) {
                require(key.str(), header_name, key.source());
                rules.later_headers[std::string(key.str())] = text(node, label);
            }
        }
        add_missing(rules.prefixes,
                    in_lower_case(mentioned(root.get("prefixes"), c_name, Subject::Prefix, rules)));
        add_missing(rules.required_apis, in_lower_case(texts(root.get("requires"), api_name)));
        add_missing(rules.also_through, in_lower_case(texts(root.get("also_through"), api_name)));
        if (rules.headers.empty() || rules.prefixes.empty()) {
            fail("{}: {} is a new API, so it needs \"{}\"", file(), rules.api,
                 rules.headers.empty() ? "headers" : "prefixes");
        }
        if (const toml::node* release = root.get("release")) {
            read_release(table(*release), rules.release);
        }
        if (const toml::node* words = root.get("words")) {
            read_words(table(*words), rules.words);
        }
        add_missing(rules.keep, mentioned(root.get("keep"), pattern, Subject::Member, rules));

        const auto each = [&](std::string_view name, Form key_form, Subject subject,
                              auto read_entry) {
            each_entry(root.get(name), key_form, subject, rules, read_entry);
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
            const Strings sets = texts(&node, carried_set);
            for (const std::string& set : sets) {
                if (!ends_with(set, "?")) {
                    rules.mentions.push_back({Subject::SetOrTypedef, set, where(node.source())});
                }
            }
            rules.carriers.put(key, sets);
        });
        read_struct_rules(*this, root.get("structs"), rules);
        read_call_rules(*this, root.get("calls"), rules);
        read_requirement_tables(*this, root, rules);
        read_text(root, "error_text", c_name, rules.error_text);
    }

private:
    void read_release(const toml::table& entry, ReleaseRule& rule) const {
        check_keys(entry, {"package", "header", "macros", "numbers", "pkg_config", "drop_parts"});
        read_text(entry, "package", label, rule.package);
        read_text(entry, "header", header_name, rule.header);
        read_text(entry, "pkg_config", label, rule.pkg_config);
        if (entry.contains("macros")) {
            rule.macros = texts(entry.get("macros"), c_name);
        }
        if (entry.contains("numbers")) {
            rule.numbers = texts(entry.get("numbers"), c_name);
        }
        if (const toml::node* parts = entry.get("drop_parts")) {
            rule.drop_parts = number(*parts);
        }
    }

    void read_words(const toml::table& entry, WordsRule& rule) const {
        check_keys(entry, {"masks", "extensions", "roles"});
        add_missing(rule.masks, in_lower_case(texts(entry.get("masks"), c_name)));
        add_missing(rule.extensions, in_lower_case(texts(entry.get("extensions"), c_name)));
        add_missing(rule.roles, in_lower_case(texts(entry.get("roles"), c_name)));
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
            rule.bit_numbers = boolean(*node);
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

    static Strings in_lower_case(Strings values) {
        std::transform(values.begin(), values.end(), values.begin(), lower_case);
        return values;
    }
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
    // These APIs were not always built in, so a file that describes one in full keeps its meaning.
    if (std::exchange(rules.on_request, false) && root.contains("headers") &&
        root.contains("prefixes")) {
        rules = {};
    }
    // 1.0.0 applied the words of verbs to every API, so a file that states none keeps those.
    if (rules.api.empty() && !root.contains("words")) {
        rules.words = default_words_;
    }
    rules.api = api;
    reader.read(root, rules);
    return api;
}

}  // namespace rdmaflags::tool
