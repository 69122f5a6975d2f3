// What `rdmaflags lint` does, once its command line is read.
#pragma once

#include "cli/commands.hpp"
#include "run/workers.hpp"

namespace rdmaflags::tool::lint {

struct LintOptions {
    std::string build;
    Strings paths;
    Strings checks;
    Strings excluded;
    std::string baseline;
    std::string new_baseline;
    bool allows_unjudged = false;
    bool fix = false;
    bool diff = false;
    std::string format = "text";
    std::string model;
    Strings rules;
    Limits limits{1, 120};
    Strings compiler_arguments;
};

Status run_lint(const LintOptions& options);

}  // namespace rdmaflags::tool::lint
