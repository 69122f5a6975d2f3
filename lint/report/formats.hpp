// Findings as text, JSON or SARIF. A path below the working folder is written relative to it.
#pragma once

#include <string>

#include "report/finding.hpp"
#include "source/texts.hpp"

namespace rdmaflags::tool::lint {

/// To each finding that is fixed, adds a note that says so. To each whose proposal came to no fix,
/// adds one that says why, and what to write.
void note_fixes(Results& results);

/// Only the findings, as a compiler writes warnings.
std::string as_text(const Results& results);
/// The same with their lines of source, for a terminal.
std::string as_display(const Results& results, Texts& texts, bool in_colour);
std::string as_json(const Results& results);
std::string as_sarif(const Results& results, Texts& texts);
/// The line that ends a run.
std::string as_summary(const Results& results, bool counts_fixes);

}  // namespace rdmaflags::tool::lint
