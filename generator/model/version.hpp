// A release's version as one number, which the preprocessor can compare.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "support/text.hpp"

namespace rdmaflags::tool {

/// A header that only the releases from `since` on install.
struct LaterHeader {
    std::string name;
    std::string since;
};

/// Of its first `parts` parts, so "1.22.0" with two gives 1022. Empty if one is no small number.
std::optional<std::int64_t> version_number(const std::string& release, std::size_t parts);
/// The same in C, from the macros that give the parts.
std::string version_expression(const Strings& macros);
/// For an #if. The version counts too, or the system's header could stand in for one that the
/// chosen release lacks.
std::string condition_for(const LaterHeader& header, const Strings& version_macros);

}  // namespace rdmaflags::tool
