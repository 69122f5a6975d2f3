#pragma once

#include <string>
#include <vector>

#include "scan/declarations.hpp"
#include "scan/libclang.hpp"

namespace rdmaflags::tool {

/// Gives the constant the value and the width of a variable, if that is an integer with a value.
void read_value(CXCursor declaration, Constant& constant);

/// Has clang evaluate the chosen macros, all in one translation unit that starts with `includes`.
/// One that is no integer constant is left without a value.
void evaluate_macros(std::vector<Constant>& macros, const std::vector<std::size_t>& chosen,
                     const std::string& includes, const Strings& arguments);

}  // namespace rdmaflags::tool
