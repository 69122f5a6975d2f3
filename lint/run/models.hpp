// The model that the checks read.
#pragma once

#include "model/model.hpp"

namespace rdmaflags::tool::lint {

/// The file, or the built-in model if it is empty. The APIs of `rules` are scanned, with these
/// arguments for clang, and take the place of any that have the same names.
Model load_model(const std::string& file, const Strings& rules, const Strings& clang_arguments);

}  // namespace rdmaflags::tool::lint
