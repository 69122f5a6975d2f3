// A name that a rules file gives wins over one that a later rdmaflags makes up, which then ends in
// an underscore. Otherwise each new builder or setter would break some user's file.
#pragma once

#include "model/model.hpp"
#include "rules/rules.hpp"

namespace rdmaflags::tool {

/// For the builders without a mask, and the setters that actions and unions bring.
void yield_struct_names(const Rules& rules, Model& model);
/// For typed calls, and their own builders.
void yield_call_names(const Rules& rules, Model& model);

}  // namespace rdmaflags::tool
