// Fuzzes the way from a C header's text to `///` lines: no comment can break or change the code.
#include <string>

#include "render/doc_lines.hpp"
#include "scan/comments.hpp"
#include "target.hpp"

namespace {

using fuzz::require;
using namespace rdmaflags::tool;

bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// The size of the backslash at the start of the text, which may be a trigraph.
std::size_t backslash_size(std::string_view text) {
    return starts_with(text, "\\") ? 1 : starts_with(text, "?\?/") ? 3 : 0;
}

/// As g++ and clang do it: they allow spaces after the backslash, and a lone CR ends a line.
std::string with_lines_spliced(std::string_view source) {
    constexpr std::string_view spaces(" \t\f\v\0", 5);
    std::string spliced;
    for (std::size_t at = 0; at < source.size(); ++at) {
        if (const std::size_t size = backslash_size(source.substr(at)); size != 0) {
            const std::size_t next = source.find_first_not_of(spaces, at + size);
            if (next < source.size() && (source[next] == '\n' || source[next] == '\r')) {
                at = next;
                continue;
            }
        }
        spliced += source[at] == '\r' ? '\n' : source[at];
    }
    return spliced;
}

std::string code_in(std::string_view source) {
    std::string code;
    for (const std::string& line : split(with_lines_spliced(source), '\n')) {
        code += line.substr(0, line.find("//"));
    }
    return code;
}

void check_is_harmless(std::string_view comment) {
    const std::string declaration = "int next;";
    std::string source;
    for (const std::string& line : doc_lines(comment)) {
        require(line.empty() || line[0] == ' ', "no line becomes `///<` or `////`");
        source += "///" + line + '\n';
    }
    require(code_in(source + declaration) == declaration, "the code stays as it is");
    require(!has(source, std::string_view("\0", 1)), "there is no NUL, of which compilers warn");
    require(!has(source, "/*") && !has(source, "*/"), "there is no marker of a block comment");
    for (const char* control : {"\xe2\x80\xa8", "\xe2\x80\xa9", "\xe2\x80\xaa", "\xe2\x80\xad",
                                "\xe2\x80\xae", "\xe2\x81\xa6", "\xe2\x81\xa7", "\xe2\x81\xa8"}) {
        require(!has(source, control), "an editor shows the code as the compiler reads it");
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text = fuzz::as_text(data, size);
    check_is_harmless(text);  // A model's "doc" can be any text.
    check_is_harmless(clean_comment(text));

    // Each run of identifier characters stands for a declaration.
    const CommentIndex index(text);
    for (const std::string_view word : identifiers_in(text)) {
        const auto begin = static_cast<std::size_t>(word.data() - text.data());
        const std::string comment = index.comment_for(begin, begin + word.size());
        require(comment.size() < text.size(), "a comment comes from the header");
        check_is_harmless(comment);
    }
    return 0;
}
