// The comments that silence findings, as clang-tidy has them.
#pragma once

#include "report/finding.hpp"
#include "source/texts.hpp"

namespace rdmaflags::tool::lint {

/// What may stand before a check's name.
inline constexpr std::string_view check_prefix = "rdmaflags-";

/// Adds a message for each NOLINTBEGIN without its end, in a file that has findings.
void drop_silenced(Results& results, Texts& texts);

}  // namespace rdmaflags::tool::lint
