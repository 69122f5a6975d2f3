#include "classify/codes.hpp"

#include <map>
#include <set>

#include "classify/markers.hpp"
#include "support/bits.hpp"
#include "support/vocabulary.hpp"

namespace rdmaflags::tool {
namespace {

/// A number of several bits, with nothing to say that it combines flags, ends them or is a size.
bool is_unexplained(const Constant& constant) {
    return *constant.value != 0 && !is_single_bit(*constant.value) &&
           constant.spelling.names.empty() && !is_marker_like(constant) &&
           !is_named_as_limit(constant.name) &&
           !has_word(words_of(constant.name), Meaning::Combination);
}

/// 1 << 8 and then 2 << 8, where flags would go on with 1 << 9.
bool count_under_a_shift(const Constants& constants) {
    const std::uint64_t bits = bits_of(constants);
    return bits == 3 * lowest_bit(bits) && any_of(constants, [](const Constant* one) {
               return one->spelling.shifts_two && is_single_bit(*one->value);
           });
}

/// Each row of equal steps in which two values are unexplained, such as 0x1000, 0x1001, 0x1002.
std::vector<Constants> rows_of_equal_steps(const Constants& macros) {
    const auto step_to = [&](std::size_t i) { return *macros[i]->value - *macros[i - 1]->value; };
    std::vector<Constants> rows;
    for (std::size_t first = 0, end = 1; end < macros.size(); first = end - 1) {
        const std::uint64_t step = step_to(end++);
        Constants row = {macros[first], macros[first + 1]};
        while (end < macros.size() && step_to(end) == step) {
            row.push_back(macros[end++]);
        }
        const auto unexplained = std::count_if(
            row.begin(), row.end(), [](const Constant* one) { return is_unexplained(*one); });
        if (step != 0 && row.size() > 2 && unexplained > 1) {
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

/// Each row 0, 1, 2 that goes no further, unless the 0 is named as no flags.
std::vector<Constants> rows_from_zero(const Constants& macros) {
    std::vector<Constants> rows;
    for (std::size_t i = 0; i + 2 < macros.size(); ++i) {
        const Constants row = {macros[i], macros[i + 1], macros[i + 2]};
        if (*row[0]->value != 0 || *row[1]->value != 1 || *row[2]->value != 2 ||
            row[2]->spelling.shifts || !row[2]->spelling.names.empty()) {
            continue;
        }
        const std::string stem = common_stem(row[1]->name, row[2]->name);
        const Constant* next = i + 3 < macros.size() ? macros[i + 3] : nullptr;
        const bool goes_on =
            next != nullptr &&
            (*next->value == 4 || (*next->value > 2 && starts_with(next->name, stem)));
        if (!goes_on &&
            !(starts_with(row[0]->name, stem) && is_named_as_flag_group(row[0]->name))) {
            rows.push_back(row);
        }
    }
    return rows;
}

/// The longest stem that a macro shares with the others of some `size` neighbours.
std::string stem_among(const Constants& macros, std::size_t position, std::size_t size) {
    std::string longest;
    for (std::size_t first = position - std::min(position, size - 1);
         first <= position && first + size <= macros.size(); ++first) {
        const auto start = macros.begin() + static_cast<std::ptrdiff_t>(first);
        std::string stem = shared_stem({start, start + static_cast<std::ptrdiff_t>(size)});
        longest = stem.size() > longest.size() ? std::move(stem) : longest;
    }
    return longest;
}

/// Neighbours with one stem, which are written alike, and have no longer stem with others.
struct Kin {
    std::string stem;
    Constants members;
};

std::vector<Kin> kin_among(const Constants& macros, const Drafts& drafts) {
    std::vector<Kin> groups;
    // Those whose stem no macro has interrupted, by stem and notation.
    std::map<std::tuple<std::string, bool, bool>, std::size_t> open;
    for (std::size_t i = 0; i < macros.size(); ++i) {
        const Constant& macro = *macros[i];
        for (auto entry = open.begin(); entry != open.end();) {
            const bool goes_on = starts_with(macro.name, groups[entry->second].stem);
            entry = goes_on ? std::next(entry) : open.erase(entry);
        }
        std::string stem = stem_among(macros, i, 3);
        stem = drafts.is_more_than_prefix(stem) ? stem : stem_among(macros, i, 2);
        if (drafts.is_more_than_prefix(stem)) {
            const auto [entry, is_new] =
                open.try_emplace({stem, macro.spelling.hex, macro.spelling.shifts}, groups.size());
            (is_new ? groups.emplace_back(Kin{stem, {}}) : groups[entry->second])
                .members.push_back(&macro);
        }
    }
    return groups;
}

}  // namespace

bool are_codes(const Constants& constants, const std::string& name, bool are_named_as_flags) {
    const std::uint64_t bits = bits_of(constants);
    if (bits == 0) {
        return false;
    }
    std::set<std::uint64_t> numbers;
    std::uint64_t highest = 0;
    for (const Constant* constant : constants) {
        if (is_unexplained(*constant)) {
            numbers.insert(*constant->value);
        } else if (!is_single_bit(*constant->value)) {
            continue;
        }
        highest = std::max(highest, *constant->value);
    }
    const auto bit_count = static_cast<std::size_t>(__builtin_popcountll(bits));
    const auto foreign = static_cast<std::size_t>(std::count_if(
        numbers.begin(), numbers.end(), [&](std::uint64_t value) { return (value & ~bits) != 0; }));
    // In units of the lowest bit, codes take most of the values up to their highest.
    const bool are_dense = highest / lowest_bit(bits) <= (bit_count + numbers.size()) * 4 / 3;
    if (are_named_as_flags) {
        return (are_dense && numbers.size() > 1) || foreign > bit_count;
    }
    // Flags about ids or sizes would start at bit 0, and be three or be written with a shift.
    const Words words = telling_words(name);
    const bool are_named_as_codes =
        !words.empty() && means(words.back(), Meaning::Code) &&
        ((bits & 1) == 0 || (bit_count < 3 && !constants[0]->spelling.shifts));
    return are_named_as_codes || (are_dense && !numbers.empty()) ||
           count_under_a_shift(constants) ||
           (numbers.size() > 1 && (2 * foreign >= bit_count || numbers.size() >= bit_count));
}

std::unordered_set<const Constant*> codes_among(const std::vector<Constant>& macros,
                                                const Drafts& drafts) {
    Constants numbers;
    for (const Constant& macro : macros) {
        if (macro.value && drafts.has_prefix(macro.name) &&
            drafts.stem_by_rule(macro.name).empty()) {
            numbers.push_back(&macro);
        }
    }
    std::unordered_set<const Constant*> codes;
    for (const Kin& kin : kin_among(numbers, drafts)) {
        if (are_codes(kin.members, kin.stem, !kind_stem(kin.stem).empty())) {
            codes.insert(kin.members.begin(), kin.members.end());
        }
    }
    for (const auto& rows : {rows_of_equal_steps(numbers), rows_from_zero(numbers)}) {
        for (const Constants& row : rows) {
            std::copy_if(row.begin(), row.end(), std::inserter(codes, codes.end()),
                         [](const Constant* one) { return kind_stem(one->name).empty(); });
        }
    }
    return codes;
}

}  // namespace rdmaflags::tool
