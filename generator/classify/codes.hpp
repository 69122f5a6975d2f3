// Tells codes, such as opcodes and ids, from flags. Some of any list of codes are powers of two.
#pragma once

#include <unordered_set>
#include <vector>

#include "classify/drafts.hpp"

namespace rdmaflags::tool {

inline constexpr const char* codes_reason =
    "the values are codes, which can't be combined; see [sets]";

/// Whether the constants of an enum or a stem, which has that name, are codes. It takes more to
/// show that if their names say flags.
bool are_codes(const Constants& constants, const std::string& name, bool are_named_as_flags);

/// Those that their neighbours show to be codes, unless a rule has their stem.
std::unordered_set<const Constant*> codes_among(const std::vector<Constant>& macros,
                                                const Drafts& drafts);

}  // namespace rdmaflags::tool
