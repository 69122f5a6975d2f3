#pragma once

#include "model/model.hpp"

namespace rdmaflags::tool {

/// Renames each set that goes by a name which `other` has as a former one, so that a model of
/// rdmaflags 1.0.0 can be merged or compared with a later one.
void take_new_names(Model& model, const Model& other);

}  // namespace rdmaflags::tool
