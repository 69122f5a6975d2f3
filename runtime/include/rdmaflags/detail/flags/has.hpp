// The core of every generated <rdmaflags/API/has.hpp>.
#pragma once

/// 1 or 0. An #if takes an unknown word for 0, but refuses it with parentheses after it.
#define RDMAFLAGS_HAS(NAME) (RDMAFLAGS_DETAIL_HAS_##NAME())  // Is it misspelt, or of another API?

/// No expression, in an #if or outside one, so the compiler shows the text in its error.
#define RDMAFLAGS_DETAIL_UNKNOWN \
    "this tree can't tell whether the installed release has it; run rdmaflags generate"()
