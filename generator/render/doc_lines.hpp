#pragma once

#include <string_view>

#include "support/text.hpp"

namespace rdmaflags::tool {

/// Any text as lines that are safe after `///`. Each that is not empty starts with a space.
Strings doc_lines(std::string_view text);

}  // namespace rdmaflags::tool
