// Decides which entries of a build to parse, and accounts for every entry and every path.
#pragma once

#include "run/build.hpp"

namespace rdmaflags::tool::lint {

struct Request {
    /// Files and folders. Empty for the whole build.
    Strings paths;
    Globs excluded;
    /// Its name, for messages.
    std::string database;
    /// What is already known not to be judged.
    std::vector<Unjudged> unjudged;
};

Results judge(Build& build, const Request& request);

}  // namespace rdmaflags::tool::lint
