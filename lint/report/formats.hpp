// Findings as text, JSON or SARIF. A path below the working folder is written relative to it.
#pragma once

#include <string>

#include "report/finding.hpp"

namespace rdmaflags::tool::lint {

std::string shown_path(const std::string& path);

/// Only the findings, as a compiler writes warnings.
std::string as_text(const Results& results);
std::string as_json(const Results& results);
std::string as_sarif(const Results& results);

}  // namespace rdmaflags::tool::lint
