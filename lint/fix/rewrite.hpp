// Makes the edits of findings: in memory, as a patch, and in the files.
#pragma once

#include <map>
#include <optional>

#include "report/finding.hpp"
#include "source/texts.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace rdmaflags::tool::lint {

/// The whole text of some files, by their real paths.
using Overlay = std::map<std::string, std::string>;

/// Nothing if two of the fixes change the same text.
std::optional<Overlay> with_fixes(const std::vector<Finding*>& findings, Texts& texts);

/// Those that have a fix.
std::vector<Finding*> fixable(Results& results);

/// For `patch -p1`. Adds a message if that must be run above the working folder.
std::string as_patch(Results& results, Texts& texts);

/// Each file is replaced in one step, and keeps its owner, mode and attributes. Gives the cause for
/// each that is left as it was.
Strings write_fixes(Results& results, Texts& texts);

}  // namespace rdmaflags::tool::lint
