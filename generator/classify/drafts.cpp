#include "classify/drafts.hpp"

#include <set>

#include "classify/markers.hpp"
#include "model/validate.hpp"
#include "support/bits.hpp"
#include "support/words.hpp"

namespace rdmaflags::tool {
namespace {

/// For Member::c_enum.
std::string reference_to(const Enumeration* decl) {
    if (decl == nullptr) {
        return {};
    }
    return decl->name.empty() ? '{' + decl->members.front().name + '}' : decl->name;
}

}  // namespace

std::string shared_stem(const Constants& constants) {
    std::string stem = constants[0]->name;
    for (const Constant* constant : constants) {
        stem = common_stem(stem, constant->name);
    }
    return stem;
}

std::uint64_t bits_of(const Constants& constants) {
    std::uint64_t bits = 0;
    for (const Constant* constant : constants) {
        bits |= is_single_bit(*constant->value) ? *constant->value : 0;
    }
    return bits;
}

Drafts::Drafts(const FoundApi& api, const Rules& rules) : api_(api), rules_(rules) {
    for (const Enumeration& decl : api.declarations.enumerations) {
        for (const Constant& member : decl.members) {
            enumerations_.emplace(member.name, &decl);
        }
    }
}

Draft& Drafts::named(const std::string& c_name) {
    Draft*& draft = by_name_[c_name];
    if (draft == nullptr) {
        draft = &drafts_.emplace_back(Draft{c_name, nullptr, {}});
    }
    return *draft;
}

Draft& Drafts::named_unless_bits_clash(const std::string& c_name, const Constants& members) {
    const Draft* twin = find(c_name);
    const bool clashes = twin != nullptr && (bits_of(twin->members) & bits_of(members)) != 0;
    return named(clashes ? members[0]->name + "_*" : c_name);
}

Draft* Drafts::find(const std::string& c_name) const {
    const auto found = by_name_.find(c_name);
    return found == by_name_.end() ? nullptr : found->second;
}

void Drafts::add(Draft& draft, const Constant& constant) {
    if (std::vector<Draft*>& holders = by_member_[constant.name]; !contains(holders, &draft)) {
        holders.push_back(&draft);
        draft.members.push_back(&constant);
    }
}

void Drafts::skip(const std::string& c_name, std::string reason) {
    if (skipped_names_.insert(c_name).second) {
        skipped_.push_back({rules_.api, c_name, std::move(reason), {}});
    }
}

bool Drafts::is_settled(const Constant& constant) const {
    return by_member_.count(constant.name) != 0 || skipped_names_.count(constant.name) != 0;
}

std::vector<Draft*> Drafts::holding_parts_of(const Constant& constant) const {
    const auto holders_of = [&](const std::string& name) {
        const auto found = by_member_.find(name);
        return found == by_member_.end() ? std::vector<Draft*>() : found->second;
    };
    const Strings& parts = constant.spelling.names;
    std::vector<Draft*> drafts;
    for (Draft* draft : parts.empty() ? drafts : holders_of(parts[0])) {
        const SetRule* rule = find_rule(rules_.sets, draft->c_name);
        if ((parts.size() == 1 || rule == nullptr || !rule->bit_numbers) &&
            all_of(parts, [&](const auto& part) { return contains(holders_of(part), draft); })) {
            drafts.push_back(draft);
        }
    }
    return drafts;
}

const Enumeration* Drafts::enumeration_of(const std::string& name) const {
    const auto found = enumerations_.find(name);
    return found == enumerations_.end() ? nullptr : found->second;
}

std::string Drafts::stem_by_rule(const std::string& name) const {
    for (const std::string& stem : stems_of(name)) {
        // A rule that lists its members takes no others.
        if (const SetRule* rule = find_rule(rules_.sets, stem + '*');
            rule != nullptr && rule->members.empty()) {
            return stem;
        }
    }
    return {};
}

bool Drafts::has_prefix(const std::string& name) const { return !prefix_of(name, rules_).empty(); }

bool Drafts::is_more_than_prefix(const std::string& stem) const {
    return words_of(stem).size() > words_of(prefix_of(stem, rules_)).size();
}

bool Drafts::is_stray(const std::string& name, std::size_t file) const {
    return api_.owns_file[file] && !has_prefix(name);
}

void Drafts::skip_stray(const std::string& name) {
    skip(name, "its name does not start with " + join(rules_.prefixes, " or ") + "; see prefixes");
}

Classification Drafts::finish() && {
    std::vector<Set> sets;
    for (const Draft& draft : drafts_) {
        if (Set set = finish(draft); set.members.empty()) {
            skip(set.c_name, "it has no member that is a flag");
        } else {
            sets.push_back(std::move(set));
        }
    }
    return {std::move(sets), std::move(skipped_)};
}

Set Drafts::finish(const Draft& draft) {
    const SetRule* rule = find_rule(rules_.sets, draft.c_name);
    const bool bit_numbers = rule != nullptr && rule->bit_numbers;
    Draft kept{draft.c_name, draft.enumeration, {}};
    const Markers markers(draft.members, bit_numbers, rules_);
    for (const Constant* constant : draft.members) {
        if (auto reason = markers.why_not_member(*constant)) {
            skip(constant->name, std::move(*reason));
        } else {
            kept.members.push_back(constant);
        }
    }

    Set set;
    set.api = rules_.api;
    set.c_name = draft.c_name;
    set.reached_through = api_.reached_through[draft.members[0]->file];
    set.c_enumerators = enumerators_of(kept);
    if (draft.enumeration != nullptr) {
        set.typedefs = draft.enumeration->typedefs;
        set.doc = draft.enumeration->comment;
    }
    // Of two with one value, the alias is the one that is written as a name.
    std::stable_partition(kept.members.begin(), kept.members.end(), [](const Constant* constant) {
        return constant->spelling.names.size() != 1;
    });
    std::set<std::uint64_t> seen;
    for (const Constant* constant : kept.members) {
        const std::uint64_t value =
            bit_numbers ? std::uint64_t{1} << *constant->value : *constant->value;
        const bool repeats = !seen.insert(value).second;
        Kind kind = Kind::Combination;
        if (value == 0) {
            kind = Kind::Zero;
        } else if (is_single_bit(value) && !repeats) {
            kind = bit_numbers ? Kind::Index : Kind::Bit;
        } else if (is_single_bit(value) || (repeats && constant->spelling.names.size() == 1)) {
            kind = Kind::Alias;
        }
        set.members.push_back({constant->name,
                               "",
                               value,
                               kind,
                               constant->comment,
                               {},
                               reference_to(enumeration_of(constant->name)),
                               constant->deprecated});
        set.width = std::max(set.width, constant->width);
    }
    return set;
}

/// Two from each C enum, since a release may delete any one. They are the oldest, which programs
/// are least likely to define as macros for the sake of older releases.
Strings Drafts::enumerators_of(const Draft& draft) const {
    Strings names;
    std::unordered_map<const Enumeration*, int> taken;
    for (const Constant* constant : draft.members) {
        const Strings& parts = constant->spelling.names;
        const bool is_macro = enumeration_of(constant->name) == nullptr;
        const std::string& name = is_macro && parts.size() == 1 ? parts[0] : constant->name;
        const Enumeration* owner = enumeration_of(name);
        if (owner != nullptr && names.size() < c_enumerator_limit && !contains(names, name) &&
            ++taken[owner] <= 2) {
            names.push_back(name);
        }
    }
    return names;
}

}  // namespace rdmaflags::tool
