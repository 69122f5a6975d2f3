// For tests that build a program against each supported release.
#pragma once

#include <optional>
#include <string>

#include "core/compilers.hpp"
#include "model/model_file.hpp"

namespace testing {

namespace tool = rdmaflags::tool;

inline const tool::Model& portable_model() {
    static const tool::Model model = tool::read_model(source_dir() / "generated/model.json");
    return model;
}

/// Nothing, if it is not installed. The test is then skipped, and should return.
inline std::optional<fs::path> prefix_of(const tool::Api& api, const std::string& release) {
    const std::string name = tool::lower_case(api.package) + '-' + release;
    // conda-forge lacks the one that Debian 12 has.
    return name == "rdma-core-44.0" ? "/usr" : release_or_skip(name);
}

/// A file of tests/calls/programs, for the shell.
inline std::string calls_program(const std::string& name) {
    return quote(source_dir() / "tests/calls/programs" / name);
}

}  // namespace testing
