// Judges each file in a process of its own, so that one which crashes or hangs clang stops no
// other.
#pragma once

#include "checks/checks.hpp"
#include "report/finding.hpp"
#include "run/commands.hpp"

namespace rdmaflags::tool::lint {

struct Work {
    const Catalog& catalog;
    Checks checks;
    Strings more_arguments;
    unsigned jobs = 1;
    unsigned seconds_per_file = 0;
};

/// Shows its progress if standard error is a terminal.
Results judge_all(const std::vector<Command>& commands, const Work& work);

}  // namespace rdmaflags::tool::lint
