// Runs clang on one file. Only this folder sees clang.
#pragma once

#include <functional>

#include "checks/conclusion.hpp"

namespace rdmaflags::tool::lint {

/// `arguments` are for clang's driver, and name the file. If it has errors, this fails with the
/// first, and `use` is not called: clang drops what it can't read, and that may be the mask's bit.
void parse(const Strings& arguments, const Catalog& catalog, const Checks& checks,
           const std::function<void(const FileReport&)>& use);

/// As a shell or gcc splits a command line.
Strings split_command(std::string_view text);

}  // namespace rdmaflags::tool::lint
