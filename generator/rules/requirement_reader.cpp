#include "rules/requirement_reader.hpp"

#include <charconv>

#include "support/failure.hpp"

namespace rdmaflags::tool {
namespace {

/// Decimal, or hex after "0x".
std::optional<std::uint64_t> parse_number(std::string_view text) {
    const bool is_hex = starts_with(lower_case(text), "0x");
    const char* const end = text.data() + text.size();
    std::uint64_t number = 0;
    const auto [stop, error] =
        std::from_chars(text.data() + (is_hex ? 2 : 0), end, number, is_hex ? 16 : 10);
    return stop == end && error == std::errc{} ? std::optional(number) : std::nullopt;
}

/// "C_NAME", "7", "0..7" or "1..".
std::optional<RuleValue> parse_value(std::string_view text) {
    if (is_identifier(text)) {
        return RuleValue{std::string(text), 0, 0};
    }
    const std::size_t dots = text.find("..");
    const std::string_view last = dots == std::string_view::npos ? text : text.substr(dots + 2);
    const auto least = parse_number(trim(text.substr(0, dots)));
    const auto most = last.empty() ? UINT64_MAX : parse_number(trim(last));
    if (!least || !most || *least > *most) {
        return std::nullopt;
    }
    return RuleValue{"", *least, *most};
}

/// "member" or "parameter.member", and then perhaps "(VALUE | VALUE)".
std::optional<Condition> parse_condition(std::string_view text) {
    const auto [name, values] = parts_of_term(trim(text));
    const Strings parts = split(name, '.');
    if (parts.size() > 2 || !all_of(parts, is_identifier)) {
        return std::nullopt;
    }
    Condition condition{std::nullopt, name, {}};
    for (const std::string& one : ends_with(trim(text), ")") ? split(values, '|') : Strings()) {
        const auto value = parse_value(trim(one));
        if (!value) {
            return std::nullopt;
        }
        condition.values.push_back(*value);
    }
    return condition;
}

bool is_condition(std::string_view text) { return parse_condition(text).has_value(); }

constexpr Form one_condition{is_condition, "a member's name, alone or as in \"flags(C_NAME)\""};
constexpr Form condition_list{
    [](std::string_view text) { return all_of(split(text, '&'), is_condition); },
    "members joined by &, each alone or as in \"flags(C_NAME)\""};
constexpr Form limit{
    [](std::string_view text) { return is_condition(text) && ends_with(text, ")"); },
    "a member's name and its values, as in \"size(0..7)\" or \"size(64 | 128)\""};
constexpr Form name_list{[](std::string_view text) {
                             return all_of(split(text, '|'), [](const std::string& name) {
                                 return has_only(trim(name), "");
                             });
                         },
                         "names joined by |"};

class RequirementReader {
public:
    RequirementReader(const TomlReader& reader, Rules& rules) : reader_(reader), rules_(rules) {}

    RequirementRule requirement(const toml::table& entry) {
        reader_.check_keys(entry, {"with", "needs", "excludes", "within", "like"});
        if (entry.size() != (entry.contains("with") && !entry.contains("like") ? 2 : 1) ||
            (entry.size() == 1 && entry.contains("with"))) {
            fail(
                "{}: a requirement has either \"needs\" or \"excludes\" or \"within\", or only "
                "\"like\"",
                reader_.where(entry.source()));
        }
        RequirementRule rule;
        if (const toml::node* node = entry.get("like")) {
            rule.like = reader_.text(*node, forms::c_name);
            mention(Mention::Subject::Call, rule.like, *node);
        }
        if (const toml::node* node = entry.get("with")) {
            rule.stated.with = conditions(*node, condition_list);
        }
        for (const toml::node* item : TomlReader::items(entry.get("needs"))) {
            rule.stated.needs.push_back(conditions(*item, condition_list));
        }
        for (const toml::node* item : TomlReader::items(entry.get("excludes"))) {
            rule.stated.excludes.push_back(conditions(*item, one_condition).front());
        }
        for (const toml::node* item : TomlReader::items(entry.get("within"))) {
            rule.stated.within.push_back(conditions(*item, limit).front());
        }
        return rule;
    }

    TransitionsRule transitions(const toml::table& entry) {
        const Strings keys = {"type",       "state",     "old_state", "new_state",
                              "state_stem", "type_stem", "bit_stem",  "rows"};
        reader_.check_keys(entry, keys);
        for (const std::string& key : keys) {
            if (!entry.contains(key)) {
                fail("{}: the key {:?} is missing", reader_.where(entry.source()), key);
            }
        }
        const auto name = [&](const char* key) {
            return reader_.text(*entry.get(key), forms::c_name);
        };
        TransitionsRule rule{
            name("type"),       name("state"),     name("old_state"), name("new_state"),
            name("state_stem"), name("type_stem"), name("bit_stem"),  {}};
        for (const toml::node* item : TomlReader::items(entry.get("rows"))) {
            rule.rows.push_back(row(reader_.table(*item), rule));
        }
        return rule;
    }

private:
    Conditions conditions(const toml::node& node, Form form) {
        Conditions all;
        for (const std::string& text : split(reader_.text(node, form), '&')) {
            all.push_back(parse_condition(text).value());
            mention(Mention::Subject::Accessor, split(all.back().member, '.').back(), node);
            for (const RuleValue& value : all.back().values) {
                mention(Mention::Subject::Constant, value.constant, node);
            }
        }
        return all;
    }

    TransitionRowRule row(const toml::table& entry, const TransitionsRule& table) {
        reader_.check_keys(entry, {"from", "to", "types", "variant", "needs", "allows"});
        if (entry.contains("from") != entry.contains("to") ||
            entry.contains("types") == entry.contains("variant")) {
            fail(
                "{}: a row has either \"types\" or \"variant\", and both or none of \"from\" and "
                "\"to\"",
                reader_.where(entry.source()));
        }
        const auto names = [&](const char* key, const std::string& stem) {
            Strings found;
            for (const std::string& text : reader_.texts(entry.get(key), name_list)) {
                for (const std::string& name : split(text, '|')) {
                    found.emplace_back(trim(name));
                    mention(Mention::Subject::Constant, stem + found.back(), entry);
                }
            }
            return found;
        };
        TransitionRowRule row{names("from", table.state_stem), names("to", table.state_stem),
                              names("types", table.type_stem), "",
                              names("needs", table.bit_stem),  names("allows", table.bit_stem)};
        reader_.read_text(entry, "variant", forms::c_name, row.variant);
        return row;
    }

    void mention(Mention::Subject subject, const std::string& name, const toml::node& node) {
        if (!name.empty()) {
            rules_.mentions.push_back({subject, name, reader_.where(node.source())});
        }
    }

    const TomlReader& reader_;
    Rules& rules_;
};

}  // namespace

RequirementRules read_requirement_rules(const TomlReader& reader, const toml::node* list,
                                        Rules& rules) {
    RequirementRules found;
    for (const toml::node* item : TomlReader::items(list)) {
        found.push_back(RequirementReader(reader, rules).requirement(reader.table(*item)));
    }
    return found;
}

void read_requirement_tables(const TomlReader& reader, const toml::table& root, Rules& rules) {
    reader.each_entry(root.get("transitions"), forms::c_name, Mention::Subject::Call, rules,
                      [&](const std::string& call, const toml::node& node) {
                          rules.tables.transitions[call] =
                              RequirementReader(reader, rules).transitions(reader.table(node));
                      });
    reader.each_entry(root.get("requested_by"), forms::c_name, Mention::Subject::Call, rules,
                      [&](const std::string& call, const toml::node& node) {
                          rules.tables.requested_by[call] = reader.mentioned(
                              &node, forms::c_name, Mention::Subject::Constant, rules);
                      });
    reader.each_entry(root.get("reads_in_part"), forms::c_name, Mention::Subject::Call, rules,
                      [&](const std::string& call, const toml::node& node) {
                          rules.tables.reads_in_part[call] = reader.texts(&node, forms::c_name);
                      });
}

}  // namespace rdmaflags::tool
