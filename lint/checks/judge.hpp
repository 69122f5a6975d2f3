// Runs the checks on each function of one translation unit.
#pragma once

#include "checks/checks.hpp"
#include "flow/units.hpp"
#include "report/finding.hpp"

namespace rdmaflags::tool::lint {

struct Judgement {
    std::vector<Finding> findings;
    std::vector<Unjudged> unjudged;
    Ties ties;
};

/// Gives only what is written in this unit. That depends on no unit of the build but those that
/// its ties name, so a file gets the same findings alone as among all the others.
Judgement judge(const Program& program, Units& others, const Catalog& catalog,
                const Checks& checks);

}  // namespace rdmaflags::tool::lint
