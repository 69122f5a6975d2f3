// Paths as users write and read them.
#pragma once

#include "support/files.hpp"
#include "support/text.hpp"

namespace rdmaflags::tool::lint {

/// Absolute, and without links as far as it exists.
fs::path real_path(const fs::path& path);
/// A path below the working folder is written relative to it.
std::string shown_path(const std::string& path);
/// Whether it is that path, or is below it. Both are real paths.
bool is_within(std::string_view file, std::string_view folder);
/// By its extension, whether it is a source of C, C++, CUDA or HIP.
bool is_source(const fs::path& file);
bool is_header(const fs::path& file);

/// Patterns as .gitignore has them. `*` stays within a name, `**` stands for any folders, a folder
/// stands for all that is in it, and a pattern without a slash matches at any depth.
class Globs {
public:
    /// The pattern starts at `base`, unless it is absolute.
    void add(std::string_view pattern, const fs::path& base);
    /// `file` is a real path.
    [[nodiscard]] bool match(const std::string& file) const;

private:
    struct Glob {
        std::string base;
        Strings parts;
    };

    std::vector<Glob> globs_;
};

}  // namespace rdmaflags::tool::lint
