// A user's project, outside the source tree. Every path in it has a space.
#pragma once

#include <string>

#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace testing {

/// What src/flags.cpp and src/ucp.cpp print.
inline const std::string flags_output = "LocalWrite | RemoteWrite\n";
inline const std::string ucp_output = "made a context\n";

/// A sandbox with a copy of projects/NAME in "my app", which is built in "my build".
class Project : public Sandbox {
public:
    explicit Project(const std::string& name);

    /// Adds the files of another project, but for its CMakeLists.txt.
    void add_files_of(const std::string& name) const;
    /// Installs this build, and then moves it to "my install".
    void install() const;
    /// Makes a package of this build, such as a TGZ, in "packages".
    void pack(const std::string& kind) const;
    /// Copies what a user's build needs of the source tree, with any uncommitted changes.
    void copy_checkout(const std::string& folder) const;
    /// Makes a git repository of that, and gives the option by which the project fetches it.
    [[nodiscard]] std::string publish_checkout() const;

    /// For configure() and build().
    void use_cmake(const fs::path& program) { cmake_ = quote(program); }
    /// Settings for the shell, such as CPATH=x, for configure(), build() and output_of().
    void use_environment(const std::string& settings) { environment_ = settings + ' '; }
    /// An absolute path, quoted for the shell.
    [[nodiscard]] std::string at(const std::string& relative) const;
    /// The command that configures the project, with "my install" among its prefixes.
    [[nodiscard]] std::string configure_command(const std::string& options) const;
    /// Fails the test on a warning too.
    void configure(const std::string& options = "-G Ninja") const;
    /// Gives the error of a configuration that must fail, on one line.
    [[nodiscard]] std::string configure_error(const std::string& options) const;
    /// Gives all that the build printed.
    std::string build(const std::string& targets = "all") const;
    [[nodiscard]] std::string output_of(const std::string& program) const;

    /// Edits a file and keeps its modification time, as if a package manager had replaced it.
    void upgrade(const std::string& file, const std::string& from, const std::string& to) const;
    /// Builds, and checks that nothing is generated, compiled or linked.
    void check_up_to_date() const;
    /// Generates from the installed C headers with that prefix's program, and runs the result.
    void check_main_job(const std::string& prefix) const;

private:
    /// The copy leaves the build's own manifest alone, which may be root's record of an install.
    [[nodiscard]] std::string copy_install_script() const;

    std::string cmake_ = "cmake";
    std::string environment_;
};

}  // namespace testing
