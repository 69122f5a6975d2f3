#include "rules/requirement_reader.hpp"
#include "rules/toml_reader.hpp"
#include "support/failure.hpp"

namespace rdmaflags::tool {
namespace {

using Subject = Mention::Subject;

bool is_term(std::string_view text) {
    const auto [member, name] = parts_of_term(trim(text));
    return is_identifier(member) && (!ends_with(trim(text), ")") || has_only(name, "*"));
}

constexpr Form term{is_term, "a member's name, alone or as in \"flags(C_NAME)\""};
constexpr Form call_pattern{[](std::string_view text) { return has_only(text, "*.:"); },
                            "a call's C name, in which * stands for any text"};
constexpr Form direction{[](std::string_view text) {
                             return is_any_of(lower_case(text), {"in", "out", "inout"});
                         },
                         "in, out or inout"};
constexpr Form version{is_version, "a version, such as \"1.16\""};

class CallReader {
public:
    CallReader(const TomlReader& reader, Rules& rules) : reader_(reader), rules_(rules) {}

    CallRule read(const std::string& pattern, const toml::table& entry) {
        reader_.check_keys(
            entry, {"name", "directions", "altered", "inputs", "builder", "reads", "unguarded",
                    "ignores", "no_answer", "requirements", "on_failure"});
        CallRule rule;
        rule.place = reader_.where(entry.source());
        reader_.read_text(entry, "name", forms::cpp_name, rule.name);
        if (const toml::node* directions = entry.get("directions")) {
            for (const auto& [key, node] : reader_.table(*directions)) {
                const std::string parameter(key.str());
                mention(Subject::StructParameter, fmt::format("{}({})", pattern, parameter), node);
                rule.directions[parameter] = direction_named(reader_.text(node, direction));
            }
        }
        for (const toml::node* item : TomlReader::items(entry.get("altered"))) {
            const auto& parameter = rule.altered.emplace_back(reader_.text(*item, forms::c_name));
            mention(Subject::StructParameter, fmt::format("{}({})", pattern, parameter), *item);
        }
        rule.inputs =
            reader_.mentioned(entry.get("inputs"), forms::c_name, Subject::Accessor, rules_);
        reader_.read_text(entry, "builder", forms::cpp_name, rule.builder);
        for (const toml::node* item : TomlReader::items(entry.get("reads"))) {
            const auto [member, set] = parts_of_term(reader_.text(*item, term));
            mention(Subject::Accessor, member, *item);
            mention(Subject::SetOrTypedef, set, *item);
            rule.reads.push_back({member, set});
        }
        for (const toml::node* item : TomlReader::items(entry.get("unguarded"))) {
            add_unguarded(reader_.table(*item), rule);
        }
        for (const toml::node* item : TomlReader::items(entry.get("ignores"))) {
            rule.ignored.push_back(ignored(reader_.table(*item)));
        }
        if (const toml::node* node = entry.get("no_answer")) {
            rule.no_answer = reader_.text(*node, forms::c_name);
            mention(Subject::Constant, rule.no_answer, *node);
        }
        rule.requirements = read_requirement_rules(reader_, entry.get("requirements"), rules_);
        if (const toml::node* node = entry.get("on_failure")) {
            rule.on_failure = hook(reader_.table(*node));
        }
        return rule;
    }

private:
    static Direction direction_named(const std::string& name) {
        return static_cast<Direction>(
            std::find(direction_names.begin(), direction_names.end(), lower_case(name)) -
            direction_names.begin());
    }

    void mention(Subject subject, const std::string& name, const toml::node& node) {
        if (!name.empty()) {
            rules_.mentions.push_back({subject, name, reader_.where(node.source())});
        }
    }

    [[nodiscard]] const toml::node& required(const toml::table& entry, const char* key) const {
        if (!entry.contains(key)) {
            fail("{}: this entry needs \"{}\"", reader_.where(entry.source()), key);
        }
        return *entry.get(key);
    }

    std::string member_of(const toml::table& entry) {
        std::string member = reader_.text(required(entry, "member"), forms::c_name);
        mention(Subject::Accessor, member, entry);
        return member;
    }

    void add_unguarded(const toml::table& entry, CallRule& rule) {
        reader_.check_keys(entry, {"member", "with"});
        const std::string member = member_of(entry);
        const Strings others =
            reader_.mentioned(entry.get("with"), forms::c_name, Subject::Accessor, rules_);
        for (const std::string& with : others.empty() ? Strings{""} : others) {
            rule.unguarded.push_back({member, with});
        }
    }

    Ignored ignored(const toml::table& entry) {
        reader_.check_keys(entry, {"member", "before"});
        return {member_of(entry), reader_.text(required(entry, "before"), version)};
    }

    [[nodiscard]] FailureHook hook(const toml::table& entry) const {
        reader_.check_keys(entry, {"header", "function"});
        FailureHook found;
        reader_.read_text(entry, "header", forms::header_name, found.header);
        reader_.read_text(entry, "function", forms::cpp_name, found.function);
        if (found.header.empty() || found.function.empty()) {
            fail("{}: on_failure needs \"header\" and \"function\"", reader_.where(entry.source()));
        }
        return found;
    }

    const TomlReader& reader_;
    Rules& rules_;
};

}  // namespace

void read_call_rules(const TomlReader& reader, const toml::node* calls, Rules& rules) {
    reader.each_entry(calls, call_pattern, Subject::Call, rules,
                      [&](const std::string& pattern, const toml::node& node) {
                          const toml::table& entry = reader.table(node);
                          CallRule rule = CallReader(reader, rules).read(pattern, entry);
                          // Requirements may stand apart from the rest of a call's rule.
                          if (entry.size() == 1 && entry.contains("requirements") &&
                              rules.calls.count(pattern) != 0) {
                              rules.calls[pattern].requirements = std::move(rule.requirements);
                          } else {
                              rules.calls[pattern] = std::move(rule);
                          }
                      });
}

}  // namespace rdmaflags::tool
