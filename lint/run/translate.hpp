// From a build's command to one for clang. What a compiler knows by itself is taken from its name
// and from the folders around it, since no program that a database names is ever run.
#pragma once

#include <optional>

#include "run/commands.hpp"
#include "run/options.hpp"
#include "source/includes.hpp"

namespace rdmaflags::tool::lint {

/// What the user changes in every command.
struct Adjustments {
    /// Patterns of words.
    Strings removed;
    Options added;
};

struct Translation {
    /// Without its folder.
    std::string compiler;
    /// False for Fortran, assembly and the like.
    bool is_c_family = false;
    Options options;
};

/// Without what is about another machine or toolchain. Nothing if they name none.
std::optional<Options> for_this_machine(Options options);

class Translator {
public:
    explicit Translator(Adjustments adjustments);

    Translation translate(const Command& command);
    /// In the order in which they are searched.
    [[nodiscard]] std::vector<Folder> folders_of(const Options& options,
                                                 const fs::path& directory) const;
    /// For a scan that is to find the headers that the commands find: their folders, the first
    /// one's macros, and the user's options.
    Strings scan_arguments(const std::vector<Command>& commands);

private:
    /// Its real path. Empty if it is not installed.
    const fs::path& locate(const fs::path& compiler, const fs::path& directory);
    const Options& toolchain_of(const fs::path& compiler, const fs::path& directory);

    Adjustments adjustments_;
    Strings default_folders_;
    std::map<fs::path, fs::path> locations_;
    std::map<std::pair<fs::path, fs::path>, Options> toolchains_;
};

}  // namespace rdmaflags::tool::lint
