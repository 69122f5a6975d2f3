#include "support/sandbox.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "support/catch.hpp"

namespace testing {

fs::path source_dir() { return RDMAFLAGS_SOURCE_DIR; }

fs::path build_dir() { return RDMAFLAGS_BUILD_DIR; }

std::optional<fs::path> release_or_skip(const std::string& name) {
    const char* const folder = std::getenv("RDMAFLAGS_RELEASES");
    if (folder == nullptr || !fs::exists(fs::path(folder) / name)) {
        skip(name + " is not below $RDMAFLAGS_RELEASES; scripts/install-releases puts it there");
        return std::nullopt;
    }
    return fs::absolute(folder) / name;
}

std::string read_file(const fs::path& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) {
        FAIL("cannot read " << path);
    }
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

std::string quote(const std::string& text) {
    std::string quoted = "'";
    for (const char c : text) {
        quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
    }
    return quoted + "'";
}

std::string include_options() {
    return "-I" + quote(source_dir() / "generated") + " -I" +
           quote(source_dir() / "runtime/include");
}

Sandbox::Sandbox() {
    std::string pattern = fs::temp_directory_path() / "rdmaflags-test-XXXXXX";
    REQUIRE(::mkdtemp(pattern.data()) != nullptr);
    root_ = pattern;
    path_ = root_ / "work";
    fs::create_directory(path_);
}

Sandbox::~Sandbox() {
    std::error_code ignored;
    fs::remove_all(root_, ignored);
}

void Sandbox::write(const fs::path& file, const std::string& text) const {
    fs::create_directories((path_ / file).parent_path());
    std::ofstream stream(path_ / file, std::ios::binary);
    if (!(stream << text << std::flush)) {
        FAIL("cannot write " << file);
    }
}

std::string Sandbox::read(const fs::path& file) const { return read_file(path_ / file); }

void Sandbox::replace(const fs::path& file, const std::string& from, const std::string& to) const {
    std::string text = read(file);
    const std::size_t at = text.find(from);
    if (at == std::string::npos) {
        FAIL(file << " lacks " << from);
    }
    write(file, text.replace(at, from.size(), to));
}

std::map<std::string, std::string> Sandbox::snapshot(const fs::path& folder) const {
    std::map<std::string, std::string> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path_ / folder)) {
        if (entry.is_regular_file()) {
            files[entry.path().lexically_relative(path_ / folder)] = read_file(entry.path());
        }
    }
    return files;
}

Outcome Sandbox::run(const std::string& command) const {
    const std::string line = "cd " + quote(path_) + " && PATH=" + quote(build_dir() / "bin") +
                             ":\"$PATH\" bash -c " + quote(command) +
                             " </dev/null >../stdout 2>../stderr";
    const int status = std::system(line.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_file(root_ / "stdout"),
            read_file(root_ / "stderr")};
}

Outcome Sandbox::must(const std::string& command) const {
    Outcome outcome = run(command);
    INFO("$ " << command << '\n' << outcome.out << outcome.err);
    REQUIRE(outcome.status == 0);
    return outcome;
}

}  // namespace testing
