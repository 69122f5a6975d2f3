#include <array>
#include <charconv>
#include <optional>
#include <rdmaflags/detail/text/text_writer.hpp>
#include <rdmaflags/parse.hpp>

#include "lookup/lookup.hpp"
#include "support/bits.hpp"
#include "support/failure.hpp"

namespace rdmaflags::tool {
namespace {

std::uint64_t read_bits(const Set& set, std::string_view text) {
    std::vector<detail::Word> words;
    for (const Member& member : set.members) {
        words.push_back({member.name, member.value});
        words.push_back({member.c_name, member.value});
    }
    const std::string name = qualified_name(set);
    const detail::Vocabulary vocabulary{name, set.width, words.data(), words.size()};
    detail::TextReader reader(text, vocabulary);
    if (const detail::Fault fault = reader.read(); fault != detail::Fault::None) {
        throw Failure(ParseError(fault, text, reader.bad_word(), vocabulary).message());
    }
    return reader.bits();
}

std::string write_bits(const Set& set, std::uint64_t bits, Style style) {
    std::array<detail::BitName, 64> names{};
    detail::TextTable table{set.name, 0, names.data()};
    for (const Member& member : set.members) {
        detail::name_bit(names.data(), member.value, {member.name, member.c_name});
        table.named_bits |= detail::is_single_bit(member.value) ? member.value : 0;
    }
    std::string text(detail::longest_text(table), '\0');
    const char* end = detail::write_flags(text.data(), &text[text.size()], table, bits, style);
    return text.substr(0, static_cast<std::size_t>(end - text.data()));
}

std::string decode_set(const Set& set, std::string_view value) {
    // %d prints a mask that has its top bit as a negative number.
    const bool is_negative =
        value.size() > 1 && value[0] == '-' && all_of(value.substr(1), is_digit);
    const std::uint64_t bits = is_negative
                                   ? (0 - read_bits(set, value.substr(1))) & all_bits_of(set.width)
                                   : read_bits(set, value);
    return fmt::format("set      {} ({})\nhex      {}\ndecimal  {}\nC++      {}\nC        {}\n",
                       qualified_name(set), set.c_name, hex(bits), bits,
                       write_bits(set, bits, Style::Cpp), write_bits(set, bits, Style::C));
}

/// Decimal or hex, with or without a minus.
std::optional<std::int64_t> read_number(std::string_view text) {
    const bool is_negative = starts_with(text, "-");
    text.remove_prefix(is_negative ? 1 : 0);
    const bool is_hex = starts_with(text, "0x") || starts_with(text, "0X");
    text.remove_prefix(is_hex ? 2 : 0);
    std::uint64_t number = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number, is_hex ? 16 : 10);
    if (error != std::errc{} || stop != end) {
        return std::nullopt;
    }
    return static_cast<std::int64_t>(is_negative ? 0 - number : number);
}

/// Null if the text is neither a member's name, with or without the stem, nor its value.
const Enumerator* find_member(const Enum& plain, std::string_view text) {
    const std::optional<std::int64_t> number = read_number(text);
    const std::size_t stem = stem_of(plain).size();
    const auto find = [&](auto fits) {
        const auto found = std::find_if(plain.members.begin(), plain.members.end(), fits);
        return found == plain.members.end() ? nullptr : &*found;
    };
    if (number) {
        // %u and %x print a negative int as a large number, and %d does the opposite.
        return find([&](const Enumerator& one) {
            constexpr std::int64_t wrap = std::int64_t{1} << 32;
            return one.value == *number || (one.value < 0 && one.value + wrap == *number) ||
                   (*number < 0 && *number >= -wrap / 2 && *number + wrap == one.value);
        });
    }
    return find([&](const Enumerator& one) {
        return detail::loosely_equal(one.c_name, text) ||
               detail::loosely_equal(std::string_view(one.c_name).substr(stem), text);
    });
}

[[noreturn]] void refuse(const Enum& plain, std::string_view text) {
    if (read_number(text)) {
        fail("no member of {0} is {1}; `rdmaflags list {0}` shows them", plain.c_name, text);
    }
    Strings names;
    for (const Enumerator& member : plain.members) {
        names.push_back(member.c_name);
    }
    const std::string stem = stem_of(plain);
    const bool has_stem = starts_with(lower_case(text), lower_case(stem));
    fail("{:?} is no member of {}{}", text, plain.c_name,
         suggestion((has_stem ? "" : stem) + std::string(text), names));
}

std::string decode_member(const Enum& plain, const Enumerator& member) {
    Strings names;
    for (const Enumerator& other : plain.members) {
        if (other.value == member.value) {
            names.push_back(other.c_name);
        }
    }
    return fmt::format("enum     {}\nhex      {:#x}\ndecimal  {}\nC        {}\n", plain.c_name,
                       member.value, member.value, join(names, ", "));
}

}  // namespace

std::string decode(const Named& named, std::string_view value) {
    value = trim(value);
    const Enumerator* member = named.plain == nullptr ? nullptr : find_member(*named.plain, value);
    std::string as_enum = member == nullptr ? "" : decode_member(*named.plain, *member);
    if (named.set == nullptr) {
        if (member == nullptr) {
            refuse(*named.plain, value);
        }
        return as_enum;
    }
    try {
        return decode_set(*named.set, value) + (as_enum.empty() ? "" : '\n' + as_enum);
    } catch (const Failure&) {
        if (member == nullptr) {
            throw;
        }
        return as_enum;  // IBV_QPT_DRIVER has no bit.
    }
}

}  // namespace rdmaflags::tool
