// Fuzzes `parse`: it agrees with a plain, slow reader, and what it accepts prints and reads back.
#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>
#include <map>
#include <optional>
#include <rdmaflags/format.hpp>
#include <rdmaflags/ibv/flags.hpp>
#include <rdmaflags/parse.hpp>
#include <rdmaflags/ucs/flags.hpp>
#include <rdmaflags/uct/flags.hpp>
#include <string>
#include <vector>

#include "target.hpp"

namespace {

using fuzz::require;
using namespace rdmaflags;

std::string folded(std::string_view word) {
    std::string letters;
    for (const char c : word) {
        if (c != '_') {
            letters += detail::to_lower(c);
        }
    }
    return letters;
}

template <class Set>
std::optional<Set> read_word_plainly(std::string_view word) {
    using Bits = typename Set::bits_type;
    if (word[0] >= '0' && word[0] <= '9') {
        const bool hex = word.substr(0, 2) == "0x" || word.substr(0, 2) == "0X";
        const char* const end = word.data() + word.size();
        Bits bits = 0;
        const auto [stop, error] =
            std::from_chars(word.data() + (hex ? 2 : 0), end, bits, hex ? 16 : 10);
        return stop == end && error == std::errc{} ? std::optional(Set::from_bits_retain(bits))
                                                   : std::nullopt;
    }
    static const auto members = [] {
        std::map<std::string, Set> by_name;
        for (const auto& member : detail::Description<typename Set::enum_type>::members) {
            by_name[folded(member.name)] = by_name[folded(member.c_name)] =
                Set::from_bits_retain(static_cast<Bits>(member.value));
        }
        return by_name;
    }();
    const auto found = members.find(folded(word));
    return found == members.end() ? std::nullopt : std::optional(found->second);
}

/// For text without brackets, which is all but the debug style.
template <class Set>
std::optional<Set> read_plainly(std::string_view text) {
    text.remove_prefix(text.substr(0, 3) == "\xef\xbb\xbf" ? 3 : 0);
    Set flags;
    char last_mark = ',';
    for (std::size_t at = 0; (at = text.find_first_not_of(" \t\n\v\f\r", at)) < text.size();) {
        const std::size_t end = std::min(text.find_first_of(" \t\n\v\f\r|,", at), text.size());
        if (end == at && last_mark == '\0') {
            last_mark = text[at++];
            continue;
        }
        const auto word =
            end == at ? std::nullopt : read_word_plainly<Set>(text.substr(at, end - at));
        if (!word) {
            return std::nullopt;
        }
        flags |= *word;
        last_mark = '\0';
        at = end;
    }
    return last_mark == '|' ? std::nullopt : std::optional(flags);
}

template <class Set>
void check_reads_back(Set flags, std::size_t cut) {
    for (const Style style : {Style::Cpp, Style::C, Style::Debug}) {
        const std::string text = to_string(flags, style);
        const auto read = parse<Set>(text);
        require(read && *read == flags, "text reads back");

        // On the heap and of the exact size, so that AddressSanitizer sees any overrun.
        std::vector<char> exact(text.size());
        const auto fits = to_chars(exact.data(), exact.data() + exact.size(), flags, style);
        require(fits.ec == std::errc{} && std::string(exact.data(), fits.ptr) == text,
                "to_chars needs no more room than its text");
        std::vector<char> small(cut % text.size());
        require(to_chars(small.data(), small.data() + small.size(), flags, style).ec ==
                    std::errc::value_too_large,
                "to_chars refuses a buffer that is too small");
    }
}

void check_error(const ParseError& error, std::string_view text) {
    require(!error.word().empty() && error.position() < text.size() &&
                text.substr(error.position(), error.word().size()) == error.word(),
            "an error points at a word of the text");
    const std::string& message = error.message();
    require(message.size() < 300 && std::none_of(message.begin(), message.end(),
                                                 [](unsigned char c) { return c < ' '; }),
            "a message is one short line");
}

template <class Set>
void check(std::string_view text) {
    const auto result = parse<Set>(text);
    if (text.find_first_of("()") == std::string_view::npos) {
        require((result ? std::optional(*result) : std::nullopt) == read_plainly<Set>(text),
                "parse agrees with the plain reader");
    }
    if (result) {
        check_reads_back(*result, text.size());
    } else {
        check_error(result.error(), text);
    }

    typename Set::bits_type bits = 0;
    if (text.size() == sizeof(bits)) {
        std::memcpy(&bits, text.data(), sizeof(bits));
        check_reads_back(Set::from_bits_retain(bits), bits / 7);
    }
}

}  // namespace

/// The first byte chooses the set.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    // Between them, these have combinations, 32 and 64 bits, and long and short names.
    constexpr std::array checks = {check<ibv::AccessFlags>, check<uct::MdMemFlags>,
                                   check<uct::IfaceParamsFields>, check<ucs::MemoryTypes>};
    if (size != 0) {
        checks[data[0] % checks.size()](fuzz::as_text(data + 1, size - 1));
    }
    return 0;
}
