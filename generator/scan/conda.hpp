#pragma once

#include "support/text.hpp"

namespace rdmaflags::tool {

/// What to add to clang's arguments, so that it finds the headers of a conda environment as that
/// environment's compiler does. Nothing outside one, or if the arguments choose another system.
Strings conda_arguments(const Strings& arguments);

}  // namespace rdmaflags::tool
