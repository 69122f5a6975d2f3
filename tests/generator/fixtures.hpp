// What the generator's tests share.
#pragma once

#include <string>

#include "model/model_file.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace testing {

namespace tool = rdmaflags::tool;

inline const fs::path cases = source_dir() / "tests/generator/cases";

/// A sandbox with demo.toml, the rules of a made-up API whose header is PREFIX/include/demo.h.
class Demo : public Sandbox {
public:
    explicit Demo(const std::string& header = simple_header);

    static constexpr const char* simple_header =
        "enum demo_open_flags {\n"
        "    DEMO_OPEN_READ = 1 << 0,  /* For reading. */\n"
        "    DEMO_OPEN_WRITE = 1 << 1\n"
        "};\n";
    /// The options that read the header in the prefix "demo".
    static inline const std::string input = " --prefix demo --rules demo.toml";
};

/// Copies the installed headers of UCX and verbs to PREFIX/include, where a test may edit them.
void copy_installed_headers(const Sandbox& box, const std::string& prefix);

tool::Model scan(const Sandbox& box, const std::string& options = "");
/// Fails the test if no set has the member.
const tool::Set& set_holding(const tool::Model& model, const std::string& c_name);
const tool::Member& member_named(const tool::Model& model, const std::string& c_name);

/// A command that compiles and fails on a warning. The caller adds the files and include folders.
std::string strict_compile(const std::string& compiler = "g++");
/// The option that finds the core, without the portable tree.
std::string core_option();

/// The command must exit 2, print each of the parts, and leave the folder "out" as it was.
void check_refused(const Sandbox& box, const std::string& command, const tool::Strings& parts);

}  // namespace testing
