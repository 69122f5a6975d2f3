#pragma once

#include "model/model.hpp"
#include "render/jinja.hpp"
#include "render/tree.hpp"

namespace rdmaflags::tool {

/// The headers of each API in the model.
Tree render(const Model& model, Jinja&& jinja);

/// Adds the hand-written headers, with the runtime of only those APIs that the model has.
void add_core(const Model& model, Tree& tree);

}  // namespace rdmaflags::tool
