#pragma once

#include "model/model.hpp"

namespace rdmaflags::tool {

/// Someone who takes a set or a member out of a model's file shouldn't have to hunt for all that
/// refers to it. This moves each struct and accessor that does to `unlinked`, where it is reported.
void unlink_dangling(Model& model);

}  // namespace rdmaflags::tool
