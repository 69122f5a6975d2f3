#include "link/carriers.hpp"

#include "support/vocabulary.hpp"

namespace rdmaflags::tool {
namespace {

Set* only_one(std::vector<Set*> sets, const Set* excluded) {
    sets.erase(std::remove(sets.begin(), sets.end(), excluded), sets.end());
    return sets.size() == 1 ? sets[0] : nullptr;
}

/// "enum X", "Use X" or "a bitmap of X", and not a passing mention.
bool says_it_carries(const std::string& comment, const Set& set) {
    std::string previous;
    for (const std::string_view word : identifiers_in(comment)) {
        const bool is_introduced = (word == set.c_name || contains(set.typedefs, word)) &&
                                   (previous.empty() || means(previous, Meaning::Introduction));
        previous = lower_case(word);
        // An integer that is "from" an enum of bit numbers holds one of them.
        if (means(previous, Meaning::Bitmap) ||
            (!has_bit_numbers(set) && (is_introduced || means(previous, Meaning::FlagsInProse)))) {
            return true;
        }
    }
    return false;
}

/// Whether the integer's own name makes it a likely carrier of the set.
bool name_agrees(const Variable& variable, const Set& set) {
    const Words name = words_of(variable.name);
    return !has_bit_numbers(set) && !name.empty() &&
           (has_word(name, Meaning::Carrier) || contains(words_of_type(set.c_name), name.back()));
}

/// `button` is as likely to be one button's number as it is to hold X_BUTTON_* bits.
bool may_hold_a_number(const Integer& integer, const Set& set, const Rules& rules) {
    const Variable& variable = integer.variable;
    const Words name = words_of(variable.name);
    if (name.size() != 1 || is_plural(name[0]) || is_likely_carrier(variable) ||
        !ends_with(set.c_name, "*") || !prefix_of(variable.type, rules).empty()) {
        return false;
    }
    const auto is_its_mask = [&](const Variable& other) {
        return starts_with(other.name, variable.name + '_') && is_likely_carrier(other);
    };
    return integer.siblings == nullptr || any_of(*integer.siblings, is_its_mask) ||
           has_word(words_of(variable.comment), Meaning::Index) ||
           all_of(set.members, [](const Member& member) {
               return ends_with(lower_case(member.c_name), "mask");
           });
}

/// Whether the comments of the set name some calls, and not the one that has the integer.
bool is_for_other_calls(const Set& set, const Integer& integer) {
    Strings named;
    const auto note = [&](const std::string& comment) {
        for (const std::string_view word : identifiers_in(comment)) {
            if (integer.calls != nullptr && integer.calls->count(word) != 0) {
                named.emplace_back(word);
            }
        }
    };
    note(set.doc);
    for (const Member& member : set.members) {
        note(member.doc);
    }
    return !named.empty() && !contains(named, integer.owner);
}

Set* by_name(const Integer& integer, const SetIndex& sets, const Rules& rules) {
    const Words name = words_of(integer.variable.name);
    const auto after = [&](Words start, std::size_t first) {
        start.insert(start.end(), name.begin() + static_cast<std::ptrdiff_t>(first), name.end());
        return sets.by_words(start);
    };
    // ucp_worker_params::flags carries ucp_worker_flags_t. A member that a macro gives to many
    // structs belongs to none of them.
    const std::vector<Words> owners = shortenings_of(integer.owner, rules.words);
    for (const Words& owner : owners) {
        if (Set* set = name.empty() || integer.variable.is_from_macro ? nullptr : after(owner, 0)) {
            const bool is_shortened = &owner != owners.data();
            return is_shortened && is_for_other_calls(*set, integer) ? nullptr : set;
        }
    }
    // qp_access_flags carries ibv_access_flags, wherever it is. "flags" alone says too little.
    for (std::size_t first = 0; first < name.size(); ++first) {
        const bool is_telling =
            first + 1 < name.size() || (first == 0 && !means(name[0], Meaning::Kind));
        if (Set* set = is_telling ? after(slice(owners[0], 0, 1), first) : nullptr) {
            return may_hold_a_number(integer, *set, rules) ? nullptr : set;
        }
    }
    return nullptr;
}

/// Null if nothing speaks for a set, or if the name and a mention speak for different ones.
Set* by_comment_or_name(const Integer& integer, const SetIndex& sets, const Rules& rules) {
    const std::string& comment = integer.variable.comment;
    Set* mentioned = only_one(sets.named_in(comment), integer.owner_mask);
    if (mentioned != nullptr && says_it_carries(comment, *mentioned)) {
        return mentioned;
    }
    if (mentioned == nullptr) {
        mentioned = only_one(sets.with_member_in(comment), integer.owner_mask);
    }
    Set* const named = by_name(integer, sets, rules);
    if (mentioned == nullptr || !name_agrees(integer.variable, *mentioned)) {
        return named;
    }
    return named == nullptr || named == mentioned ? mentioned : nullptr;
}

}  // namespace

std::optional<std::vector<Set*>> carried_sets(const Integer& integer, const SetIndex& sets,
                                              const Rules& rules) {
    if (integer.variable.width == 0) {
        return std::nullopt;
    }
    if (const Strings* names = rules.carriers.find(integer.place)) {
        std::vector<Set*> found;
        for (const std::string& name : *names) {
            if (Set* set = sets.by_c_name(name.substr(0, name.find('?')))) {
                found.push_back(set);
            }
        }
        const auto may_be_absent = [](const std::string& name) { return ends_with(name, "?"); };
        return found.empty() && !all_of(*names, may_be_absent) ? std::nullopt
                                                               : std::optional(found);
    }
    Set* set = nullptr;
    if (!integer.variable.enum_name.empty()) {
        set = sets.by_c_name(integer.variable.enum_name);
        if (set == nullptr || has_bit_numbers(*set)) {
            return std::vector<Set*>();  // It holds one value of an ordinary enum.
        }
    }
    set = set != nullptr ? set : sets.by_type(identifiers_in(integer.variable.type).back());
    set = set != nullptr ? set : by_comment_or_name(integer, sets, rules);
    return set == nullptr ? std::nullopt : std::optional(std::vector{set});
}

bool is_likely_carrier(const Variable& variable) {
    const Words words = words_of(variable.name);
    return variable.width != 0 && !words.empty() && !means(words[0], Meaning::Quantity) &&
           (means(words.back(), Meaning::Carrier) || means(words.back(), Meaning::PossibleCarrier));
}

Omission unlinked_carrier(const Integer& integer, const Rules& rules) {
    return {
        rules.api, integer.place, "it may carry a set, but nothing says which; see [carriers]", {}};
}

SetRefs refs_to(const std::optional<std::vector<Set*>>& sets) {
    SetRefs refs;
    for (const Set* set : sets.value_or(std::vector<Set*>())) {
        add_sets(refs, {ref_to(*set)});
    }
    return refs;
}

}  // namespace rdmaflags::tool
