// What `list` says about a builder.
#pragma once

#include <string>
#include <string_view>

#include "model/index.hpp"

namespace rdmaflags::tool {

/// By its C++ name or its struct's C name. That may also be a struct that only `view` and `edit`
/// serve, or a call's own builder. Empty if there is none.
std::string describe_builder(const Index& index, std::string_view name);

}  // namespace rdmaflags::tool
