#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "scan/declarations.hpp"
#include "scan/libclang.hpp"

namespace rdmaflags::tool {

/// What to collect, besides every enum.
struct Interest {
    std::function<bool(std::string_view)> in_name;
    std::function<bool(const std::string&)> in_file;
};

struct Collected {
    /// The macros have no values yet.
    Declarations declarations;
    /// The positions of those macros that are safe to evaluate.
    std::vector<std::size_t> evaluable_macros;
};

/// Turns a translation unit into plain values.
Collected collect(const TranslationUnit& unit, const Interest& interest);

}  // namespace rdmaflags::tool
