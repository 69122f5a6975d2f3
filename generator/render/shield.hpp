// Keeps a program's macros and warning options out of a generated header. X11 makes a macro of
// `None`, and any header may do so with any word.
#pragma once

#include <string>
#include <string_view>
#include <unordered_set>

#include "render/tree.hpp"

namespace rdmaflags::tool {

/// Makes `header`, which is NAME.hpp, include a shield after its last #include, and again at its
/// end. The first time, that puts aside each macro named like a word in between, and the second
/// time it brings them back. Gives the shield's files, relative to the header. None if there is no
/// such word.
///
/// A word is left alone if it is in `c_names`, or in a directive such as #ifdef.
Tree shield(std::string& header, const std::string& name,
            const std::unordered_set<std::string_view>& c_names);

}  // namespace rdmaflags::tool
