// Makes any text stay text in a report or a depfile.
#pragma once

#include <string>
#include <string_view>

namespace rdmaflags::tool {

/// With a space for each control character, which a terminal would obey.
std::string one_line(std::string_view text);
/// For a paragraph or a table's cell.
std::string markdown_text(std::string_view text);
/// A code span for a table's cell. Empty for empty text.
std::string markdown_code(std::string_view text);
/// A path as Make and Ninja read it in a depfile.
std::string make_path(std::string_view path);

}  // namespace rdmaflags::tool
