// For tests that write files and run programs.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

namespace testing {

namespace fs = std::filesystem;

fs::path source_dir();
fs::path build_dir();

/// The prefix of a release that scripts/install-releases has put below $RDMAFLAGS_RELEASES, such as
/// "ucx-1.22.0". If it is not there, the test is marked as skipped, and should return.
std::optional<fs::path> release_or_skip(const std::string& name);

std::string read_file(const fs::path& path);
/// For the shell.
std::string quote(const std::string& text);
/// The compiler options that find the portable tree and the core.
std::string include_options();

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

/// A temporary folder. Paths are relative to it, and commands run in it.
class Sandbox {
public:
    Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox();

    [[nodiscard]] const fs::path& path() const { return path_; }
    /// Makes the folders too.
    void write(const fs::path& file, const std::string& text) const;
    [[nodiscard]] std::string read(const fs::path& file) const;
    /// Replaces the first `from` in the file. Fails the test if there is none.
    void replace(const fs::path& file, const std::string& from, const std::string& to) const;
    /// The text of every file below the folder.
    [[nodiscard]] std::map<std::string, std::string> snapshot(const fs::path& folder) const;

    /// Runs it with bash. The programs of this build are first on PATH.
    [[nodiscard]] Outcome run(const std::string& command) const;
    /// The same, but it fails the test, and shows the output, unless the status is 0.
    Outcome must(const std::string& command) const;

private:
    fs::path root_;
    fs::path path_;
};

}  // namespace testing
