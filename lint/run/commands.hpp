// The files to judge, each with the command that compiles it.
#pragma once

#include <set>

#include "report/finding.hpp"
#include "source/paths.hpp"

namespace rdmaflags::tool::lint {

struct Command {
    /// Both are absolute.
    fs::path directory;
    fs::path file;
    /// As the build gives them, with the compiler first.
    Strings words;
};

/// `build` is a compile_commands.json, or a folder that has one.
fs::path database_of(const fs::path& build);
std::vector<Command> commands_of_build(const fs::path& build);

/// A folder that can't be read goes into `unjudged`, unless it is excluded.
void add_sources_below(const fs::path& folder, const Globs& excluded, std::set<fs::path>& sources,
                       std::vector<Unjudged>& unjudged);
/// For files, and the sources below folders.
std::vector<Command> commands_of_paths(const Strings& paths, const Globs& excluded,
                                       std::vector<Unjudged>& unjudged);

}  // namespace rdmaflags::tool::lint
