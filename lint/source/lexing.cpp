#include "source/lexing.hpp"

#include "support/text.hpp"
#include "support/tokens.hpp"

namespace rdmaflags::tool::lint {

Lexed lex(std::string_view text) {
    Lexed lexed;
    bool starts_line = true;
    bool is_in_directive = false;
    bool is_continued = false;
    for (std::size_t at = starts_with(text, "\xEF\xBB\xBF") ? 3 : 0; at < text.size();) {
        const char c = text[at];
        if (c == ' ' || (c >= '\t' && c <= '\r') || c == '\\') {
            starts_line |= c == '\n' && !is_continued;
            is_continued = c == '\\' || (is_continued && c != '\n');
            ++at;
            continue;
        }
        const std::string_view token = text.substr(at, end_of_token(text, at) - at);
        at += token.size();
        is_continued = false;
        if (c == '/' && is_comment(token)) {
            lexed.comments.push_back(token);
            continue;
        }
        is_in_directive = starts_line ? c == '#' : is_in_directive;
        lexed.tokens.push_back({token, starts_line, is_in_directive});
        // A quote that is never closed takes the line's end with it.
        starts_line = token.back() == '\n';
    }
    return lexed;
}

bool is_beyond_lexing(std::string_view text) {
    for (std::size_t at = 0; (at = text.find('\r', at)) != std::string_view::npos;) {
        if (text.substr(++at, 1) != "\n") {
            return true;
        }
    }
    return text.find('\0') != std::string_view::npos;
}

}  // namespace rdmaflags::tool::lint
