#include "classify/looks.hpp"

#include "classify/codes.hpp"
#include "classify/enums.hpp"
#include "support/bits.hpp"
#include "support/vocabulary.hpp"

namespace rdmaflags::tool {

MacroLooks::MacroLooks(const std::vector<Constant>& macros, const Drafts& drafts)
    : macros_(macros), drafts_(drafts), codes_(codes_among(macros, drafts)) {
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
                !drafts_.is_more_than_prefix(stem)) {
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
    return !macro.spelling.shifts && (shift_counts_.count(macro.name) != 0 ||
                                      (macro.spelling.is_plain() && in_runs_.count(&macro) == 0 &&
                                       means(last_word(macro.name), Meaning::BitNumber)));
}

bool MacroLooks::is_among_rising_bits(const Constant& macro) const {
    const auto is_bit = [](const Constant* one) {
        return one != nullptr && one->value && is_single_bit(*one->value);
    };
    for (int first = -2; first <= 0; ++first) {
        const Constants row = {neighbour(macro, first), neighbour(macro, first + 1),
                               neighbour(macro, first + 2)};
        if (all_of(row, is_bit) && *row[0]->value < *row[1]->value &&
            *row[1]->value < *row[2]->value) {
            return true;
        }
    }
    return false;
}

const Constant* MacroLooks::neighbour(const Constant& macro, int distance) const {
    const auto position = static_cast<std::size_t>(&macro - macros_.data() + distance);
    return position < macros_.size() && macros_[position].file == macro.file ? &macros_[position]
                                                                             : nullptr;
}

}  // namespace rdmaflags::tool
