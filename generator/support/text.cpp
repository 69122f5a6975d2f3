#include "support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <fnmatch.h>

#include <rdmaflags/detail/text/spelling.hpp>
#include <set>

namespace rdmaflags::tool {

bool starts_with(std::string_view text, std::string_view start) {
    return text.substr(0, start.size()) == start;
}

bool ends_with(std::string_view text, std::string_view end) {
    return text.size() >= end.size() && text.substr(text.size() - end.size()) == end;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    std::transform(lower.begin(), lower.end(), lower.begin(), detail::to_lower);
    return lower;
}

std::string upper_case(std::string_view text) {
    std::string upper(text);
    for (char& c : upper) {
        c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    }
    return upper;
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

Strings split(std::string_view text, char separator) {
    Strings parts;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        parts.emplace_back(text.substr(start, end - start));
        start = end + 1;
    }
    return parts;
}

std::string join(const Strings& parts, std::string_view separator) {
    return fmt::to_string(fmt::join(parts, separator));
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

bool is_identifier(std::string_view text) {
    return !text.empty() && !is_digit(text.front()) && all_of(text, is_identifier_char);
}

bool is_cpp_keyword(std::string_view text) {
    static const auto keywords = [] {
        const auto words = identifiers_in(
            "alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t "
            "char16_t char32_t class compl concept const consteval constexpr constinit const_cast "
            "continue co_await co_return co_yield decltype default delete do double dynamic_cast "
            "else enum explicit export extern false float for friend goto if inline int long "
            "mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected "
            "public register reinterpret_cast requires return short signed sizeof static "
            "static_assert static_cast struct switch template this thread_local throw true try "
            "typedef typeid typename union unsigned using virtual void volatile wchar_t while xor "
            "xor_eq");
        return std::set<std::string_view>(words.begin(), words.end());
    }();
    return keywords.count(text) != 0;
}

std::vector<std::string_view> identifiers_in(std::string_view text) {
    std::vector<std::string_view> found;
    for (std::size_t start = 0; start < text.size(); ++start) {
        std::size_t end = start;
        while (end < text.size() && is_identifier_char(text[end])) {
            ++end;
        }
        if (end > start) {
            found.push_back(text.substr(start, end - start));
            start = end;
        }
    }
    return found;
}

bool matches(const std::string& pattern, const std::string& text) {
    return ::fnmatch(pattern.c_str(), text.c_str(), 0) == 0;
}

std::string suggestion(std::string_view word, const Strings& names) {
    detail::NearestName nearest(word);
    for (const std::string& name : names) {
        nearest.offer(name);
    }
    return names.empty() ? "" : fmt::format("; did you mean {}?", nearest.name());
}

void add_missing(Strings& items, const Strings& more) {
    std::set<std::string> known(items.begin(), items.end());
    for (const std::string& item : more) {
        if (known.insert(item).second) {
            items.push_back(item);
        }
    }
}

}  // namespace rdmaflags::tool
