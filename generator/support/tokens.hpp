// Splits C or C++ text into tokens, well enough to see how something is written.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace rdmaflags::tool {

/// Where the comment, literal, word, `<<`, `::`, `->` or other character at `start` ends.
std::size_t end_of_token(std::string_view text, std::size_t start);
bool is_comment(std::string_view token);

/// Without spaces, comments and line continuations. Each is a view into the text.
std::vector<std::string_view> tokens_of(std::string_view text);

}  // namespace rdmaflags::tool
