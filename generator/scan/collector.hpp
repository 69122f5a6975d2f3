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

/// Gives values to the macros at those positions, which are the ones that are safe to evaluate.
using Evaluate = std::function<void(std::vector<Constant>&, const std::vector<std::size_t>&)>;

/// Turns a translation unit into plain values. `evaluate` runs on another thread meanwhile.
Declarations collect(const TranslationUnit& unit, const Interest& interest,
                     const Evaluate& evaluate);

}  // namespace rdmaflags::tool
