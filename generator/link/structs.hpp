// Turns an API's structs into those of the model, with their masks and accessors.
#pragma once

#include <map>

#include "model/model.hpp"
#include "rules/rules.hpp"
#include "scan/declarations.hpp"

namespace rdmaflags::tool {

/// The width of each set's widest carrier, among those of its own API.
using CarrierWidths = std::map<SetRef, unsigned>;

void link_structs(const Declarations& declarations, const Rules& rules, Model& model,
                  CarrierWidths& widths);

}  // namespace rdmaflags::tool
