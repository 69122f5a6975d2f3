#include "support/quoting.hpp"

#include <algorithm>

#include "support/failure.hpp"

namespace rdmaflags::tool {
namespace {

std::string escaped(std::string_view text, std::string_view special) {
    std::string result;
    for (const char c : text) {
        result.append(special.find(c) == std::string_view::npos ? 0 : 1, '\\').push_back(c);
    }
    return result;
}

}  // namespace

std::string one_line(std::string_view text) {
    std::string line(text);
    std::replace_if(
        line.begin(), line.end(),
        [](char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7f'; }, ' ');
    return line;
}

std::string markdown_text(std::string_view text) { return escaped(one_line(text), "\\`*_[]<>|&~"); }

std::string markdown_code(std::string_view text) {
    if (text.find_first_of("`\\") != std::string_view::npos) {
        return markdown_text(text);  // Inside a span, nothing can escape these.
    }
    return text.empty() ? "" : '`' + escaped(one_line(text), "|") + '`';
}

std::string make_path(std::string_view path) {
    if (path.find('\n') != std::string_view::npos) {
        fail("{:?}: a depfile can't hold a path with a line end", path);
    }
    std::string result;
    for (const char c : escaped(path, " \t#")) {
        result.append(c == '$' ? 2 : 1, c);
    }
    return result;
}

}  // namespace rdmaflags::tool
