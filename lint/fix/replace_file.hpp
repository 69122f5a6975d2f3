#pragma once

#include "support/files.hpp"

namespace rdmaflags::tool::lint {

/// Gives a user's file a new text in one step, with the same owner, mode and extended attributes.
/// If that can't be done, or the file no longer holds `old`, this fails and changes nothing.
void replace_file(const fs::path& file, std::string_view old, std::string_view text);

}  // namespace rdmaflags::tool::lint
