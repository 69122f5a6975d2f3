#include "rules/toml_reader.hpp"
#include "support/failure.hpp"

namespace rdmaflags::tool {
namespace {

using Subject = Mention::Subject;

bool is_selector(std::string_view text) {
    const auto [path, constant] = parts_of_term(trim(text));
    return forms::path.accepts(path) &&
           (!ends_with(trim(text), ")") || constant == "*" || is_identifier(constant));
}

constexpr Form selector{is_selector,
                        "a member, alone or as in \"opcode(C_NAME)\" or \"flags_mask(*)\""};
constexpr Form setter_name{
    [](std::string_view text) { return is_cpp_name(text) && !is_reserved_accessor(text); },
    "a name that a setter can have"};

class StructReader {
public:
    StructReader(const TomlReader& reader, const std::string& c_struct, Rules& rules)
        : reader_(reader), c_struct_(c_struct), rules_(rules) {}

    void read(const toml::table& entry) {
        reader_.check_keys(entry, {"binary", "builder", "gives_way", "reserved", "secret",
                                   "selectors", "setters", "valid"});
        StructRule& rule = rules_.structs[c_struct_];
        each(entry.get("selectors"), forms::path, [&](std::string path, const toml::node& node) {
            mention_member(path, node);
            rule.selectors[std::move(path)] = selectors(&node);
        });
        each(entry.get("valid"), forms::path, [&](std::string path, const toml::node& node) {
            mention_member(path, node);
            rule.valid[std::move(path)] = selectors(&node);
        });
        if (const toml::node* builder = entry.get("builder")) {
            rule.has_builder = reader_.boolean(*builder);
        }
        add_missing(rule.gives_way, members(entry.get("gives_way")));
        add_missing(rule.binary, members(entry.get("binary")));
        add_missing(rule.secret, members(entry.get("secret")));
        add_missing(rule.reserved, reader_.texts(entry.get("reserved"), forms::c_name));
        each(entry.get("setters"), setter_name, [&](std::string name, const toml::node& node) {
            rule.setters[std::move(name)] = setter(reader_.table(node));
        });
    }

private:
    template <class ReadEntry>
    void each(const toml::node* entries, Form key_form, ReadEntry read_entry) {
        if (entries != nullptr) {
            for (const auto& [key, node] : reader_.table(*entries)) {
                reader_.require(key.str(), key_form, key.source());
                read_entry(std::string(key.str()), node);
            }
        }
    }

    void mention_member(const std::string& path, const toml::node& node) {
        rules_.mentions.push_back(
            {Subject::Path, c_struct_ + "::" + path, reader_.where(node.source())});
    }

    Strings members(const toml::node* list) {
        Strings paths = reader_.texts(list, forms::path);
        for (const std::string& path : paths) {
            mention_member(path, *list);
        }
        return paths;
    }

    SelectorRules selectors(const toml::node* list) {
        SelectorRules all;
        for (const toml::node* item : TomlReader::items(list)) {
            const auto [path, constant] = parts_of_term(trim(reader_.text(*item, selector)));
            mention_member(path, *item);
            if (is_identifier(constant)) {
                rules_.mentions.push_back(
                    {Subject::Constant, constant, reader_.where(item->source())});
            }
            all.push_back({path, constant});
        }
        return all;
    }

    SetterRule setter(const toml::table& entry) {
        reader_.check_keys(entry, {"defaults", "deprecated", "members", "sets"});
        SetterRule rule{members(entry.get("members")), selectors(entry.get("sets")),
                        selectors(entry.get("defaults")), "", reader_.where(entry.source())};
        reader_.read_text(entry, "deprecated", forms::any_text, rule.deprecation);
        if (rule.members.empty() && rule.selectors.empty()) {
            fail("{}: a setter needs \"members\" or \"sets\"", rule.place);
        }
        return rule;
    }

    const TomlReader& reader_;
    const std::string& c_struct_;
    Rules& rules_;
};

}  // namespace

void read_struct_rules(const TomlReader& reader, const toml::node* structs, Rules& rules) {
    reader.each_entry(structs, forms::c_name, Subject::Struct, rules,
                      [&](const std::string& c_struct, const toml::node& node) {
                          StructReader(reader, c_struct, rules).read(reader.table(node));
                      });
}

}  // namespace rdmaflags::tool
