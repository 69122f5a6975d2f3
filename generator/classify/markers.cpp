#include "classify/markers.hpp"

#include "support/bits.hpp"
#include "support/vocabulary.hpp"

namespace rdmaflags::tool {
namespace {

/// As X_MAX_ENUM = 0x7fffffff does.
bool only_widens(const Constant& constant) {
    return (*constant.value == all_bits_of(31) || *constant.value == all_bits_of(32)) &&
           has_word(words_of(constant.name), Meaning::Widener);
}

}  // namespace

bool has_marker_name(const std::string& name) { return means(last_word(name), Meaning::Marker); }

bool is_marker_like(const Constant& constant) {
    return has_marker_name(constant.name) || only_widens(constant);
}

Markers::Markers(const std::vector<const Constant*>& members, bool bit_numbers, const Rules& rules)
    : bit_numbers_(bit_numbers), rules_(rules) {
    std::uint64_t highest = 0;
    std::unordered_set<std::string> last_words;
    for (const Constant* constant : members) {
        bits_ |= is_single_bit(*constant->value) ? *constant->value : 0;
        has_shifts_ = has_shifts_ || constant->spelling.shifts;
        last_words.insert(last_word(constant->name));
        if (!has_marker_name(constant->name) && constant->spelling.names.empty() &&
            (bit_numbers || is_single_bit(*constant->value))) {
            highest = std::max(highest, *constant->value);
        }
    }
    for (const Constant* constant : members) {
        // LAST beside FIRST is a flag, as of a fragment. So is RESERVED below other flags.
        const std::string word = last_word(constant->name);
        const bool is_beside_min =
            last_words.count("min") != 0 || contains(words_of(constant->name), "min");
        const bool is_on_top = *constant->value >= highest;
        if (!is_kept(*constant) &&
            ((word == "last" && last_words.count("first") == 0) ||
             (word == "max" && !is_beside_min && is_on_top) || (word == "reserved" && is_on_top))) {
            end_markers_.insert(constant->name);
        }
    }
}

bool Markers::is_kept(const Constant& constant) const {
    return any_of(rules_.keep,
                  [&](const auto& pattern) { return matches(pattern, constant.name); });
}

std::optional<std::string> Markers::why_not_member(const Constant& constant) const {
    if (bit_numbers_ && *constant.value >= 64) {
        return "too large for a bit number";
    }
    if (is_kept(constant)) {
        return std::nullopt;
    }
    if (const std::string* reason = rules_.skip.find(constant.name)) {
        return *reason;
    }
    const Strings& parts = constant.spelling.names;
    if (end_markers_.count(constant.name) != 0 ||
        (parts.size() == 1 && end_markers_.count(parts[0]) != 0)) {
        return "it marks the end of the set, and moves between releases; see keep";
    }
    if (only_widens(constant)) {
        return "it only makes its enum 32 bits wide; see keep";
    }
    const std::string word = last_word(constant.name);
    if (!bit_numbers_ && has_shifts_ && constant.spelling.is_plain() && *constant.value > 1 &&
        (means(word, Meaning::Measure) || means(word, Meaning::BitNumber))) {
        return "it is a size or a bit's number, among flags; see keep";
    }
    if (bit_numbers_ || *constant.value == 0 || is_single_bit(*constant.value)) {
        return std::nullopt;
    }
    if (!constant.spelling.written) {
        return "it only follows the member before it, and is no bit; see keep";
    }
    if (word == "mask" && (*constant.value & bits_) == 0) {
        return "it is the mask of a number that is stored beside the flags; see keep";
    }
    if (contains(words_of(constant.name), "supported")) {
        return "a mask of all that is supported, which changes between releases; see keep";
    }
    return std::nullopt;
}

}  // namespace rdmaflags::tool
