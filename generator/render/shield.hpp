// Keeps a program's macros and warning options out of a generated header. X11 makes a macro of
// `None`, and any header may do so with any word.
#pragma once

#include <string>
#include <string_view>
#include <unordered_set>

namespace rdmaflags::tool {

/// Makes `header` include `path`, which is relative to it, after its last #include, and again at
/// its end. Gives the text of that file, which the first time puts aside each macro named like a
/// word in between, and the second time brings them back. Empty if there is no such word.
///
/// A word is left alone if it is in `c_names`, or in a directive such as #ifdef.
std::string shield(std::string& header, const std::string& path,
                   const std::unordered_set<std::string_view>& c_names);

}  // namespace rdmaflags::tool
