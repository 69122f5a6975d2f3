#pragma once

#include <string>

#include "rules/rules.hpp"
#include "scan/declarations.hpp"

namespace rdmaflags::tool {

/// The version of the installed API, or "unknown". `include_folder` is where its headers are.
/// Adds a file that it reads to the scan's dependencies.
std::string find_release(const ReleaseRule& rule, const fs::path& include_folder,
                         const Strings& clang_arguments, Scan& scan);

}  // namespace rdmaflags::tool
