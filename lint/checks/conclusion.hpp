// Joins what the files of a build say, each of which was read in a process of its own.
#pragma once

#include "checks/checks.hpp"
#include "flow/program.hpp"
#include "report/finding.hpp"

namespace rdmaflags::tool::lint {

struct FileReport {
    /// Only these can get a fix, since that needs clang's tree.
    std::vector<Finding> findings;
    /// Code that was given up on, at some limit.
    std::vector<Unjudged> unjudged;
    /// Any bytes, for `conclude`.
    std::string facts;
    /// For a file that the user did not ask about, and that was read for a name that is wanted.
    bool is_context = false;
};

struct Conclusion {
    /// Those of the reports that still stand, and those that cross files. They may repeat.
    std::vector<Finding> findings;
    std::vector<Unjudged> unjudged;
    /// Outside the reports that are only context.
    std::size_t calls = 0;
    std::size_t followed = 0;
    /// Identifiers. The other files that mention one are read too, and `conclude` is called again.
    Strings wanted;
    /// The same, but only the files that may define a function of that name are needed.
    Strings wanted_definitions;
};

/// What can be said of a translation unit without the others.
FileReport report_on(const Program& program, const Catalog& catalog, const Checks& checks);

Conclusion conclude(const std::vector<FileReport>& reports, const Catalog& catalog,
                    const Checks& checks);

}  // namespace rdmaflags::tool::lint
