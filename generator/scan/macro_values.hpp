#pragma once

#include <string>
#include <vector>

#include "scan/declarations.hpp"

namespace rdmaflags::tool {

/// Has clang evaluate the chosen macros, all in one translation unit that starts with `includes`.
/// One that is no integer constant is left without a value.
void evaluate_macros(std::vector<Constant>& macros, const std::vector<std::size_t>& chosen,
                     const std::string& includes, const Strings& arguments);

}  // namespace rdmaflags::tool
