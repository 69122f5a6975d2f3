#pragma once

#include <string>
#include <vector>

#include "diff/diff.hpp"

namespace rdmaflags::tool {

struct Report {
    /// What was compared, with its releases.
    std::string old_name;
    std::string new_name;
    /// APIs that only one side has.
    Strings not_compared;
    std::vector<Change> changes;
};

std::string as_text(const Report& report);
std::string as_markdown(const Report& report);
std::string as_json(const Report& report);

}  // namespace rdmaflags::tool
