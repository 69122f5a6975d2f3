#include "rules/requirement_reader.hpp"

#include "support/failure.hpp"

namespace rdmaflags::tool {
namespace {

bool is_condition(std::string_view text) {
    const auto [member, name] = parts_of_term(trim(text));
    return is_identifier(member) && (!ends_with(trim(text), ")") || has_only(name, "*"));
}

constexpr Form one_condition{is_condition, "a member's name, alone or as in \"flags(C_NAME)\""};
constexpr Form condition_list{
    [](std::string_view text) { return all_of(split(text, '&'), is_condition); },
    "members joined by &, each alone or as in \"flags(C_NAME)\""};

class RequirementReader {
public:
    RequirementReader(const TomlReader& reader, Rules& rules) : reader_(reader), rules_(rules) {}

    Conditions conditions(const toml::node& node, Form form) {
        Conditions all;
        for (const std::string& text : split(reader_.text(node, form), '&')) {
            const auto [member, constant] = parts_of_term(trim(text));
            mention(Mention::Subject::Accessor, member, node);
            mention(Mention::Subject::Constant, constant == "0" ? "" : constant, node);
            all.push_back({member, constant, 0});
        }
        return all;
    }

    Requirement requirement(const toml::table& entry) {
        reader_.check_keys(entry, {"with", "needs", "excludes"});
        Requirement found;
        if (const toml::node* node = entry.get("with")) {
            found.with = conditions(*node, condition_list);
        }
        for (const toml::node* item : TomlReader::items(entry.get("needs"))) {
            found.needs.push_back(conditions(*item, condition_list));
        }
        for (const toml::node* item : TomlReader::items(entry.get("excludes"))) {
            found.excludes.push_back(conditions(*item, one_condition).front());
        }
        if (found.needs.empty() == found.excludes.empty()) {
            fail("{}: a requirement has either \"needs\" or \"excludes\"",
                 reader_.where(entry.source()));
        }
        return found;
    }

private:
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

}  // namespace rdmaflags::tool
