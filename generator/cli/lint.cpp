#include "cli/lint.hpp"

#include <unistd.h>

#include <cerrno>

#include "support/failure.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

namespace rdmaflags::tool {

void run_lint(Strings arguments) {
    const std::string name = "rdmaflags-lint";
    std::error_code error;
    const fs::path beside = fs::read_symlink("/proc/self/exe", error).replace_filename(name);
    arguments.insert(arguments.begin(), fs::exists(beside, error) ? beside.string() : name);
    ::execvp(arguments[0].c_str(), argv_of(arguments).data());
    if (errno != ENOENT) {
        fail("{}: cannot run: {}", arguments[0], last_error());
    }
    fail(
        "lint needs the program {}, which is built only where clang 19's development files are "
        "found. On Debian, install clang-19 libclang-19-dev libclang-cpp19-dev llvm-19-dev and "
        "build rdmaflags again, or run scripts/try-lint",
        name);
}

}  // namespace rdmaflags::tool
