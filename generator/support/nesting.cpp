#include "support/nesting.hpp"

#include <algorithm>

#include "support/failure.hpp"

namespace rdmaflags::tool {
namespace {

/// The position of the last character of the string that opens at `start`.
std::size_t end_of_string(std::string_view text, std::size_t start) {
    const char quote = text[start];
    const auto is_triple = [&](std::size_t at) {
        return at + 2 < text.size() && text[at + 1] == quote && text[at + 2] == quote;
    };
    const bool multi_line = is_triple(start);
    for (std::size_t at = start + (multi_line ? 3 : 1); at < text.size(); ++at) {
        if (text[at] == '\\' && quote == '"') {
            ++at;
        } else if (text[at] == quote && !multi_line) {
            return at;
        } else if (text[at] == quote && is_triple(at)) {
            return std::min(text.find_first_not_of(quote, at), text.size()) - 1;
        }
    }
    return text.size();
}

}  // namespace

void check_nesting(std::string_view text, const std::string& file) {
    int brackets = 0;
    int dots = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        switch (text[at]) {
            case '"':
            case '\'':
                at = end_of_string(text, at);
                continue;
            case '#':
                at = std::min(text.find('\n', at), text.size()) - 1;
                continue;
            case ']':
            case '}':
                brackets = std::max(brackets - 1, 0);
                continue;
            case '\n':
            case ',':
                dots = 0;
                continue;
            case '[':
            case '{':
                ++brackets;
                break;
            case '.':
                ++dots;
                break;
            default:
                continue;
        }
        if (brackets + dots > nesting_limit) {
            const std::string_view before = text.substr(0, at);
            fail("{}:{}: nested deeper than the limit of {} levels", file,
                 1 + std::count(before.begin(), before.end(), '\n'), nesting_limit);
        }
    }
}

}  // namespace rdmaflags::tool
