#include "classify/markers.hpp"

#include "support/bits.hpp"
#include "support/words.hpp"

namespace rdmaflags::tool {

bool has_marker_name(const std::string& name) {
    return is_any_of(last_word(name), {"last", "max", "reserved"});
}

Markers::Markers(const std::vector<const Constant*>& members, bool bit_numbers, const Rules& rules)
    : bit_numbers_(bit_numbers), rules_(rules) {
    std::uint64_t highest = 0;
    std::unordered_set<std::string> last_words;
    for (const Constant* constant : members) {
        last_words.insert(last_word(constant->name));
        if (!has_marker_name(constant->name) && constant->spelling.names.empty() &&
            (bit_numbers || is_single_bit(*constant->value))) {
            highest = std::max(highest, *constant->value);
        }
    }
    for (const Constant* constant : members) {
        // LAST beside FIRST is a flag, as of a fragment. So is RESERVED below other flags.
        const std::string word = last_word(constant->name);
        const bool is_on_top = *constant->value >= highest;
        if (!is_kept(*constant) && ((word == "last" && last_words.count("first") == 0) ||
                                    (word == "max" && last_words.count("min") == 0 && is_on_top) ||
                                    (word == "reserved" && is_on_top))) {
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
        return "it marks the end of the set, and moves between releases";
    }
    if (bit_numbers_ || *constant.value == 0 || is_single_bit(*constant.value)) {
        return std::nullopt;
    }
    if (!constant.spelling.written) {
        return "it only follows the member before it, and is no bit";
    }
    if (contains(words_of(constant.name), "supported")) {
        return "a mask of all that is supported, which changes between releases";
    }
    return std::nullopt;
}

}  // namespace rdmaflags::tool
