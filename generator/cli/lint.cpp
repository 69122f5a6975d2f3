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
        "lint needs the program {}, which is built only where the development files of clang 18 to "
        "22 are found. Run scripts/try-lint, which installs them and builds it",
        name);
}

}  // namespace rdmaflags::tool
