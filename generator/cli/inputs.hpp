// Turns what the user named on the command line into one model.
#pragma once

#include <string>

#include "model/model.hpp"

namespace rdmaflags::tool {

struct InputOptions {
    Strings apis;
    Strings prefixes;
    Strings models;
    Strings rules;
    Strings clang_arguments;
    bool no_docs = false;
    bool on_portable_tree = false;
};

struct Loaded {
    Model model;
    /// The APIs that are as in the portable tree, for `on_portable_tree`.
    Strings portable_apis;
    /// Every file that was read.
    Strings dependencies;
    /// For the user: APIs that were not found, and rules without effect.
    Strings notes;
};

/// With neither prefixes nor models, it scans the headers that the compiler finds.
Loaded load(const InputOptions& options);

}  // namespace rdmaflags::tool
