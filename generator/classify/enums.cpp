#include "classify/enums.hpp"

#include <set>

#include "classify/codes.hpp"
#include "classify/markers.hpp"
#include "support/bits.hpp"
#include "support/vocabulary.hpp"

namespace rdmaflags::tool {
namespace {

bool is_bit(const Constant& member) { return is_single_bit(*member.value); }

Constants members_of(const Enumeration& decl) {
    Constants members;
    for (const Constant& member : decl.members) {
        members.push_back(&member);
    }
    return members;
}

bool says_flags(const Enumeration& decl) {
    return !kind_stem(decl.members[0].name).empty() || is_named_as_flags(decl.name);
}

/// A value such as 3, written as a number, where a combination would be written with names.
bool is_odd_number(const Constant& member) {
    return *member.value != 0 && !is_bit(member) && member.spelling.names.empty() &&
           !member.spelling.shifts && !is_marker_like(member) &&
           !ends_with(lower_case(member.name), "_all");
}

/// Without a shift to show the intent, the values must leave no doubt: 1 and 2 could be anything,
/// and 1, 2, 3, 4 may be counting.
bool has_only_plain_bits(const Enumeration& decl) {
    const std::uint64_t bits = bits_of(members_of(decl));
    std::set<std::uint64_t> values;
    for (const Constant& member : decl.members) {
        values.insert(*member.value);
    }
    const bool counts = *values.rbegin() - *values.begin() < values.size();
    const bool allows_numbers = says_flags(decl) && !counts;
    const auto strange =
        std::count_if(decl.members.begin(), decl.members.end(), [&](const Constant& member) {
            return is_odd_number(member) && (!allows_numbers || (*member.value & ~bits) != 0);
        });
    // One among many bits may have a private bit besides public ones.
    if (strange > (allows_numbers ? __builtin_popcountll(bits) / 8 : 0)) {
        return false;
    }
    return says_flags(decl) ? bits != 0 : __builtin_popcountll(bits) >= 3 && (bits & 1) != 0;
}

/// An anonymous enum is known by the stem of its members.
std::string c_name_of(const Enumeration& decl, const Drafts& drafts) {
    if (!decl.name.empty()) {
        return decl.name;
    }
    const std::string& first = decl.members[0].name;
    const std::string shared = shared_stem(members_of(decl));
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
            drafts.skip(member.name, "it is not made from the members of one set; see [sets]");
        }
    }
    return true;
}

void classify_enum(const Enumeration& decl, Drafts& drafts) {
    const std::string& first = decl.members[0].name;
    const std::string& label = decl.name.empty() ? first : decl.name;
    const std::string c_name = c_name_of(decl, drafts);
    const SetRule* rule = find_rule(drafts.rules().sets, c_name);
    // A rule for a name makes it a set. One for a stem may be meant for another enum.
    const bool is_forced = rule != nullptr && (!decl.name.empty() || rule->bit_numbers);

    if (rule == nullptr && !drafts.has_prefix(decl.name) && !drafts.has_prefix(first)) {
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
    Draft& draft = drafts.named_unless_bits_clash(c_name, members_of(decl));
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
    const auto codes = [&]() -> std::optional<std::string> {
        if (are_codes(members_of(decl), decl.name, says_flags(decl))) {
            return codes_reason;
        }
        return std::nullopt;
    };
    if (says_flags(decl) && any_of(decl.members, is_shifted_bit)) {
        return codes();
    }
    if (any_of(decl.members, [](const Constant& member) {
            return !member.spelling.written && *member.value != 0 && !has_marker_name(member.name);
        })) {
        return "its members are numbered in sequence; see [sets]";
    }
    if (!says_flags(decl) &&
        all_of(decl.members, [](const Constant& one) { return is_named_as_limit(one.name); })) {
        return "its members are named as limits or sizes; see [sets]";
    }
    // Opcodes 1, 2, 3 may stand beside one that is written 1 << 7.
    const bool counts = any_of(decl.members, [](const Constant& member) {
        return is_odd_number(member) && !member.spelling.hex;
    });
    if ((any_of(decl.members, is_shifted_bit) && !counts) || has_only_plain_bits(decl)) {
        return codes();
    }
    return "its values are not written as bits; see [sets]";
}

void classify_enums(const std::vector<Enumeration>& enumerations, Drafts& drafts) {
    for (const Enumeration& decl : enumerations) {
        if (!decl.members.empty()) {
            classify_enum(decl, drafts);
        }
    }
}

}  // namespace rdmaflags::tool
