// The one place that knows about columns. A template writes each statement as one line.
#pragma once

#include <string>
#include <string_view>

namespace rdmaflags::tool {

/// Breaks the lines of C++ that are too long: comments and string literals between words, and code
/// at its outermost commas and operators. Directives stay as they are.
std::string wrap_lines(std::string_view code);

}  // namespace rdmaflags::tool
