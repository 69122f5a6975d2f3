// A project's .rdmaflags.toml.
#pragma once

#include <map>

#include "run/translate.hpp"

namespace rdmaflags::tool::lint {

struct Settings {
    /// Empty if there is no such file.
    std::string file;
    Strings checks;
    Globs excluded;
    fs::path baseline;
    Adjustments adjustments;
    /// The call that each one stands for.
    std::map<std::string, std::string> wrappers;
};

/// Those of the nearest file at or above the working folder.
Settings find_settings();

}  // namespace rdmaflags::tool::lint
