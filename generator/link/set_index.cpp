#include "link/set_index.hpp"

#include "support/vocabulary.hpp"

namespace rdmaflags::tool {
namespace {

Set* look_up(const std::unordered_map<std::string, Set*>& table, const std::string& key) {
    const auto found = table.find(key);
    return found == table.end() ? nullptr : found->second;
}

/// A key that two sets share finds neither.
void enter(std::unordered_map<std::string, Set*>& table, const std::string& key, Set& set) {
    if (const auto [entry, is_new] = table.try_emplace(key, &set); entry->second != &set) {
        entry->second = nullptr;
    }
}

/// The same for x_flag_bits2 and x_flags2, since one is often the enum and the other its carrier.
std::string type_key(std::string_view type) {
    std::string key;
    for (const std::string& word : telling_words(type)) {
        const std::string letters = word.substr(0, word.find_last_not_of("0123456789") + 1);
        key += (letters == "bits" ? "" : singular(letters)) + word.substr(letters.size());
    }
    return key;
}

template <class Find>
std::vector<Set*> found_in(const std::string& comment, Find find) {
    std::vector<Set*> sets;
    for (const std::string_view word : identifiers_in(comment)) {
        Set* const set = word.find('_') == std::string_view::npos ? nullptr : find(word);
        if (set != nullptr && !contains(sets, set)) {
            sets.push_back(set);
        }
    }
    return sets;
}

}  // namespace

SetIndex::SetIndex(std::vector<Set>& sets, const Rules& rules) {
    for (Set& set : sets) {
        if (set.api != rules.api && !contains(rules.required_apis, set.api)) {
            continue;
        }
        enter(by_c_name_, set.c_name, set);
        for (const std::string& name : set.typedefs) {
            enter(by_c_name_, name, set);
        }
        if (!has_bit_numbers(set)) {
            enter(by_words_, loose_key(telling_words(set.c_name)), set);
            enter(by_type_, type_key(set.c_name), set);
            for (const Member& member : set.members) {
                enter(by_member_, member.c_name, set);
            }
        }
    }
}

Set* SetIndex::by_c_name(const std::string& name) const { return look_up(by_c_name_, name); }

Set* SetIndex::by_words(const Words& words) const { return look_up(by_words_, loose_key(words)); }

Set* SetIndex::by_type(std::string_view type) const {
    return is_named_as_flags(type) ? look_up(by_type_, type_key(type)) : nullptr;
}

std::vector<Set*> SetIndex::named_in(const std::string& comment) const {
    return found_in(comment, [&](std::string_view word) {
        const std::string_view stem = word.substr(0, word.rfind('_') + 1);
        const bool is_pattern = means(lower_case(word.substr(stem.size())), Meaning::Wildcard);
        return by_c_name(is_pattern ? std::string(stem) + '*' : std::string(word));
    });
}

std::vector<Set*> SetIndex::with_member_in(const std::string& comment) const {
    return found_in(comment,
                    [&](std::string_view word) { return look_up(by_member_, std::string(word)); });
}

std::vector<Words> shortenings_of(const std::string& owner, const WordsRule& words) {
    const auto says_little = [&](const std::string& word) {
        return means(word, Meaning::Role) || contains(words.roles, word) ||
               contains(words.extensions, word);
    };
    std::vector<Words> forms = {telling_words(owner)};
    while (forms.back().size() > 2 && says_little(forms.back().back())) {
        forms.push_back(slice(forms.back(), 0, forms.back().size() - 1));
    }
    return forms;
}

}  // namespace rdmaflags::tool
