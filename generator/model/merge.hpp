#pragma once

#include <string>
#include <vector>

#include "model/model.hpp"

namespace rdmaflags::tool {

struct Input {
    /// The prefix or the file that it came from, for messages.
    std::string origin;
    Model model;
};

/// The union of the inputs, in which each item lists the releases that have it. Where they differ
/// harmlessly, the newest release is followed. Where they differ in a value, it fails.
Model merge(std::vector<Input> inputs);

}  // namespace rdmaflags::tool
