// The model as JSON.
#pragma once

#include <string>
#include <string_view>

#include "model/model.hpp"
#include "support/files.hpp"

namespace rdmaflags::tool {

inline constexpr int model_format = 3;
inline constexpr std::size_t model_size_limit = 64 * mebibyte;

/// Gives a sorted, valid model. `file` is for messages.
Model parse_model(std::string_view text, const std::string& file);
Model read_model(const fs::path& path);
/// The model of the portable tree.
Model built_in_model();

/// One line for each member, so that the file is short and its history is easy to read.
std::string format_model(const Model& model);

}  // namespace rdmaflags::tool
