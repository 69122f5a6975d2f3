// All that needs the generator built from source. That takes minutes, so it is one test.
#include <cstdlib>

#include "cmake/project.hpp"

using namespace testing;

namespace {

const std::string checkout = "my build/_deps/rdmaflags-src";
const std::string generator_build = "my build/_deps/rdmaflags-build/generator";
const std::string generated_header = "my build/flags/my_flags.rdmaflags/include/rdmaflags/ucp.hpp";

/// With it, only the first build compiles the generator.
std::string compiler_cache(const Project& project) {
    ::setenv("CCACHE_DIR", (project.path() / "cache").c_str(), 1);
    const std::string launcher = RDMAFLAGS_COMPILER_LAUNCHER;
    return " -DCMAKE_CXX_COMPILER_LAUNCHER=" + quote(launcher.empty() ? "ccache" : launcher);
}

void check_fetch_content(const Project& project, const std::string& options) {
    project.must("rm -rf 'my build'");
    project.configure("-DGENERATE=ON -DFETCHCONTENT_UPDATES_DISCONNECTED=ON " + options);
    project.build();
    CHECK(project.output_of("app") == flags_output);
    CHECK(project.output_of("ucp") == ucp_output);
    project.check_up_to_date();

    project.replace(checkout + "/templates/api.hpp.j2", "#pragma once", "#pragma once\n// Edited.");
    project.build();
    CHECK_THAT(project.read(generated_header), has("// Edited."));
    project.check_up_to_date();
}

void check_regenerate(const Project& project) {
    project.must("mkdir " + quote(checkout + "/docs") + " && cmake --build " +
                 quote(generator_build) + " --target regenerate");
    CHECK_THAT(project.read(checkout + "/generated/rdmaflags/ucp.hpp"), has("// Edited."));
    // This build compiles each folder as one file, which must not change what the code means.
    CHECK((project.must(project.at(generator_build + "/bin/rdmaflags") + " scan").out ==
           project.must("rdmaflags scan").out));
    CHECK_THAT(project.read(checkout + "/docs/reference.md"), has("IBV_ACCESS_LOCAL_WRITE"));
}

void check_libclang_19(const Project& project) {
    if (!fs::exists("/usr/lib/llvm-14/include/clang-c") ||
        !fs::exists("/usr/lib/llvm-19/include/clang-c")) {
        skip("this needs both libclang-14-dev and libclang-19-dev");
        return;
    }
    const std::string scan =
        "LD_DEBUG=libs " + project.at(generator_build + "/bin/rdmaflags") + " scan";
    const Outcome before = project.must(scan);
    CHECK_THAT(before.err, has("libclang-14"));

    project.configure("-DLibclang_ROOT=/usr/lib/llvm-19");
    CHECK_THAT(project.build(), has("rdmaflags_scan.dir") && !has("rdmaflags_stages.dir"));
    CHECK(project.output_of("ucp") == ucp_output);
    const Outcome after = project.must(scan);
    CHECK_THAT(after.err, has("libclang-19") && !has("libclang-14"));
    CHECK_THAT(after.out, has("ibv_access_flags"));
    CHECK((after.out == before.out));
}

void check_install_outlives_its_source(const Project& project) {
    project.must("cmake --install " + quote(generator_build) + " --prefix " + project.at("first"));
    project.must("mv first moved && rm -rf 'my build' 'my repository'");
    project.check_main_job("moved");
}

}  // namespace

TEST_CASE("FetchContent builds the generator with Make and Ninja and libclang 14 and 19") {
    const Project project("fetch_content");
    const std::string options = project.publish_checkout() + compiler_cache(project);
    check_fetch_content(project, "-G 'Unix Makefiles'" + options);
    check_fetch_content(project, "-G Ninja" + options);
    check_regenerate(project);
    check_libclang_19(project);
    check_install_outlives_its_source(project);
}
