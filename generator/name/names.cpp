#include "name/names.hpp"

#include <map>
#include <set>
#include <utility>

#include "model/validate.hpp"
#include "support/vocabulary.hpp"

namespace rdmaflags::tool {
namespace {

/// Drops words from the start, but fewer if what is left would be empty or start with a digit.
Words drop_words(const Words& words, std::size_t count) {
    count = std::min(count, words.empty() ? 0 : words.size() - 1);
    while (count > 0 && is_digit(words[count][0])) {
        --count;
    }
    return slice(words, count);
}

/// How many of the name's words are the API's prefix. One in which the prefix ends stays.
std::size_t prefix_words(const std::string& c_name, const Words& words, const Rules& rules) {
    const std::size_t letters = join(words_of(prefix_of(c_name, rules)), "").size();
    std::size_t count = 0;
    for (std::size_t taken = 0;
         count < words.size() && (taken += words[count].size()) <= letters;) {
        ++count;
    }
    return count;
}

/// How many words at the start of a member's name only repeat what the set's name says.
std::size_t repeated_words(const Words& member, Words set, std::size_t prefix) {
    std::transform(set.begin(), set.end(), set.begin(), singular);
    // In UCT_SEND_FLAG_SIGNALED, the stem ends at FLAG, whatever the enum is called.
    const bool has_kind = has_word(set, Meaning::Kind);
    for (std::size_t i = prefix; i + 1 < member.size(); ++i) {
        if (means(member[i], Meaning::Kind) && (!has_kind || contains(set, singular(member[i])))) {
            return i + 1;
        }
    }
    std::size_t count = 0;
    for (; count < member.size(); ++count) {
        const auto match = std::find(set.begin(), set.end(), singular(member[count]));
        if (match != set.end()) {
            set.erase(match);
        } else if (count >= prefix) {
            break;
        }
    }
    return count;
}

/// The enum's name and the set's, from all the words of its C name.
std::pair<std::string, std::string> type_names(const std::string& c_name, const Words& all,
                                               const Rules& rules) {
    const bool is_stem = ends_with(c_name, "*");
    const std::size_t prefix = prefix_words(c_name, all, rules);
    Words words = prefix == all.size() ? Words() : drop_words(all, prefix);
    if (words.empty() || (is_stem && !has_word(words, Meaning::Kind))) {
        words.emplace_back("flag");
    }
    const std::string start = pascal_case(slice(words, 0, words.size() - 1));
    // A number stays at the end: flags2 gives Flag2 and Flags2.
    const std::size_t letters = words.back().find_last_not_of("0123456789") + 1;
    const std::string last = words.back().substr(0, letters);
    const std::string number = words.back().substr(letters);
    const auto with = [&](const std::string& word) { return start + pascal_case({word}) + number; };

    if (last == "mask") {
        return {with("bit"), with("mask")};
    }
    if (is_plural(last)) {
        return {with(singular(last)), with(last)};
    }
    if (last.empty() || std::string_view("hsxyz").find(last.back()) != std::string_view::npos) {
        return {pascal_case(words) + "Flag", pascal_case(words) + "Flags"};
    }
    return {with(last), with(last + 's')};
}

void name_type(Set& set, const Rules& rules) {
    const bool is_stem = ends_with(set.c_name, "*");
    std::tie(set.enum_name, set.name) =
        type_names(set.c_name, is_stem ? words_of(set.c_name) : words_of_type(set.c_name), rules);
    if (const SetRule* rule = find_rule(rules.sets, set.c_name)) {
        set.enum_name = rule->enum_name.empty() ? set.enum_name : rule->enum_name;
        set.name = rule->set_name.empty() ? set.name : rule->set_name;
    }
}

/// 1.0.0 named a set after all its words, which gave FlagsEs for flags_e. That name becomes an
/// alias, unless a rule gave it, or a better one is taken.
void improve_type_name(Set& set, const Rules& rules, std::set<std::string>& taken) {
    const SetRule* rule = find_rule(rules.sets, set.c_name);
    if (ends_with(set.c_name, "*") ||
        (rule != nullptr && !(rule->enum_name.empty() && rule->set_name.empty()))) {
        return;
    }
    // A tag may be its typedef's name with an underscore in front.
    const bool is_hidden = starts_with(set.c_name, "_") && prefix_of(set.c_name, rules).empty();
    const std::string c_name = set.c_name.substr(is_hidden ? 1 : 0);
    auto [enum_name, name] = type_names(c_name, telling_words(c_name), rules);
    if (is_cpp_name(enum_name) && taken.count(enum_name) + taken.count(name) == 0) {
        taken.insert({enum_name, name});
        set.former_enum_name = std::exchange(set.enum_name, std::move(enum_name));
        set.former_name = std::exchange(set.name, std::move(name));
    }
}

/// Members that would share a name keep all the words after the API's prefix. Of a flag and its
/// alias, only the alias does. Of two flags both do, so that no name passes from one to the other.
void name_members(Set& set, const Rules& rules) {
    std::map<std::string, std::vector<Member*>> holders;
    for (Member& member : set.members) {
        const std::string* name = find_rule(rules.names, member.c_name);
        member.name = name != nullptr ? *name : pascal_case(own_words(member.c_name, set, rules));
        if (name == nullptr) {
            holders[member.name].push_back(&member);
        }
    }
    for (const auto& entry : holders) {
        const std::vector<Member*>& members = entry.second;
        const bool have_one_value =
            all_of(members, [&](const Member* one) { return one->value == members[0]->value; });
        for (std::size_t i = have_one_value ? 1 : 0; i < members.size(); ++i) {
            const Words words = words_of(members[i]->c_name);
            members[i]->name =
                pascal_case(drop_words(words, prefix_words(members[i]->c_name, words, rules)));
        }
    }
}

}  // namespace

Words own_words(const std::string& c_name, const Set& set, const Rules& rules) {
    const SetRule* rule = find_rule(rules.sets, set.c_name);
    Strings stems = rule == nullptr ? Strings() : rule->stems;
    if (ends_with(set.c_name, "*")) {
        stems.push_back(set.c_name.substr(0, set.c_name.size() - 1));
    }
    std::size_t stem_words = 0;
    for (const std::string& stem : stems) {
        if (starts_with(lower_case(c_name), lower_case(stem))) {
            stem_words = std::max(stem_words, words_of(stem).size());
        }
    }
    const Words words = words_of(c_name);
    return drop_words(words, stem_words != 0 ? stem_words
                                             : repeated_words(words, words_of_type(set.c_name),
                                                              prefix_words(c_name, words, rules)));
}

void name_sets(std::vector<Set>& sets, const std::vector<Structure>& structures,
               const Rules& rules) {
    std::set<std::string> taken;
    for (const Structure& decl : structures) {
        taken.insert(struct_name(decl.name, rules));
    }
    for (Set& set : sets) {
        name_type(set, rules);
        name_members(set, rules);
        taken.insert({set.enum_name, set.name});
    }
    for (Set& set : sets) {
        improve_type_name(set, rules, taken);
    }
}

std::string struct_name(const std::string& c_name, const Rules& rules) {
    const std::string* name = find_rule(rules.names, c_name);
    const Words words = words_of_type(c_name);
    return name != nullptr ? *name
                           : pascal_case(drop_words(words, prefix_words(c_name, words, rules)));
}

std::string accessor_name(const std::string& c_struct, std::string path, const Rules& rules) {
    if (const std::string* name = find_rule(rules.names, c_struct + "::" + path)) {
        return *name;
    }
    std::replace(path.begin(), path.end(), '.', '_');
    if (starts_with(path, "_")) {
        return "member" + path;
    }
    return !is_cpp_name(path) || is_reserved_accessor(path) ? path + '_' : path;
}

}  // namespace rdmaflags::tool
