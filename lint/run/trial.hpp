// Holds each fix against the whole build, before it is offered or made.
#pragma once

#include "run/build.hpp"

namespace rdmaflags::tool::lint {

/// Withdraws a fix unless each entry that was parsed, and read its file, came to the same one,
/// and no other code depends on the fault.
void withdraw_disputed(Build& build, Results& results);

/// Parses every entry that may read a file that has fixes, as it is and as it would be. Withdraws a
/// fix that leaves an error, leaves its finding, or brings another.
void try_fixes(Build& build, Results& results, Texts& texts);

}  // namespace rdmaflags::tool::lint
