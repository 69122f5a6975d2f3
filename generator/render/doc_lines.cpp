#include "render/doc_lines.hpp"

namespace rdmaflags::tool {
namespace {

/// U+202A to U+202E and U+2066 to U+2069 reorder what an editor shows, and g++ warns of them.
/// U+2028 and U+2029 end a line in some editors.
bool is_layout_control(std::string_view text) {
    const std::string_view bytes = text.substr(0, 3);
    return bytes.size() == 3 && ((bytes >= "\xe2\x80\xa8" && bytes <= "\xe2\x80\xae") ||
                                 (bytes >= "\xe2\x81\xa6" && bytes <= "\xe2\x81\xa9"));
}

std::string safe_line(std::string_view line) {
    std::string safe = " ";
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char c = line[at];
        if (c == '\xe2' && is_layout_control(line.substr(at))) {
            safe += ' ';
            at += 2;
        } else if (static_cast<unsigned char>(c) < ' ' || c == '\x7f') {
            safe += ' ';
        } else {
            // "??/" is a backslash in strict modes. The other two trouble tools that read comments.
            const bool splits = (c == '/' && (ends_with(safe, "??") || safe.back() == '*')) ||
                                (c == '*' && safe.back() == '/');
            safe.append(splits ? 1 : 0, ' ').push_back(c);
        }
    }
    // A final backslash would swallow the next line of code.
    safe.erase(safe.find_last_not_of(" \\") + 1);
    return safe;
}

}  // namespace

Strings doc_lines(std::string_view text) {
    Strings lines = text.empty() ? Strings() : split(text, '\n');
    std::transform(lines.begin(), lines.end(), lines.begin(), safe_line);
    return lines;
}

}  // namespace rdmaflags::tool
