// Shows the calls that have a typed form.
#pragma once

#include <string>
#include <string_view>

#include "model/model.hpp"

namespace rdmaflags::tool {

/// All about the typed call with this C or C++ name, in any letter case. Empty if there is none.
std::string describe_call(const Model& model, std::string_view name);

}  // namespace rdmaflags::tool
