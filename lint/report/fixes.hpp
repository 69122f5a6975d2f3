#pragma once

#include "report/finding.hpp"
#include "support/text.hpp"

namespace rdmaflags::tool::lint {

struct Fixed {
    std::size_t findings = 0;
    /// For each file that was left as it was, the cause.
    Strings failures;
};

/// Each file is replaced in one step, and keeps its permissions.
Fixed apply_fixes(const std::vector<Finding>& findings);

}  // namespace rdmaflags::tool::lint
