#pragma once

#include <optional>

#include "rules/rules.hpp"
#include "scan/declarations.hpp"

namespace rdmaflags::tool {

struct HeaderSource {
    /// Without one, the headers are those that the compiler finds.
    std::optional<fs::path> prefix;
    Strings clang_arguments;
};

/// Reads the headers of those APIs that are there, in one translation unit. Any error is fatal.
Scan scan(const RuleBook& book, const Strings& names, const HeaderSource& source);

/// Says which header of an API is missing, and what to do.
std::string why_not_found(const Rules& api, const HeaderSource& source);

}  // namespace rdmaflags::tool
