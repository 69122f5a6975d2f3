#include "cmake/project.hpp"

namespace testing {
namespace {

std::string project_folder(const std::string& name) {
    return quote(source_dir() / "tests/cmake/projects" / name);
}

}  // namespace

Project::Project(const std::string& name) {
    must("cp -r " + project_folder(name) + " 'my app' && cp -r " + project_folder("src") + ' ' +
         project_folder("tools") + " 'my app'");
}

void Project::add_files_of(const std::string& name) const {
    must("tar -C " + project_folder(name) + " --exclude CMakeLists.txt -c . | tar -C 'my app' -x");
}

std::string Project::copy_install_script() const {
    const std::string script = "install script/cmake_install.cmake";
    write(script, read_file(build_dir() / "cmake_install.cmake"));
    replace(script, build_dir() / "${CMAKE_INSTALL_MANIFEST}", path() / "manifest.txt");
    return at("install script");
}

void Project::install() const {
    must("cmake --install " + copy_install_script() + " --prefix " + at("first place") +
         " && mv 'first place' 'my install'");
}

void Project::pack(const std::string& kind) const {
    // With Makefiles as the generator, cpack would first run the build.
    must("cpack --config " + quote(build_dir() / "CPackConfig.cmake") + " -G " + kind + " -B " +
         at("packages") + " -D CPACK_CMAKE_GENERATOR=Ninja -D CPACK_INSTALL_CMAKE_PROJECTS=" +
         copy_install_script() + "';rdmaflags;ALL;/'");
}

void Project::copy_checkout(const std::string& folder) const {
    must("mkdir -p " + quote(folder) + " && cd " + quote(source_dir()) +
         " && cp -r CMakeLists.txt CMakePresets.json cmake generated generator runtime templates " +
         at(folder));
}

std::string Project::publish_checkout() const {
    copy_checkout("my repository");
    must(
        "export GIT_CONFIG_GLOBAL=/dev/null && cd 'my repository' && git init -q -b main && "
        "git add . && git -c user.name=test -c user.email= commit -q -m Snapshot");
    return " -DRDMAFLAGS_URL=file://" + at("my repository");
}

std::string Project::at(const std::string& relative) const { return quote(path() / relative); }

std::string Project::configure_command(const std::string& options) const {
    return environment_ + "CMAKE_PREFIX_PATH=" + at("my install") + ' ' + cmake_ +
           " -S 'my app' -B 'my build' " + options;
}

void Project::configure(const std::string& options) const {
    CHECK_THAT(must(configure_command("--no-warn-unused-cli " + options)).err, !has("Warning"));
}

std::string Project::configure_error(const std::string& options) const {
    const Outcome outcome =
        run("set -o pipefail; " + configure_command(options) + " 2>&1 | tr -s ' \\n' ' '");
    CHECK(outcome.status != 0);
    return outcome.out;
}

std::string Project::build(const std::string& targets) const {
    return must(environment_ + cmake_ + " --build 'my build' --parallel 2 --target " + targets +
                " 2>&1")
        .out;
}

std::string Project::output_of(const std::string& program) const {
    return must(environment_ + "UCX_LOG_LEVEL=error " + at("my build/" + program)).out;
}

void Project::upgrade(const std::string& file, const std::string& from,
                      const std::string& to) const {
    const auto time = fs::last_write_time(path() / file);
    replace(file, from, to);
    fs::last_write_time(path() / file, time);
}

void Project::check_up_to_date() const {
    CHECK_THAT(build(), !has("Generating") && !has("Building") && !has("Linking"));
}

void Project::check_main_job(const std::string& prefix) const {
    must(at(prefix + "/bin/rdmaflags") + " generate -o fresh --with-core");
    must("c++ -std=c++17 -Ifresh 'my app/src/uct.cpp' -o open_self -luct -lucs");
    CHECK_THAT(must("./open_self").out, has("opened self"));
}

}  // namespace testing
