#include "scan/comments.hpp"

#include <algorithm>
#include <utility>

#include "support/text.hpp"
#include "support/tokens.hpp"

namespace rdmaflags::tool {
namespace {

/// No comment is looked for further than this from its declaration, so that time stays linear.
constexpr std::size_t reach = 256;

bool has_only(std::string_view text, std::string_view chars) {
    return text.find_first_not_of(chars) == std::string_view::npos;
}

bool points_back(std::string_view comment) {
    return is_any_of(comment.substr(0, 4), {"/**<", "/*!<", "///<", "//!<"});
}

void strip_leading(std::string_view& text, std::string_view chars) {
    text.remove_prefix(std::min(text.find_first_not_of(chars), text.size()));
}

std::string_view without_markers(std::string_view line, bool is_block, bool is_first) {
    line = trim(line);
    if (is_first || !is_block) {
        strip_leading(line, "/*!");
        line.remove_prefix(starts_with(line, "<") ? 1 : 0);
    } else {
        strip_leading(line, "*");
    }
    return trim(line);
}

/// Rewrites one line, word by word.
std::string without_commands(std::string_view line) {
    if (!any_of(line, [](char c) { return c == '@' || c == '\\' || c == '\t'; }) &&
        line.find("  ") == std::string_view::npos) {
        return std::string(line);  // Most lines need no change, and splitting them is slow.
    }
    Strings kept;
    std::string glued;
    bool drop_word = false;
    std::string spaced(line);
    std::replace(spaced.begin(), spaced.end(), '\t', ' ');
    for (const std::string& word : split(spaced, ' ')) {
        if (word.empty() || std::exchange(drop_word, false)) {
            continue;
        }
        const std::size_t mark = word.find_last_of("@\\");
        const std::string command = mark == std::string::npos ? "" : word.substr(mark + 1);
        if (is_any_of(command, {"ingroup", "defgroup", "addtogroup", "file", "name"})) {
            break;
        }
        if (is_any_of(command, {"ref", "anchor", "brief", "{", "}"})) {
            glued += word.substr(0, mark);  // As in "(@ref name)".
            drop_word = command == "anchor";
        } else {
            kept.push_back(std::exchange(glued, {}) + word);
        }
    }
    if (!glued.empty()) {
        kept.push_back(glued);
    }
    return join(kept, " ");
}

}  // namespace

CommentIndex::CommentIndex(std::string_view source) : source_(source) {
    for (std::size_t at = source.find_first_of("/\"'"); at < source.size();) {
        const Span span{at, end_of_token(source, at)};
        if (is_comment(between(span.begin, span.end))) {
            if (!comments_.empty() && continues(comments_.back(), span)) {
                comments_.back().end = span.end;
            } else {
                comments_.push_back(span);
            }
        }
        at = source.find_first_of("/\"'", span.end);
    }
}

std::string CommentIndex::comment_for(std::size_t begin, std::size_t end) const {
    const auto first_from = [&](std::size_t position) {
        return std::partition_point(comments_.begin(), comments_.end(),
                                    [&](const Span& span) { return span.begin < position; });
    };
    if (const auto next = first_from(end); next != comments_.end() && trails(*next, end)) {
        return clean_comment(between(next->begin, next->end));
    }
    if (auto above = first_from(begin); above != comments_.begin() && leads(*--above, begin)) {
        return clean_comment(between(above->begin, above->end));
    }
    return {};
}

std::string_view CommentIndex::between(std::size_t begin, std::size_t end) const {
    return source_.substr(begin, end - begin);
}

bool CommentIndex::starts_its_line(std::size_t position) const {
    const std::size_t before = source_.substr(0, position).find_last_not_of(" \t");
    return before == std::string_view::npos || source_[before] == '\n' ||
           source_.substr(0, before + 1) == "\xef\xbb\xbf";
}

/// Whether two `//` comments on adjacent lines are one.
bool CommentIndex::continues(const Span& earlier, const Span& later) const {
    const std::string_view gap = between(earlier.end, later.begin);
    return source_[earlier.begin + 1] == '/' && source_[later.begin + 1] == '/' &&
           has_only(gap, " \t\r\n") && std::count(gap.begin(), gap.end(), '\n') == 1 &&
           (starts_its_line(earlier.begin) || points_back(source_.substr(later.begin)));
}

bool CommentIndex::trails(const Span& comment, std::size_t end) const {
    return has_only(between(end, comment.begin),
                    points_back(source_.substr(comment.begin)) ? ",; \t\r\n" : ",; \t");
}

bool CommentIndex::leads(const Span& comment, std::size_t begin) const {
    const std::string_view text = between(comment.begin, comment.end);
    if (comment.end > begin || begin - comment.end > reach || points_back(text) ||
        !starts_its_line(comment.begin)) {
        return false;
    }
    const std::string_view gap = between(comment.end, begin);
    // A declaration's extent leaves out these words.
    if (!is_any_of(trim(gap), {"", "typedef", "#define", "# define"})) {
        return false;
    }
    // After a blank line, a plain comment is a heading or a licence. So is one that opens a group.
    const bool is_doc = is_any_of(text.substr(0, 3), {"/**", "/*!", "///", "//!"});
    return (is_doc || std::count(gap.begin(), gap.end(), '\n') <= 1) &&
           text.find("@{") == std::string_view::npos &&
           text.find("@file") == std::string_view::npos;
}

std::string clean_comment(std::string_view comment) {
    const bool is_block = starts_with(comment, "/*");
    if (is_block && comment.size() >= 4 && ends_with(comment, "*/")) {
        comment = comment.substr(0, comment.find_last_not_of('*', comment.size() - 2) + 1);
    }
    std::string text;
    std::string_view gap;
    bool is_first = true;
    for (const std::string& raw : split(comment, '\n')) {
        const std::string_view bare =
            without_markers(raw, is_block, std::exchange(is_first, false));
        if (bare.empty() && !text.empty()) {
            gap = "\n\n";
        } else if (const std::string line = without_commands(bare); !line.empty()) {
            text.append(gap).append(line);
            gap = "\n";
        }
    }
    return text;
}

}  // namespace rdmaflags::tool
