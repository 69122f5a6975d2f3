// cmake --install, the packages, and the presets.
#include "cmake/project.hpp"

using namespace testing;

namespace {

void check_unpacked(const Project& project, const std::string& prefix) {
    project.check_main_job(prefix);
    CHECK_THAT(project.must(project.at(prefix + "/bin/rdmaflags-probe")).out, has("self"));
    project.configure("-G Ninja -DCMAKE_PREFIX_PATH=" + project.at(prefix));
    project.build("app");
    CHECK(project.output_of("app") == flags_output);
}

}  // namespace

TEST_CASE("An install has the programs and every header and names no folder of the build") {
    const Project project("find_package");
    project.install();
    const bool has_lint = fs::exists(build_dir() / "bin/rdmaflags-lint");
    CHECK(project.must("ls 'my install/bin'").out ==
          std::string("rdmaflags\n") + (has_lint ? "rdmaflags-lint\n" : "") + "rdmaflags-probe\n");
    auto headers = project.snapshot(source_dir() / "generated/rdmaflags");
    headers.merge(project.snapshot(source_dir() / "runtime/include/rdmaflags"));
    CHECK((project.snapshot("my install/include/rdmaflags") == headers));
    CHECK(project
              .run("grep -rIlF -e 'first place' -e " + quote(source_dir() / "") + " -e " +
                   quote(build_dir() / "") + " 'my install'")
              .status == 1);
}

TEST_CASE("The tarball runs the main job") {
    const Project project("find_package");
    project.pack("TGZ");
    project.must("mkdir unpacked && tar -xf packages/*.tar.gz -C unpacked --strip-components 1");
    check_unpacked(project, "unpacked");
}

TEST_CASE("The Debian package runs the main job and depends on what that loads") {
    if (!fs::exists("/etc/debian_version")) {
        skip("this is not Debian");
        return;
    }
    const Project project("find_package");
    project.pack("DEB");
    project.must("dpkg -x packages/*.deb unpacked");
    check_unpacked(project, "unpacked/usr");

    const std::string depends =
        ' ' + project.must("dpkg -f packages/*.deb Depends | tr ',\\n' '  '").out;
    const auto owner_of = [&](const std::string& file) {
        const std::string line = project.must("dpkg -S \"$(realpath " + file + ")\"").out;
        return ' ' + line.substr(0, line.find(':')) + ' ';
    };
    project.must(
        "LD_DEBUG=libs unpacked/usr/bin/rdmaflags generate -o out --depfile inputs 2>loaded");
    CHECK_THAT(depends, has(owner_of("$(grep -om1 '/[^ ]*/libclang[^ ]*' <(grep init: loaded))")));
    CHECK_THAT(depends, has(owner_of("$(grep -om1 '/[^ ]*/stddef.h' inputs)")));
    CHECK_THAT(depends, has(owner_of("/usr/include/stdint.h")));
    CHECK_THAT(depends, has(" python3 ") && has(" python3-jinja2 ") && has(" libstdc++6 ") &&
                            has(" libucx0 ") && has(" libibverbs1 "));
}

TEST_CASE("The headers preset installs without libclang or Python") {
    const Project project("find_package");
    project.copy_checkout("checkout");
    project.must(R"(set -e; cd checkout
cmake --preset headers
cmake --install build-headers --prefix "$PWD/../my install"
)");
    CHECK_THAT(project.read("checkout/build-headers/CMakeCache.txt"),
               !has("Libclang") && !has("Jinja2_") && !has("Catch2"));
    project.must("rm -r checkout");
    project.configure();
    project.build("app");
    CHECK(project.output_of("app") == flags_output);
    CHECK_THAT(project.configure_error("-DNEEDED=generator"), has("no rdmaflags::generator"));
}
