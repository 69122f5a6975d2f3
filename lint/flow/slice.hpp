// Finishes a function that has just been lowered.
#pragma once

#include "flow/program.hpp"

namespace rdmaflags::tool::lint {

/// Marks the calls that are needed, and drops the steps and results that no check could ask about.
void slice(Function& function);

}  // namespace rdmaflags::tool::lint
