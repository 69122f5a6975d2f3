#include <array>
#include <rdmaflags/detail/text/text_writer.hpp>
#include <rdmaflags/parse.hpp>

#include "lookup/lookup.hpp"
#include "support/bits.hpp"
#include "support/failure.hpp"

namespace rdmaflags::tool {
namespace {

Strings names_of(const Set& set) {
    // The star of a stem is optional, since a shell would expand it.
    Strings names = {set.c_name.substr(0, set.c_name.find('*')), qualified_name(set), set.name,
                     set.api + "::" + set.enum_name, set.enum_name};
    add_missing(names, set.typedefs);
    return names;
}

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

}  // namespace

const Set& find_set(const Model& model, std::string_view name) {
    if (constexpr std::string_view outer = "rdmaflags::"; starts_with(name, outer)) {
        name.remove_prefix(outer.size());
    }
    name = trim(name.substr(0, name.find('*')));
    const auto is_name = [&](const std::string& one) { return detail::loosely_equal(one, name); };
    const auto is_member = [&](const Member& member) { return is_name(member.c_name); };
    Strings known;
    std::vector<const Set*> named;
    std::vector<const Set*> holding;
    for (const Set& set : model.sets) {
        const Strings names = names_of(set);
        known.insert(known.end(), names.begin(), names.end());
        if (any_of(names, is_name)) {
            named.push_back(&set);
        } else if (any_of(set.members, is_member)) {
            holding.push_back(&set);
        }
    }
    const std::vector<const Set*>& found = named.empty() ? holding : named;
    if (found.empty()) {
        fail("there is no set {:?}{}", name, suggestion(name, known));
    }
    Strings choices;
    for (const Set* set : found) {
        choices.push_back(qualified_name(*set));
    }
    if (choices.size() > 1) {
        fail("{:?} could be {}", name, join(choices, " or "));
    }
    return *found[0];
}

std::string decode(const Set& set, std::string_view value) {
    // %d prints a mask that has its top bit as a negative number.
    value = trim(value);
    const bool is_negative =
        value.size() > 1 && value[0] == '-' && all_of(value.substr(1), is_digit);
    const std::uint64_t bits = is_negative
                                   ? (0 - read_bits(set, value.substr(1))) & all_bits_of(set.width)
                                   : read_bits(set, value);
    return fmt::format("set      {} ({})\nhex      {}\ndecimal  {}\nC++      {}\nC        {}\n",
                       qualified_name(set), set.c_name, hex(bits), bits,
                       write_bits(set, bits, Style::Cpp), write_bits(set, bits, Style::C));
}

}  // namespace rdmaflags::tool
