#include "support/tokens.hpp"

#include "support/text.hpp"

namespace rdmaflags::tool {
namespace {

/// A backslash at the end of a line carries the comment on.
std::size_t end_of_line_comment(std::string_view text, std::size_t start) {
    std::size_t end = text.find('\n', start);
    while (end != std::string_view::npos && text[end - (text[end - 1] == '\r' ? 2 : 1)] == '\\') {
        end = text.find('\n', end + 1);
    }
    return std::min(end, text.size());
}

/// `quote` is where the "delimiter( of R"delimiter(...)delimiter" should start.
std::size_t end_of_raw_string(std::string_view text, std::size_t quote) {
    constexpr std::size_t longest_delimiter = 16;
    const std::size_t length =
        text.substr(quote + 1, longest_delimiter + 1).find_first_of("( \\\n");
    if (length == std::string_view::npos || text[quote + 1 + length] != '(') {
        return quote;
    }
    const std::string closer = ')' + std::string(text.substr(quote + 1, length)) + '"';
    const std::size_t close = text.find(closer, quote + length + 2);
    return close == std::string_view::npos ? text.size() : close + closer.size();
}

}  // namespace

std::size_t end_of_token(std::string_view text, std::size_t start) {
    const std::string_view pair = text.substr(start, 2);
    if (pair == "/*") {
        return std::min(text.find("*/", start + 2), text.size() - 2) + 2;
    }
    if (pair == "//") {
        return end_of_line_comment(text, start);
    }
    if (pair == "<<" || pair == "::" || pair == "->") {
        return start + 2;
    }
    const char first = text[start];
    std::size_t end = start + 1;
    if (first == '"' || first == '\'') {
        // An apostrophe in text that the preprocessor skips is never closed.
        while (end < text.size() && text[end] != first && text[end] != '\n') {
            end += text.substr(end, 3) == "\\\r\n" ? 2U : 0U;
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
    const bool starts_raw_string =
        text.substr(end, 1) == "\"" &&
        is_any_of(text.substr(start, end - start), {"R", "LR", "uR", "UR", "u8R"});
    return starts_raw_string ? end_of_raw_string(text, end) : end;
}

bool is_comment(std::string_view token) {
    return token.substr(0, 2) == "/*" || token.substr(0, 2) == "//";
}

std::vector<std::string_view> tokens_of(std::string_view text) {
    std::vector<std::string_view> tokens;
    for (std::size_t at = 0; at < text.size();) {
        const char c = text[at];
        if (c == ' ' || (c >= '\t' && c <= '\r') || c == '\\') {
            ++at;
            continue;
        }
        const std::string_view token = text.substr(at, end_of_token(text, at) - at);
        if (!is_comment(token)) {
            tokens.push_back(token);
        }
        at += token.size();
    }
    return tokens;
}

}  // namespace rdmaflags::tool
