#include "scan/conda.hpp"

#include <cstdlib>

#include "support/files.hpp"

namespace rdmaflags::tool {
namespace {

/// Empty if the program is in none.
fs::path environment_of(const fs::path& program) {
    const fs::path prefix = program.parent_path().parent_path();
    std::error_code missing;
    return program.is_absolute() && fs::exists(prefix / "conda-meta", missing) ? prefix : "";
}

/// Empty if there is none.
fs::path find_c_compiler() {
    const char* const chosen = std::getenv("CC");
    const char* const path = std::getenv("PATH");
    for (const std::string& folder : split(path == nullptr ? "" : path, ':')) {
        std::error_code missing;
        const fs::path name = chosen == nullptr || *chosen == '\0' ? "cc" : chosen;
        if (fs::path file = fs::canonical(folder / name, missing); !missing) {
            return file;
        }
    }
    return {};
}

bool chooses_a_system(const std::string& argument) {
    return any_of(
        Strings{"-nostdinc", "-nostdlibinc", "--sysroot", "-isysroot", "-target", "--target"},
        [&](const std::string& option) { return starts_with(argument, option); });
}

}  // namespace

Strings conda_arguments(const Strings& arguments) {
    if (any_of(arguments, chooses_a_system)) {
        return {};
    }
    std::error_code missing;
    const fs::path compiler = find_c_compiler();
    if (const fs::path prefix = environment_of(compiler); !prefix.empty()) {
        // The compiler's real name is such as x86_64-conda-linux-gnu-gcc.
        const std::string name = compiler.filename();
        const fs::path sysroot = prefix / name.substr(0, name.rfind('-')) / "sysroot";
        Strings added = {"-isystem" + (prefix / "include").string()};
        if (fs::exists(sysroot, missing)) {
            added.push_back("--sysroot=" + sysroot.string());
        }
        return added;
    }
    // With the system's compiler, our own environment's UCX serves if the system has none.
    const fs::path ours = environment_of(fs::read_symlink("/proc/self/exe", missing));
    return ours.empty() ? Strings{} : Strings{"-idirafter" + (ours / "include").string()};
}

}  // namespace rdmaflags::tool
