#include "support/tokens.hpp"

#include "support/text.hpp"

namespace rdmaflags::tool {

std::size_t end_of_token(std::string_view text, std::size_t start) {
    const std::string_view pair = text.substr(start, 2);
    if (pair == "/*") {
        return std::min(text.find("*/", start + 2), text.size() - 2) + 2;
    }
    if (pair == "//") {
        return std::min(text.find('\n', start), text.size());
    }
    if (is_any_of(pair, {"<<", "::", "->"})) {
        return start + 2;
    }
    const char first = text[start];
    std::size_t end = start + 1;
    if (first == '"' || first == '\'') {
        // An apostrophe in text that the preprocessor skips is never closed.
        while (end < text.size() && text[end] != first && text[end] != '\n') {
            end += text[end] == '\\' ? 2U : 1U;
        }
        return std::min(end + 1, text.size());
    }
    const auto continues = [&](char c) {
        return is_identifier_char(c) || (c == '\'' && is_digit(first));  // As in 1'000.
    };
    while (is_identifier_char(first) && end < text.size() && continues(text[end])) {
        ++end;
    }
    return end;
}

bool is_comment(std::string_view token) { return is_any_of(token.substr(0, 2), {"/*", "//"}); }

std::vector<std::string_view> tokens_of(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n\f\v\\";
    std::vector<std::string_view> tokens;
    for (std::size_t at = text.find_first_not_of(spaces); at < text.size();) {
        const std::string_view token = text.substr(at, end_of_token(text, at) - at);
        if (!is_comment(token)) {
            tokens.push_back(token);
        }
        at = text.find_first_not_of(spaces, at + token.size());
    }
    return tokens;
}

}  // namespace rdmaflags::tool
