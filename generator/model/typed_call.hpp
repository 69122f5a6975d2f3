// What follows from the model for a call's typed form.
#pragma once

#include <string>

#include "model/model.hpp"

namespace rdmaflags::tool {

/// The struct as the call's own builder shows it: with the accessors that the call reads, and each
/// with only the sets that it takes. The one arm of a union that is left has the union's name.
Struct own_builder(const Struct& c_struct, const Parameter& parameter);

}  // namespace rdmaflags::tool
