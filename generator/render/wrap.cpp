#include "render/wrap.hpp"

#include "support/text.hpp"
#include "support/tokens.hpp"

namespace rdmaflags::tool {
namespace {

constexpr std::size_t line_width = 100;
constexpr std::size_t indent_width = 4;
using Pieces = std::vector<std::string_view>;

/// The code with each literal, comment and outermost pair of brackets blanked out, but for the
/// character that opens it.
std::string outline_of(std::string_view code) {
    std::string outline(code.size(), '\0');
    std::string closers;
    for (std::size_t at = 0, end = 0; at < code.size(); at = end) {
        const char c = code[at];
        // Only these start a token in which a bracket or a space doesn't count.
        end = c == '"' || c == '\'' || c == '/' || c == '<' || c == '-' ? end_of_token(code, at)
                                                                        : at + 1;
        if (closers.empty()) {
            outline[at] = c;
        }
        // A comparison has spaces round it.
        const bool opens_arguments =
            c == '<' && end == at + 1 && code.substr(end, 1) != " " && code.substr(end, 1) != "=";
        if (c == '(' || opens_arguments || (c == '{' && end < code.size())) {
            closers += c == '(' ? ')' : c == '{' ? '}' : '>';
        } else if (!closers.empty() && c == closers.back()) {
            closers.pop_back();
        }
    }
    return outline;
}

/// Cuts the code at the space that ends each outermost `separator`.
Pieces pieces_of(std::string_view code, const std::string& outline, std::string_view separator) {
    Pieces pieces;
    std::size_t start = 0;
    for (std::size_t at = 0; (at = outline.find(separator, start)) != std::string::npos;) {
        pieces.push_back(code.substr(start, at + separator.size() - 1 - start));
        start = at + separator.size();
    }
    pieces.push_back(code.substr(start));
    return pieces;
}

/// What stands between the widest outermost pair of brackets.
std::string_view widest_inside(std::string_view code, const std::string& outline) {
    std::string_view widest;
    for (std::size_t at = 0; (at = outline.find_first_of("(<{", at)) != std::string::npos;) {
        const std::size_t end = std::min(outline.find_first_not_of('\0', ++at), code.size());
        if (end > at + widest.size() + 1) {
            widest = code.substr(at, end - at - 1);
        }
    }
    return widest;
}

class Wrapper {
public:
    explicit Wrapper(std::size_t size) { text_.reserve(size + size / 8); }

    void add_line(std::string_view line) {
        const std::size_t indent = std::min(line.find_first_not_of(' '), line.size());
        const std::string_view code = line.substr(indent);
        if (line.size() <= line_width || starts_with(code, "#") || ends_with(code, "\\") ||
            code.empty() || starts_with(code, "/*")) {
            text_ += line;
        } else if (starts_with(code, "//")) {
            const std::size_t words = std::min(line.find(' ', indent), line.size() - 1) + 1;
            text_ += line.substr(0, words);
            add_words(line.substr(words), '\n' + std::string(line.substr(0, words)), 0);
        } else {
            const std::string_view statement =
                code.find("//") == std::string_view::npos
                    ? code
                    : code.substr(0, end_of(tokens_of(code).back(), code));
            text_.append(indent, ' ');
            add_statement(statement, indent);
            text_ += code.substr(statement.size());
        }
        text_ += '\n';
        line_start_ = text_.size();
    }

    std::string finish() && { return std::move(text_); }

private:
    [[nodiscard]] std::size_t column() const { return text_.size() - line_start_; }
    [[nodiscard]] bool fits(std::size_t size) const { return column() + size <= line_width; }

    void break_line(std::string_view joint) {
        line_start_ = text_.size() + joint.find('\n') + 1;
        text_ += joint;
    }
    void break_line(std::size_t indent) { break_line('\n' + std::string(indent, ' ')); }

    /// `tail` is how many characters must still fit after it, here and below.
    void add_words(std::string_view text, const std::string& joint, std::size_t tail) {
        const Strings words = split(text, ' ');
        for (const std::string& word : words) {
            // A backslash at the end of a comment's line would swallow the next.
            if (&word != words.data() && !fits(word.size() + 1 + tail) && !word.empty() &&
                text_[text_.find_last_not_of(' ')] != '\\') {
                break_line(joint);
            } else if (&word != words.data()) {
                text_ += ' ';
            }
            text_ += word;
        }
    }

    /// A function's body that is written beside its head gets a line of its own.
    void add_statement(std::string_view code, std::size_t indent) {
        const std::size_t body =
            ends_with(code, "; }") ? outline_of(code).find(" {") : std::string::npos;
        if (fits(code.size()) || body == std::string::npos) {
            return add_code(code, indent + indent_width, 0);
        }
        add_code(code.substr(0, body + 2), indent + indent_width, 0);
        break_line(indent + indent_width);
        add_code(trim(code.substr(body + 2, code.size() - body - 3)), indent + 2 * indent_width, 0);
        break_line(indent);
        text_ += '}';
    }

    /// A line that goes on starts at `indent`.
    void add_code(std::string_view code, std::size_t indent, std::size_t tail) {
        if (fits(code.size() + tail) || code.empty()) {
            text_ += code;
            return;
        }
        const std::string outline = outline_of(code);
        for (const std::string_view separator :
             {", ", " = ", " ? ", " || ", " && ", " | ", " : "}) {
            const Pieces pieces = pieces_of(code, outline, separator);
            // What is assigned moves down only if that is all that it takes.
            if (pieces.size() > 1 &&
                (separator != " = " || indent + pieces.back().size() + tail <= line_width)) {
                return add_pieces(pieces, indent, tail);
            }
        }
        if (code[0] == '"' && end_of_token(code, 0) + 1 >= code.size()) {
            return add_words(code, " \"\n" + std::string(column(), ' ') + '"',
                             std::max<std::size_t>(tail, 2));
        }
        // What follows a function's parameters, or comes before a value.
        Pieces words = pieces_of(code, outline, " ");
        if (words.size() > 1 && words.back() == "{") {
            words.pop_back();
            words.back() = code.substr(end_of(words.back(), code) - words.back().size());
        }
        const std::string_view inside = widest_inside(code, outline);
        if (inside.empty() || (words.size() > 2 && fits(end_of(inside, code) + 1) &&
                               code.size() > end_of(inside, code) + 3)) {
            return words.size() > 1 ? add_pieces(words, indent, tail) : void(text_ += code);
        }
        add_bracketed(code, inside, indent, tail);
    }

    static std::size_t end_of(std::string_view part, std::string_view whole) {
        return static_cast<std::size_t>(part.data() - whole.data()) + part.size();
    }

    void add_pieces(const Pieces& pieces, std::size_t indent, std::size_t tail) {
        for (const std::string_view& piece : pieces) {
            const std::size_t its_tail = &piece == &pieces.back() ? tail : 0;
            if (&piece != pieces.data()) {
                fits(piece.size() + 1 + its_tail) ? void(text_ += ' ') : break_line(indent);
            }
            add_code(piece, indent + indent_width, its_tail);
        }
    }

    /// Lines up the arguments after the bracket if they fit there, and else starts them below.
    void add_bracketed(std::string_view code, std::string_view inside, std::size_t indent,
                       std::size_t tail) {
        constexpr std::size_t longest_tail = 16;
        const std::size_t end = end_of(inside, code);
        const std::string_view rest = code.substr(end + 1);
        tail += 1 + (rest.size() <= longest_tail ? rest.size() : 0);
        text_ += code.substr(0, end - inside.size());
        const bool lines_up = column() <= indent + 6 * indent_width ||
                              (column() <= line_width / 2 &&
                               all_of(pieces_of(inside, outline_of(inside), ", "),
                                      [&](auto argument) { return fits(argument.size() + tail); }));
        if (!lines_up) {
            break_line(indent);
        }
        add_code(inside, column(), tail);
        text_ += code[end];
        add_code(rest, indent, 0);
    }

    std::string text_;
    std::size_t line_start_ = 0;
};

}  // namespace

std::string wrap_lines(std::string_view code) {
    Wrapper wrapper(code.size());
    for (std::size_t start = 0, end = 0; start < code.size(); start = end + 1) {
        end = std::min(code.find('\n', start), code.size());
        wrapper.add_line(code.substr(start, end - start));
    }
    return std::move(wrapper).finish();
}

}  // namespace rdmaflags::tool
