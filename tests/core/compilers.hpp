// For tests that judge what a compiler says or makes.
#pragma once

#include <set>
#include <string>

#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace testing {

inline const std::string strict = " -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror ";

/// The start of a command that compiles against the portable tree, with messages in plain English.
inline std::string compile(const std::string& compiler, const std::string& standard = "c++17") {
    return "LC_ALL=C " + compiler + " -std=" + standard + ' ' + include_options() + ' ';
}

/// The options that find a tree which a test has generated, and the core.
inline std::string with_tree(const std::string& folder) {
    return " -I" + folder + " -I" + quote(source_dir() / "runtime/include") + ' ';
}

/// The option that puts a release's C headers before the system's.
inline std::string with_release(const fs::path& prefix) {
    return " -isystem " + quote(prefix / "include") + ' ';
}

/// What a user may include from a tree, below rdmaflags/. The formatters need more than C++17.
inline std::set<std::string> public_headers(const fs::path& tree) {
    std::set<std::string> headers;
    for (const auto& entry : fs::recursive_directory_iterator(tree / "rdmaflags")) {
        const std::string path = entry.path().lexically_relative(tree / "rdmaflags");
        if (entry.is_regular_file() && path.find("detail/") == std::string::npos) {
            headers.insert(path);
        }
    }
    headers.erase("fmt.hpp");
    headers.erase("std_format.hpp");
    return headers;
}

/// Those of the portable tree and the core. Each runtime.hpp stands for the parts beside it.
inline std::set<std::string> public_headers() {
    std::set<std::string> headers = public_headers(source_dir() / "generated");
    for (const fs::path header : public_headers(source_dir() / "runtime/include")) {
        if (!header.has_parent_path() || header.filename() == "runtime.hpp") {
            headers.insert(header);
        }
    }
    return headers;
}

inline std::string includes_of(const std::set<std::string>& headers) {
    std::string lines;
    for (const std::string& header : headers) {
        lines += "#include <rdmaflags/" + header + ">\n";
    }
    return lines;
}

/// A file of tests/core/programs, for the shell.
inline std::string program(const std::string& name) {
    return quote(source_dir() / "tests/core/programs" / name);
}

inline std::size_t occurrences(const std::string& text, const std::string& part) {
    std::size_t count = 0;
    for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) {
        ++count;
    }
    return count;
}

}  // namespace testing

/// Runs the rest of the test case once for each compiler.
#define EACH_COMPILER(name)                                                 \
    const std::string name = GENERATE(as<std::string>(), "g++", "clang++"); \
    INFO(name)
