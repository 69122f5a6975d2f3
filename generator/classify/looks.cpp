#include "classify/looks.hpp"

#include "classify/enums.hpp"
#include "support/bits.hpp"
#include "support/words.hpp"

namespace rdmaflags::tool {

bool is_named_as_limit(const std::string& name) {
    const Words words = words_of(name);
    return contains(words, "max") || contains(words, "min") ||
           (!words.empty() &&
            is_any_of(words.back(), {"align", "alignment", "count", "len", "length", "limit",
                                     "major", "minor", "patch", "size", "version"}));
}

MacroLooks::MacroLooks(const std::vector<Constant>& macros, const Drafts& drafts)
    : drafts_(drafts) {
    for (const Constant& macro : macros) {
        shift_counts_.insert(macro.spelling.shift_count);
    }
    note_runs(macros);
}

/// A run is neighbours with one stem, each twice the one before. It counts if it starts 1, 2, 4, or
/// if one of them is written as a bit.
void MacroLooks::note_runs(const std::vector<Constant>& macros) {
    for (auto first = macros.begin(), end = first; first != macros.end(); first = end) {
        std::string stem = first->name;
        for (++end; end != macros.end() && end[-1].value && end->value; ++end) {
            stem = common_stem(stem, end->name);
            if (!is_single_bit(*end->value) || *end->value != 2 * *end[-1].value ||
                !is_more_than_prefix(stem)) {
                break;
            }
        }
        const bool is_shown = std::any_of(first, end, [](const Constant& macro) {
            return macro.spelling.hex || macro.spelling.shifts;
        });
        if (end - first > 1 && (is_shown || (end - first > 2 && *first->value == 1))) {
            std::for_each(first, end, [&](const Constant& macro) { in_runs_.insert(&macro); });
        }
    }
}

bool MacroLooks::looks_like_bits(const Constant& macro) {
    if (macro.spelling.shifts || macro.spelling.calls_bit || in_runs_.count(&macro) != 0 ||
        renames_foreign_flag(macro) ||
        (macro.spelling.hex && contains(words_of(macro.name), "mask"))) {
        return true;
    }
    const bool is_named_as_flag = !kind_stem(macro.name).empty();
    return macro.value && is_single_bit(*macro.value) &&
           (macro.spelling.hex || is_named_as_flag || !drafts_.stem_by_rule(macro.name).empty());
}

bool MacroLooks::renames_foreign_flag(const Constant& macro) {
    const Strings& parts = macro.spelling.names;
    const Enumeration* decl = parts.size() == 1 ? drafts_.enumeration_of(parts[0]) : nullptr;
    if (decl == nullptr || drafts_.has_prefix(parts[0])) {
        return false;
    }
    const auto [answer, is_new] = is_flag_enum_.try_emplace(decl, false);
    if (is_new) {
        answer->second = !why_not_flags(*decl);
    }
    return answer->second;
}

bool MacroLooks::is_plain_number(const Constant& macro) const {
    const Spelling& spelling = macro.spelling;
    return !spelling.shifts &&
           (shift_counts_.count(macro.name) != 0 ||
            (!spelling.hex && spelling.names.empty() && in_runs_.count(&macro) == 0 &&
             is_any_of(last_word(macro.name), {"bit", "bits", "count", "pos", "shift"})));
}

bool MacroLooks::is_more_than_prefix(const std::string& stem) const {
    return words_of(stem).size() > words_of(prefix_of(stem, drafts_.rules())).size();
}

}  // namespace rdmaflags::tool
