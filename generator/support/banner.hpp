// The first line of each generated file, by which a later run knows its own.
#pragma once

#include <string>
#include <string_view>

#include "support/text.hpp"

namespace rdmaflags::tool {

inline constexpr std::string_view banner_start = "// Written by rdmaflags generate, as ";

/// It holds the file's path, so a copy that a user has saved under another name is left alone.
inline std::string banner(const std::string& path) {
    return std::string(banner_start) + path + ". Do not edit.\n";
}

inline bool is_generated(std::string_view text) { return starts_with(text, banner_start); }

}  // namespace rdmaflags::tool
