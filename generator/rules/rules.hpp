// What is particular to an API. docs/rules.md describes the file.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "rules/call_rules.hpp"
#include "rules/struct_rules.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace rdmaflags::tool {

inline constexpr int rules_format = 1;
inline constexpr std::size_t rules_size_limit = mebibyte;

/// Values by C name, where a key may hold stars. An exact key wins, and then the longest pattern.
template <class T>
class PatternMap {
public:
    void put(const std::string& key, T value) {
        (key.find('*') == std::string::npos ? exact_ : patterns_)[key] = std::move(value);
    }

    [[nodiscard]] const T* find(const std::string& name) const {
        if (const auto found = exact_.find(name); found != exact_.end()) {
            return &found->second;
        }
        const T* best = nullptr;
        std::size_t longest = 0;
        for (const auto& [pattern, value] : patterns_) {
            if (pattern.size() > longest && matches(pattern, name)) {
                best = &value;
                longest = pattern.size();
            }
        }
        return best;
    }

private:
    std::map<std::string, T> exact_;
    std::map<std::string, T> patterns_;
};

struct ReleaseRule {
    std::string package;
    /// A header, and those of its macros whose values make up the version.
    std::string header;
    Strings macros;
    /// Or a pkg-config module, and how many parts at the start of its version to drop.
    std::string pkg_config;
    std::size_t drop_parts = 0;
    /// Macros that give the version's first parts as numbers, for RDMAFLAGS_HAS.
    Strings numbers;
};

struct SetRule {
    std::string enum_name;
    std::string set_name;
    Strings stems;
    Strings members;
    bool bit_numbers = false;
    unsigned width = 0;
};

struct MaskRule {
    std::string set;
    /// Empty if the mask is a call's parameter.
    std::string member;
};

/// Words that mean something in one API's names, in lower case.
struct WordsRule {
    /// Names of members that are field masks.
    Strings masks;
    /// End the name of a later version of a struct, whose mask is named after the first.
    Strings extensions;
    /// End a struct's name, and say what it is for.
    Strings roles;
};

/// A C name or pattern in a user's file, kept in order to warn if it matches nothing.
struct Mention {
    /// What it must name to have an effect.
    enum class Subject {
        Accessor,
        Bit,
        Call,
        Constant,
        Integer,
        Member,
        Named,
        Path,
        Prefix,
        Set,
        SetOrTypedef,
        Skipped,
        Struct,
        StructParameter,
    };

    Subject subject;
    std::string pattern;
    std::string place;
};

struct Rules {
    std::string api;
    Strings headers;
    /// Headers that only later releases install, each with the first version that does.
    std::map<std::string, std::string> later_headers;
    /// In lower case.
    Strings prefixes;
    Strings required_apis;
    /// Other APIs, whose headers include some of this one's that can't be listed.
    Strings also_through;
    /// A built-in API that is scanned only when it is named, and that no user's file has rules for.
    bool on_request = false;
    ReleaseRule release;
    WordsRule words;

    /// The reason, by the name of the enum or constant.
    PatternMap<std::string> skip;
    /// Constants that look like markers, and are flags.
    Strings keep;
    /// By the enum's name, or by the stem and a star.
    std::map<std::string, SetRule> sets;
    /// C++ names, by the C name of a constant, a struct or "struct::member".
    std::map<std::string, std::string> names;
    /// By struct.
    std::map<std::string, MaskRule> masks;
    /// The members that a mask bit guards. None for a plain flag.
    std::map<std::string, Strings> guards;
    /// The sets that an integer carries. None if it only looks like a carrier. A name that ends in
    /// "?" is of a set that only later releases have, and the integer carries none until then.
    PatternMap<Strings> carriers;
    /// By struct.
    std::map<std::string, StructRule> structs;
    /// By pattern.
    std::map<std::string, CallRule> calls;
    RequirementTables tables;
    /// A C function that gives the text of the code that a failed call returns.
    std::string error_text;

    std::vector<Mention> mentions;
};

/// The longest of the API's prefixes that starts the name, in either letter case. Empty if none.
std::string_view prefix_of(std::string_view c_name, const Rules& rules);

template <class T>
const T* find_rule(const std::map<std::string, T>& table, const std::string& key) {
    const auto found = table.find(key);
    return found == table.end() ? nullptr : &found->second;
}

/// The rules of every known API.
class RuleBook {
public:
    /// Starts with the built-in rules.
    RuleBook();

    /// Starts an API, or adds to the rules of a known one. Gives the API's name.
    std::string add(std::string_view text, const std::string& file);

    /// Fails for an unknown API, with a suggestion.
    [[nodiscard]] const Rules& at(const std::string& api) const;
    [[nodiscard]] const std::map<std::string, Rules>& all() const { return rules_; }
    /// The APIs, followed by those that they require.
    [[nodiscard]] Strings with_required(Strings apis) const;

private:
    std::map<std::string, Rules> rules_;
    /// For the APIs of users.
    WordsRule default_words_;
};

}  // namespace rdmaflags::tool
