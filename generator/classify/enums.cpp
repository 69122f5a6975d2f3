#include "classify/enums.hpp"

#include <set>

#include "classify/looks.hpp"
#include "classify/markers.hpp"
#include "support/bits.hpp"
#include "support/words.hpp"

namespace rdmaflags::tool {
namespace {

bool is_bit(const Constant& member) { return is_single_bit(*member.value); }

bool is_named_as_flags(const Enumeration& decl) {
    return !kind_stem(decl.members[0].name).empty() ||
           any_of(words_of(decl.name), [](const std::string& word) {
               return is_kind_word(word) || is_any_of(word, {"bits", "caps"});
           });
}

/// A value such as 3, written as a number, where a combination would be written with names.
bool is_odd_number(const Constant& member) {
    return *member.value != 0 && !is_bit(member) && member.spelling.names.empty() &&
           !member.spelling.shifts && !has_marker_name(member.name) &&
           !ends_with(lower_case(member.name), "_all");
}

/// Without a shift to show the intent, the values must leave no doubt: 1 and 2 could be anything,
/// and 1, 2, 3, 4 may be counting.
bool has_only_plain_bits(const Enumeration& decl) {
    std::uint64_t bits = 0;
    std::set<std::uint64_t> values;
    for (const Constant& member : decl.members) {
        bits |= is_bit(member) ? *member.value : 0;
        values.insert(*member.value);
    }
    const bool counts = *values.rbegin() - *values.begin() < values.size();
    const bool allows_numbers = is_named_as_flags(decl) && !counts;
    if (any_of(decl.members, [&](const Constant& member) {
            return is_odd_number(member) && (!allows_numbers || (*member.value & ~bits) != 0);
        })) {
        return false;
    }
    return is_named_as_flags(decl) ? bits != 0 : __builtin_popcountll(bits) >= 3 && (bits & 1) != 0;
}

/// An anonymous enum is known by the stem of its members.
std::string c_name_of(const Enumeration& decl, const Drafts& drafts) {
    if (!decl.name.empty()) {
        return decl.name;
    }
    const std::string& first = decl.members[0].name;
    std::string shared = first;
    for (const Constant& member : decl.members) {
        shared = common_stem(shared, member.name);
    }
    const std::string by_rule = drafts.stem_by_rule(first);
    const std::string by_kind = kind_stem(first);
    // A rule's stem is taken once: a later enum with a longer stem is another set.
    if (by_rule.size() >= by_kind.size() && !by_rule.empty() &&
        drafts.find(by_rule + '*') == nullptr) {
        return by_rule + '*';
    }
    if (!by_kind.empty() && drafts.find(by_kind + '*') == nullptr) {
        return by_kind + '*';
    }
    return (shared.empty() ? first + '_' : shared) + '*';
}

/// Puts an anonymous enum of combinations into the sets that its members are made from.
bool add_to_earlier_sets(const Enumeration& decl, Drafts& drafts) {
    if (!decl.name.empty() || drafts.holding_parts_of(decl.members[0]).empty() ||
        any_of(decl.members, [](const Constant& one) { return one.spelling.names.empty(); })) {
        return false;
    }
    for (const Constant& member : decl.members) {
        for (Draft* draft : drafts.holding_parts_of(member)) {
            drafts.add(*draft, member);
        }
        if (!drafts.is_settled(member)) {
            drafts.skip(member.name, "it is not made from the members of one set");
        }
    }
    return true;
}

bool shares_a_bit(const Draft& draft, const Enumeration& decl) {
    std::uint64_t taken = 0;
    for (const Constant* member : draft.members) {
        taken |= *member->value;
    }
    return any_of(decl.members,
                  [&](const Constant& member) { return (*member.value & taken) != 0; });
}

void classify_enum(const Enumeration& decl, Drafts& drafts) {
    const std::string& first = decl.members[0].name;
    const std::string& label = decl.name.empty() ? first : decl.name;
    const std::string c_name = c_name_of(decl, drafts);
    const SetRule* rule = find_rule(drafts.rules().sets, c_name);
    // A rule for a name makes it a set. One for a stem may be meant for another enum.
    const bool is_forced = rule != nullptr && (!decl.name.empty() || rule->bit_numbers);

    if (!is_forced && !drafts.has_prefix(decl.name) && !drafts.has_prefix(first)) {
        if (drafts.is_stray(label, decl.file)) {
            drafts.skip_stray(label);
        }
        return;
    }
    if (const std::string* reason = drafts.rules().skip.find(c_name)) {
        drafts.skip(c_name, *reason);
        return;
    }
    if (!is_forced && add_to_earlier_sets(decl, drafts)) {
        return;
    }
    if (auto reason = why_not_flags(decl); reason && !is_forced) {
        drafts.skip(label, std::move(*reason));
        return;
    }
    // Two anonymous enums with one stem are one set, unless they use the same bits.
    const Draft* twin = drafts.find(c_name);
    Draft& draft =
        drafts.named(twin != nullptr && shares_a_bit(*twin, decl) ? first + "_*" : c_name);
    draft.enumeration = draft.enumeration == nullptr ? &decl : draft.enumeration;
    for (const Constant& member : decl.members) {
        drafts.add(draft, member);
    }
}

}  // namespace

std::optional<std::string> why_not_flags(const Enumeration& decl) {
    const auto is_shifted_bit = [](const Constant& member) {
        return member.spelling.shifts && is_bit(member);
    };
    if (is_named_as_flags(decl) && any_of(decl.members, is_shifted_bit)) {
        return std::nullopt;
    }
    if (any_of(decl.members, [](const Constant& member) {
            return !member.spelling.written && *member.value != 0 && !has_marker_name(member.name);
        })) {
        return "its members are numbered in sequence";
    }
    if (!is_named_as_flags(decl) &&
        all_of(decl.members, [](const Constant& one) { return is_named_as_limit(one.name); })) {
        return "its members are named as limits or sizes";
    }
    // Opcodes 1, 2, 3 may stand beside one that is written 1 << 7.
    const bool counts = any_of(decl.members, [](const Constant& member) {
        return is_odd_number(member) && !member.spelling.hex;
    });
    if ((any_of(decl.members, is_shifted_bit) && !counts) || has_only_plain_bits(decl)) {
        return std::nullopt;
    }
    return "its values are not written as bits";
}

void classify_enums(const std::vector<Enumeration>& enumerations, Drafts& drafts) {
    for (const Enumeration& decl : enumerations) {
        if (!decl.members.empty()) {
            classify_enum(decl, drafts);
        }
    }
}

}  // namespace rdmaflags::tool
