#include "link/set_index.hpp"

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
            enter(by_words_, loose_key(words_of_type(set.c_name)), set);
            for (const Member& member : set.members) {
                enter(by_member_, member.c_name, set);
            }
        }
    }
}

Set* SetIndex::by_c_name(const std::string& name) const { return look_up(by_c_name_, name); }

Set* SetIndex::by_words(const Words& words) const { return look_up(by_words_, loose_key(words)); }

std::vector<Set*> SetIndex::named_in(const std::string& comment) const {
    return found_in(comment, [&](std::string_view word) {
        const std::string_view stem = word.substr(0, word.rfind('_') + 1);
        const bool is_pattern = is_any_of(lower_case(word.substr(stem.size())), {"", "xx", "xxx"});
        return by_c_name(is_pattern ? std::string(stem) + '*' : std::string(word));
    });
}

std::vector<Set*> SetIndex::with_member_in(const std::string& comment) const {
    return found_in(comment,
                    [&](std::string_view word) { return look_up(by_member_, std::string(word)); });
}

std::vector<Words> shortenings_of(const std::string& owner) {
    std::vector<Words> forms = {words_of_type(owner)};
    while (forms.back().size() > 2 &&
           is_any_of(forms.back().back(),
                     {"args", "attr", "caps", "ex", "info", "init", "param", "params", "wr"})) {
        forms.push_back(slice(forms.back(), 0, forms.back().size() - 1));
    }
    return forms;
}

}  // namespace rdmaflags::tool
