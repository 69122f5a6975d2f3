// For tests that judge what a compiler says or makes.
#pragma once

#include <string>

#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace testing {

inline const std::string strict = " -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror ";

/// The start of a command that compiles against the portable tree, with messages in plain English.
inline std::string compile(const std::string& compiler, const std::string& standard = "c++17") {
    return "LC_ALL=C " + compiler + " -std=" + standard + ' ' + include_options() + ' ';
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
