// Finds a declaration's comment in the text of a header, and cleans it.
//
// libclang can't do this for us: it gives macros no comments, and it either ignores the plain
// comments that verbs.h uses, or attaches them to the wrong neighbour.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace rdmaflags::tool {

class CommentIndex {
public:
    explicit CommentIndex(std::string_view source);

    /// The comment that follows the declaration on its line, or else the one just above it.
    /// Cleaned.
    [[nodiscard]] std::string comment_for(std::size_t begin, std::size_t end) const;

private:
    struct Span {
        std::size_t begin;
        std::size_t end;
    };

    [[nodiscard]] std::string_view between(std::size_t begin, std::size_t end) const;
    [[nodiscard]] bool starts_its_line(std::size_t position) const;
    [[nodiscard]] bool continues(const Span& earlier, const Span& later) const;
    [[nodiscard]] bool trails(const Span& comment, std::size_t end) const;
    [[nodiscard]] bool leads(const Span& comment, std::size_t begin) const;

    std::string_view source_;
    std::vector<Span> comments_;
};

/// The text of a C comment, without its markers and decoration, and without the Doxygen commands
/// that only make sense among the C header's own groups and anchors.
std::string clean_comment(std::string_view comment);

}  // namespace rdmaflags::tool
