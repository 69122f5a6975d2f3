// The files to judge, each with the options that clang needs to read it.
#pragma once

#include <string>
#include <vector>

#include "support/files.hpp"
#include "support/text.hpp"

namespace rdmaflags::tool::lint {

struct Command {
    /// Both are absolute.
    fs::path directory;
    fs::path file;
    /// As the build gives them, with the compiler first.
    Strings words;
};

/// Those of a compile_commands.json, or of the one in a folder, that compile C, C++ or CUDA. With
/// `paths`, only those of these files and folders.
std::vector<Command> commands_of_build(const fs::path& build, const Strings& paths);
/// For files, and the sources below folders.
std::vector<Command> commands_of_paths(const Strings& paths);

}  // namespace rdmaflags::tool::lint
