// Several APIs are parsed together, which is quick. This gives each what it would have had alone.
#pragma once

#include <string>

#include "rules/rules.hpp"
#include "scan/declarations.hpp"

namespace rdmaflags::tool {

/// Whether the file is a listed header, or is below the folder that one starts with.
bool is_among_headers_of(const Rules& api, const std::string& path);

/// Whether its name is that of a header of libc, the kernel or the compiler.
bool has_system_name(const fs::path& header);

/// The API's part of the declarations, without its release. `folder` is where its headers were
/// found, such as /usr/include.
FoundApi part_of(const Declarations& all, const Rules& api, const std::string& folder,
                 const RuleBook& book);

}  // namespace rdmaflags::tool
