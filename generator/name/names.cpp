#include "name/names.hpp"

#include "model/validate.hpp"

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

std::size_t prefix_words(const std::string& c_name, const Rules& rules) {
    // A prefix without an underscore may end inside a word, which then stays.
    const std::string_view prefix = prefix_of(c_name, rules);
    const bool ends_word = ends_with(prefix, "_") || c_name.substr(prefix.size(), 1) == "_";
    return words_of(prefix).size() - (ends_word || prefix.empty() ? 0 : 1);
}

/// How many words at the start of a member's name only repeat what the set's name says.
std::size_t repeated_words(const Words& member, Words set, std::size_t prefix) {
    std::transform(set.begin(), set.end(), set.begin(), singular);
    // In UCT_SEND_FLAG_SIGNALED, the stem ends at FLAG, whatever the enum is called.
    const bool has_kind = any_of(set, is_kind_word);
    for (std::size_t i = prefix; i + 1 < member.size(); ++i) {
        if (is_kind_word(member[i]) && (!has_kind || contains(set, singular(member[i])))) {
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

/// The enum's name and the set's.
std::pair<std::string, std::string> type_names(const Set& set, const Rules& rules) {
    const bool is_stem = ends_with(set.c_name, "*");
    const Words all = is_stem ? words_of(set.c_name) : words_of_type(set.c_name);
    const std::size_t prefix = prefix_words(set.c_name, rules);
    Words words = prefix == all.size() ? Words() : drop_words(all, prefix);
    if (words.empty() || (is_stem && !any_of(words, is_kind_word))) {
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
                                                              prefix_words(c_name, rules)));
}

void name_set(Set& set, const Rules& rules) {
    std::tie(set.enum_name, set.name) = type_names(set, rules);
    if (const SetRule* rule = find_rule(rules.sets, set.c_name)) {
        set.enum_name = rule->enum_name.empty() ? set.enum_name : rule->enum_name;
        set.name = rule->set_name.empty() ? set.name : rule->set_name;
    }
    for (Member& member : set.members) {
        const std::string* name = find_rule(rules.names, member.c_name);
        member.name = name != nullptr ? *name : pascal_case(own_words(member.c_name, set, rules));
    }
}

std::string struct_name(const std::string& c_name, const Rules& rules) {
    const std::string* name = find_rule(rules.names, c_name);
    return name != nullptr
               ? *name
               : pascal_case(drop_words(words_of_type(c_name), prefix_words(c_name, rules)));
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
