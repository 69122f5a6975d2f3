// Runs lint on source text that says what should be found in it.
#pragma once

#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace testing {

/// A line that ends in "// warns: TEXT" must get one warning, of this check and with that text in
/// it. No other line may get a warning, of this check or of a default one. The source needs no
/// #include. It is read both as C and as C++, unless `files` says otherwise.
void check_marks(const std::string& check, const std::string& source,
                 const std::string& files = "case.c case.cpp");

}  // namespace testing
