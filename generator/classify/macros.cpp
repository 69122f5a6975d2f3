#include "classify/macros.hpp"

#include <map>

#include "classify/codes.hpp"
#include "classify/looks.hpp"
#include "support/bits.hpp"
#include "support/vocabulary.hpp"

namespace rdmaflags::tool {
namespace {

constexpr const char* run_reason =
    "it is in a run of bits with no stem of their own; list them as members under [sets]";

struct Family {
    std::string stem;
    Constants members;
    /// A rule or a word such as FLAG shows where the stem ends.
    bool has_clear_stem = false;
};

/// As in `#define x_ext_sample_mask_cover 1` and `#define X_CHECK_FLAGS_VERSION 2`, where a word
/// such as FLAG is only part of a feature's name.
bool only_describes_a_feature(const Constant* macro) {
    const bool has_lower_case = any_of(macro->name, [](char c) { return c >= 'a' && c <= 'z'; });
    return macro->spelling.is_plain() &&
           (is_named_as_limit(macro->name) ||
            (*macro->value == 1 &&
             (has_lower_case || has_word(words_of(kind_stem(macro->name)), Meaning::Presence))));
}

class MacroClassifier {
public:
    MacroClassifier(const std::vector<Constant>& macros, Drafts& drafts)
        : macros_(macros), drafts_(drafts), looks_(macros, drafts) {
        for (const Draft& draft : drafts.all()) {
            if (draft.enumeration != nullptr) {
                enums_by_stem_[shared_stem(draft.members)].push_back(drafts.find(draft.c_name));
            }
        }
    }

    void run() {
        Constants companions;
        for (const Constant& macro : macros_) {
            if (!is_candidate(macro)) {
                continue;
            }
            if (is_own_bit(macro)) {
                add_to_family(macro);
            } else {
                companions.push_back(&macro);
            }
        }
        for (const Family& family : families_) {
            for (const Family& part : split_where_bits_repeat(family)) {
                settle(part);
            }
        }
        std::sort(loners_.begin(), loners_.end());  // Into header order.
        for (const Constant* macro : loners_) {
            settle_loner(*macro);
        }
        // Twice, since a macro may be made from one that is defined after it.
        for (int pass = 0; pass < 2; ++pass) {
            for (const Constant* macro : companions) {
                for (Draft* draft : drafts_.holding_parts_of(*macro)) {
                    drafts_.add(*draft, *macro);
                }
                if (!drafts_.is_settled(*macro) && (pass == 1 || macro->spelling.names.empty())) {
                    settle_by_stem(*macro);
                }
            }
        }
    }

private:
    /// Reports a macro that looks like bits and can be in no set.
    bool is_candidate(const Constant& macro) {
        if (drafts_.is_settled(macro)) {
            return false;
        }
        if (!drafts_.has_prefix(macro.name) && drafts_.stem_by_rule(macro.name).empty()) {
            if (drafts_.is_stray(macro.name, macro.file) &&
                (looks_.looks_like_bits(macro) || looks_.is_among_rising_bits(macro))) {
                drafts_.skip_stray(macro.name);
            }
        } else if (const std::string* reason = drafts_.rules().skip.find(macro.name)) {
            drafts_.skip(macro.name, *reason);
        } else if (!macro.value && looks_.looks_like_bits(macro)) {
            drafts_.skip(macro.name, "it looks like a bit, but is not an integer constant");
        } else {
            return macro.value.has_value();
        }
        return false;
    }

    /// False for an alias of one of the API's own names, which follows that name into its set.
    bool is_own_bit(const Constant& macro) {
        const bool is_own_alias = any_of(macro.spelling.names, [&](const std::string& name) {
            return drafts_.has_prefix(name);
        });
        return looks_.renames_foreign_flag(macro) ||
               (looks_.looks_like_bits(macro) && is_single_bit(*macro.value) && !is_own_alias &&
                !looks_.is_plain_number(macro));
    }

    void add_to_family(const Constant& macro) {
        std::string stem = kind_stem(macro.name);
        if (std::string by_rule = drafts_.stem_by_rule(macro.name); by_rule.size() > stem.size()) {
            stem = std::move(by_rule);
        }
        if (!stem.empty()) {
            const auto [position, is_new] = clear_stems_.try_emplace(stem, families_.size());
            (is_new ? families_.emplace_back(Family{stem, {}, true}) : families_[position->second])
                .members.push_back(&macro);
        } else if (is_named_as_limit(macro.name)) {
            loners_.push_back(&macro);
        } else if (!continue_last_family(macro)) {
            families_.push_back({common_stem(macro.name, macro.name), {&macro}, false});
        }
    }

    /// Without a clear stem, a family is neighbours that share more than the API's prefix.
    bool continue_last_family(const Constant& macro) {
        if (families_.empty() || families_.back().has_clear_stem) {
            return false;
        }
        Family& last = families_.back();
        std::string stem = common_stem(last.stem, macro.name);
        if (!drafts_.is_more_than_prefix(stem) || last.members[0]->file != macro.file ||
            (bits_of(last.members) & *macro.value) != 0) {
            return false;
        }
        last.stem = std::move(stem);
        last.members.push_back(&macro);
        return true;
    }

    /// X_FLAG_EVENT_* is a set of its own if it uses bits that other X_FLAG_* macros have taken.
    static std::vector<Family> split_where_bits_repeat(const Family& family) {
        std::map<std::string, Constants> by_next_word;
        std::map<std::uint64_t, std::string> holders;
        std::map<std::string, bool> repeats_a_bit;
        for (const Constant* macro : family.members) {
            const std::string stem =
                macro->name.substr(0, macro->name.find('_', family.stem.size()) + 1);
            by_next_word[stem].push_back(macro);
            if (*macro->value != 0 &&
                holders.try_emplace(*macro->value, stem).first->second != stem) {
                repeats_a_bit[stem] = true;
            }
        }
        std::vector<Family> parts(1, Family{family.stem, {}, family.has_clear_stem});
        for (auto& [stem, members] : by_next_word) {
            if (repeats_a_bit[stem] && !stem.empty() && members.size() > 1) {
                parts.push_back({stem, std::move(members), true});
            } else {
                parts[0].members.insert(parts[0].members.end(), members.begin(), members.end());
            }
        }
        std::sort(parts[0].members.begin(), parts[0].members.end());  // Back into header order.
        return parts;
    }

    /// The one enum that has the family's stem and only lower bits, as when macros go on above
    /// bit 31.
    [[nodiscard]] Draft* enum_continued_by(const Family& family) const {
        const std::uint64_t bits = bits_of(family.members);
        for (const std::string& stem :
             family.has_clear_stem ? Strings{family.stem} : stems_of(family.stem)) {
            const auto found = enums_by_stem_.find(stem);
            if (found != enums_by_stem_.end() && drafts_.is_more_than_prefix(stem)) {
                const std::uint64_t taken = bits_of(found->second[0]->members);
                const bool fits =
                    family.has_clear_stem ? (taken & bits) == 0 : taken < lowest_bit(bits);
                return found->second.size() == 1 && fits ? found->second[0] : nullptr;
            }
        }
        return nullptr;
    }

    /// Codes are taken out only now, so that a set's stem doesn't depend on them.
    void settle(const Family& family) {
        Constants flags = family.members;
        keep_if(flags, [&](const Constant* macro) { return !skip_if_code(*macro); });
        if (flags.empty()) {
            return;
        }
        Draft* draft = enum_continued_by(family);
        const Constant& first = *family.members[0];
        if (draft == nullptr && !family.has_clear_stem && family.members.size() == 1 &&
            !looks_.renames_foreign_flag(first)) {
            loners_.push_back(&first);
            return;
        }
        if (draft == nullptr && drafts_.stem_by_rule(first.name).empty() &&
            all_of(flags, only_describes_a_feature)) {
            for (const Constant* macro : flags) {
                drafts_.skip(macro->name, "it is a version, a size or a feature test; see [sets]");
            }
            return;
        }
        if (draft == nullptr) {
            draft = &drafts_.named_unless_bits_clash(family.stem + '*', family.members);
        }
        for (const Constant* macro : flags) {
            drafts_.add(*draft, *macro);
        }
    }

    bool skip_if_code(const Constant& macro) {
        if (looks_.is_code(macro)) {
            drafts_.skip(macro.name, codes_reason);
        }
        return looks_.is_code(macro);
    }

    /// The sets with the longest stem that starts the name. Several enums may share one.
    [[nodiscard]] std::vector<Draft*> sets_with_stem_of(const std::string& name) const {
        for (const std::string& stem : stems_of(name)) {
            if (Draft* draft = drafts_.find(stem + '*')) {
                return {draft};
            }
            const auto found = enums_by_stem_.find(stem);
            if (found != enums_by_stem_.end() && drafts_.is_more_than_prefix(stem)) {
                return found->second;
            }
        }
        return {};
    }

    /// The member of the set that stands nearest to the macro, with at most one other between.
    [[nodiscard]] const Constant* member_beside(const Constant& macro, const Draft& draft) const {
        for (const int distance : {-1, 1, -2, 2}) {
            if (const Constant* other = looks_.neighbour(macro, distance);
                contains(draft.members, other)) {
                return other;
            }
        }
        return nullptr;
    }

    /// As X_SET_SIZE does between X_SET_GID and X_SET_TIME: it has the set's stem, is written as
    /// the member beside it is, and has a free bit that is at most two from that one's.
    [[nodiscard]] bool fills_a_gap(const Constant& macro, const Draft& draft) const {
        const Constant* beside = member_beside(macro, draft);
        return beside != nullptr && beside->spelling.shifts == macro.spelling.shifts &&
               beside->spelling.hex == macro.spelling.hex &&
               (bits_of(draft.members) & *macro.value) == 0 &&
               std::max(*beside->value, *macro.value) / 4 <=
                   std::min(*beside->value, *macro.value) &&
               !has_word(words_of(macro.name), Meaning::Extreme);
    }

    void settle_loner(const Constant& macro) {
        const std::vector<Draft*> sets = sets_with_stem_of(macro.name);
        if (skip_if_code(macro)) {
            return;
        }
        if (sets.size() == 1 && fills_a_gap(macro, *sets[0])) {
            drafts_.add(*sets[0], macro);
        } else if (looks_.is_among_rising_bits(macro)) {
            drafts_.skip(macro.name, run_reason);
        } else if (is_named_as_limit(macro.name)) {
            drafts_.skip(macro.name, "its name is that of a limit or a size; see [sets]");
        } else {
            drafts_.skip(macro.name, "a lone bit, with no stem in common; see [sets]");
        }
    }

    /// Whether a zero or a number of several bits, which has the set's stem, is meant as its flags.
    [[nodiscard]] bool is_made_from(const Constant& macro, const Draft& draft) const {
        if (is_named_as_limit(macro.name) || (*macro.value & ~bits_of(draft.members)) != 0) {
            return false;
        }
        if (!kind_stem(macro.name).empty() || means(last_word(macro.name), Meaning::Nothing)) {
            return true;
        }
        // A plain 0 or 3 may be any number. So may one that stands elsewhere in the header.
        const bool belongs = draft.enumeration != nullptr
                                 ? drafts_.is_more_than_prefix(shared_stem(draft.members))
                                 : member_beside(macro, draft) != nullptr;
        return (macro.spelling.hex || macro.spelling.shifts) &&
               (belongs || is_named_as_flag_group(macro.name) ||
                !drafts_.stem_by_rule(macro.name).empty());
    }

    /// A macro with a set's stem joins it as a zero or a combination, or else is reported.
    void settle_by_stem(const Constant& macro) {
        const std::vector<Draft*> sets = sets_with_stem_of(macro.name);
        const bool looks_like_bits = looks_.looks_like_bits(macro);
        if (sets.empty() && !looks_like_bits && !looks_.is_among_rising_bits(macro)) {
            return;
        }
        if (looks_.is_plain_number(macro)) {
            drafts_.skip(macro.name, "it is a bit's number, or a count; see [sets]");
        } else if (skip_if_code(macro)) {
            return;
        } else if (sets.empty() && !looks_like_bits) {
            drafts_.skip(macro.name, run_reason);
        } else if (sets.empty()) {
            drafts_.skip(macro.name,
                         "it is no bit of its own, and not made from one set's bits; see [sets]");
        } else if (sets.size() > 1) {
            drafts_.skip(macro.name, "it has the stem of several sets; see [sets]");
        } else if (is_made_from(macro, *sets[0])) {
            drafts_.add(*sets[0], macro);
        } else {
            drafts_.skip(macro.name, "it has the stem of " + sets[0]->c_name +
                                         ", but is not plainly made from its bits; see [sets]");
        }
    }

    const std::vector<Constant>& macros_;
    Drafts& drafts_;
    MacroLooks looks_;
    std::vector<Family> families_;
    /// Bits that are in no family.
    Constants loners_;
    std::unordered_map<std::string, std::size_t> clear_stems_;
    std::unordered_map<std::string, std::vector<Draft*>> enums_by_stem_;
};

}  // namespace

void classify_macros(const std::vector<Constant>& macros, Drafts& drafts) {
    MacroClassifier(macros, drafts).run();
}

}  // namespace rdmaflags::tool
