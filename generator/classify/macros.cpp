#include "classify/macros.hpp"

#include <map>

#include "classify/looks.hpp"
#include "support/bits.hpp"
#include "support/words.hpp"

namespace rdmaflags::tool {
namespace {

using Macros = std::vector<const Constant*>;

struct Family {
    std::string stem;
    Macros members;
    /// A rule or a word such as FLAG shows where the stem ends.
    bool has_clear_stem = false;
};

std::uint64_t bits_of(const Macros& constants) {
    std::uint64_t bits = 0;
    for (const Constant* constant : constants) {
        bits |= is_single_bit(*constant->value) ? *constant->value : 0;
    }
    return bits;
}

class MacroClassifier {
public:
    MacroClassifier(const std::vector<Constant>& macros, Drafts& drafts)
        : macros_(macros), drafts_(drafts), looks_(macros, drafts) {
        for (const Draft& draft : drafts.all()) {
            if (draft.enumeration != nullptr) {
                std::string stem = draft.members[0]->name;
                for (const Constant* member : draft.members) {
                    stem = common_stem(stem, member->name);
                }
                enums_by_stem_[stem].push_back(drafts.find(draft.c_name));
            }
        }
    }

    void run() {
        Macros companions;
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
            if (drafts_.is_stray(macro.name, macro.file) && looks_.looks_like_bits(macro)) {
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
            drafts_.skip(macro.name, "its name is that of a limit or a size");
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
        if (!looks_.is_more_than_prefix(stem) || last.members[0]->file != macro.file ||
            (bits_of(last.members) & *macro.value) != 0) {
            return false;
        }
        last.stem = std::move(stem);
        last.members.push_back(&macro);
        return true;
    }

    /// X_FLAG_EVENT_* is a set of its own if it uses bits that other X_FLAG_* macros have taken.
    static std::vector<Family> split_where_bits_repeat(const Family& family) {
        std::map<std::string, Macros> by_next_word;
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
            if (found != enums_by_stem_.end() && looks_.is_more_than_prefix(stem)) {
                const std::uint64_t taken = bits_of(found->second[0]->members);
                const bool fits =
                    family.has_clear_stem ? (taken & bits) == 0 : taken < (bits & (0 - bits));
                return found->second.size() == 1 && fits ? found->second[0] : nullptr;
            }
        }
        return nullptr;
    }

    void settle(const Family& family) {
        Draft* draft = enum_continued_by(family);
        const Constant& first = *family.members[0];
        if (draft == nullptr && !family.has_clear_stem && family.members.size() == 1 &&
            !looks_.renames_foreign_flag(first)) {
            drafts_.skip(first.name, "a lone bit, with no stem in common; see [sets]");
            return;
        }
        if (draft == nullptr) {
            const Draft* twin = drafts_.find(family.stem + '*');
            const bool clashes =
                twin != nullptr && (bits_of(twin->members) & bits_of(family.members)) != 0;
            draft = &drafts_.named((clashes ? first.name + '_' : family.stem) + '*');
        }
        for (const Constant* macro : family.members) {
            drafts_.add(*draft, *macro);
        }
    }

    /// The set whose stem starts the name. Null if there is none, or if several enums share it.
    [[nodiscard]] Draft* set_with_stem_of(const std::string& name) const {
        for (const std::string& stem : stems_of(name)) {
            if (Draft* draft = drafts_.find(stem + '*')) {
                return draft;
            }
            const auto found = enums_by_stem_.find(stem);
            if (found != enums_by_stem_.end() && looks_.is_more_than_prefix(stem)) {
                return found->second.size() == 1 ? found->second[0] : nullptr;
            }
        }
        return nullptr;
    }

    /// A macro with a set's stem joins it as a zero or a combination, or else is reported.
    void settle_by_stem(const Constant& macro) {
        Draft* draft = set_with_stem_of(macro.name);
        if (draft == nullptr) {
            if (looks_.looks_like_bits(macro)) {
                drafts_.skip(macro.name, "not a single bit, and not made from one set's bits");
            }
            return;
        }
        // A plain 0 or 3 may be any number, unless the name says that it is a flag.
        const bool is_written_as_bits = macro.spelling.hex || macro.spelling.shifts ||
                                        !kind_stem(macro.name).empty() ||
                                        ends_with(lower_case(macro.name), "_none");
        if (looks_.is_plain_number(macro)) {
            drafts_.skip(macro.name, "it is a bit's number, or a count");
        } else if (is_written_as_bits && !is_named_as_limit(macro.name) &&
                   (*macro.value & ~bits_of(draft->members)) == 0) {
            drafts_.add(*draft, macro);
        } else {
            drafts_.skip(macro.name, "it has the stem of " + draft->c_name +
                                         ", but is not plainly made from its bits");
        }
    }

    const std::vector<Constant>& macros_;
    Drafts& drafts_;
    MacroLooks looks_;
    std::vector<Family> families_;
    std::unordered_map<std::string, std::size_t> clear_stems_;
    std::unordered_map<std::string, std::vector<Draft*>> enums_by_stem_;
};

}  // namespace

void classify_macros(const std::vector<Constant>& macros, Drafts& drafts) {
    MacroClassifier(macros, drafts).run();
}

}  // namespace rdmaflags::tool
