// The tokens of a file as it is written, with those of every branch of the preprocessor.
#pragma once

#include <string_view>
#include <vector>

namespace rdmaflags::tool::lint {

struct Token {
    /// A view into the text.
    std::string_view text;
    bool starts_line = false;
    bool is_in_directive = false;

    [[nodiscard]] bool starts_directive() const { return starts_line && is_in_directive; }
};

struct Lexed {
    std::vector<Token> tokens;
    std::vector<std::string_view> comments;

    /// The text of that token, or nothing past the end.
    [[nodiscard]] std::string_view at(std::size_t index) const {
        return index < tokens.size() ? tokens[index].text : "";
    }
};

Lexed lex(std::string_view text);
/// UTF-16, or lines that end in a carriage return alone.
bool is_beyond_lexing(std::string_view text);

}  // namespace rdmaflags::tool::lint
