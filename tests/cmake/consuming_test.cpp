// The ways of using the portable tree and the runtime.
#include "cmake/project.hpp"

using namespace testing;

namespace {

std::string watch_variables(const Project& project) {
    return " -DCMAKE_PROJECT_app_INCLUDE=" + project.at("my app/tools/watch_variables.cmake");
}

void check_no_foreign_variables(const Project& project) {
    CHECK_THAT(project.read("my build/changed.txt"), has("rdmaflags_"));
    const std::string others = project.run("grep -vi rdmaflags 'my build/changed.txt'").out;
    CAPTURE(others);
    CHECK(others.empty());
}

void check_nothing_of_ours_is_built(const Project& project) {
    const std::string names =
        "Libclang|Jinja2|Catch2|BUILD_TESTING|CPACK|CMAKE_INSTALL_LIBDIR|CMAKE_PROJECT_VERSION|"
        "CMAKE_BUILD_TYPE";
    CHECK(project.must("grep -E '^(" + names + ")' 'my build/CMakeCache.txt'").out ==
          "CMAKE_BUILD_TYPE:STRING=\n");
    CHECK_THAT(project.must("ninja -C 'my build' -t targets all").out,
               !has("rdmaflags_generator") && !has("rdmaflags_probe") && !has("_tests"));
}

/// Makes CMake see only the system's libraries and header folders that match these patterns.
std::string only_with(const Project& project, const std::string& libraries,
                      const std::string& headers) {
    project.must("mkdir -p root/usr/{lib,include} && cp -rs /usr/include/" + headers +
                 " root/usr/include && for name in " + libraries +
                 "; do ln -s \"$(c++ -print-file-name=lib$name.so)\" root/usr/lib; done");
    return " -G Ninja -DCMAKE_FIND_ROOT_PATH=" + project.at("root") +
           " -DCMAKE_FIND_ROOT_PATH_MODE_LIBRARY=ONLY -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY";
}

std::string probe_built_with(const Project& project, const std::string& options) {
    project.copy_checkout("checkout");
    project.must(
        "cmake -S checkout -B own -DCMAKE_BUILD_TYPE=None -DBUILD_TESTING=OFF "
        "-DRDMAFLAGS_BUILD_GENERATOR=OFF" +
        options + " && cmake --build own --parallel 2");
    return project.must("own/bin/rdmaflags-probe").out;
}

}  // namespace

TEST_CASE("find_package gives the headers from a moved install and sets nothing else") {
    const Project project("find_package");
    project.install();
    project.configure("-G 'Unix Makefiles' -DCMAKE_CXX_STANDARD=11" + watch_variables(project));
    project.build("app");
    CHECK(project.output_of("app") == flags_output);
    CHECK_THAT(project.read("my build/CMakeFiles/app.dir/link.txt"), !has("ucp") && !has("verbs"));
    check_no_foreign_variables(project);
}

TEST_CASE("A machine with only UCX works") {
    const Project project("find_package");
    project.install();
    const std::string options = only_with(project, "uc{p,t,s}", "uc{p,t,s,m}");
    project.configure(options + " '-DNEEDED=ucp;uct;generator'");
    project.build("ucp uct");
    CHECK(project.output_of("ucp") == ucp_output);
    CHECK(project.output_of("uct") == "opened self\n");
    CHECK_THAT(project.must("ninja -C 'my build' -t deps").out, has("uct.h") && !has("infiniband"));
    CHECK_THAT(project.configure_error("-DNEEDED=ibv"), has("There is no rdmaflags::ibv"));
    CHECK_THAT(probe_built_with(project, options), has("self"));
}

TEST_CASE("A machine with only verbs works") {
    const Project project("find_package");
    project.install();
    const std::string options = only_with(project, "ibverbs", "{infiniband,rdma}");
    project.configure(options + " -DNEEDED=ibv");
    project.build();
    CHECK(project.output_of("ibv") == "found no such device\n");
    CHECK_THAT(project.must("ninja -C 'my build' -t deps").out, has("verbs.h") && !has("/ucs/"));
    CHECK_THAT(project.configure_error("-DNEEDED=ucp"), has("There is no rdmaflags::ucp"));
    CHECK_THAT(probe_built_with(project, options), !has("self"));
}

TEST_CASE("add_subdirectory serves a sibling directory and builds or installs nothing of ours") {
    const Project project("add_subdirectory");
    project.copy_checkout("my app/external/rdmaflags");
    project.configure("-G Ninja" + watch_variables(project));
    project.build();
    CHECK(project.output_of("app/app") == flags_output);
    CHECK(project.output_of("app/ucp") == ucp_output);
    check_nothing_of_ours_is_built(project);
    check_no_foreign_variables(project);
    project.must("cmake --install 'my build' --prefix installed");
    CHECK(project.must("find installed -type f").out == "installed/cmake/transport.cmake\n");

    project.configure("-DRDMAFLAGS_GENERATOR=" + quote(build_dir() / "bin/rdmaflags"));
    CHECK_THAT(project.build("app"), has("Generating the headers") && has("flags.cpp"));
    CHECK(project.output_of("app/app") == flags_output);
    check_nothing_of_ours_is_built(project);
}

TEST_CASE("FetchContent gives the headers and builds nothing of ours") {
    const Project project("fetch_content");
    project.configure("-G Ninja" + project.publish_checkout());
    project.build();
    CHECK(project.output_of("app") == flags_output);
    check_nothing_of_ours_is_built(project);
}

// A second find_package(ucx) fails with Debian 12's UCX, so this also shows that we make none.
TEST_CASE("The ucx targets of the project are reused whether it finds them before or after us") {
    const std::string steps =
        GENERATE("find_ucx;find_rdmaflags", "find_rdmaflags;find_ucx", "find_ucx;add_rdmaflags",
                 "add_rdmaflags;find_ucx", "add_rdmaflags;find_rdmaflags;find_ucx;find_rdmaflags");
    CAPTURE(steps);
    const Project project("own_ucx");
    project.install();
    project.copy_checkout("my app/rdmaflags");
    project.configure("-G Ninja -DSTEPS=" + quote(steps));
    project.build();
    CHECK_THAT(project.output_of("ucx_release"), has("through the project's own ucx::ucp"));
}

TEST_CASE("Each way of choosing a UCX gives its header and its library") {
    const auto newest = release_or_skip("newest");
    if (!newest) {
        return;
    }
    const std::string prefix = quote(*newest);
    const std::string options =
        GENERATE_COPY("-DSTEPS=find_rdmaflags -DCMAKE_PREFIX_PATH=" + prefix,
                      "-DSTEPS=find_rdmaflags -Ducx_ROOT=" + prefix,
                      "-DSTEPS=find_rdmaflags -Ducx_DIR=" + prefix + "/lib/cmake/ucx",
                      "'-DSTEPS=find_rdmaflags;generate_from_prefix' -DUCX_PREFIX=" + prefix,
                      "'-DSTEPS=find_rdmaflags;find_ucx;generate_from_target' "
                      "'-DUCX_SEARCH=NO_DEFAULT_PATH;PATHS;'" +
                          prefix);
    CAPTURE(options);
    const Project project("own_ucx");
    project.install();
    project.configure("-G Ninja " + options);
    project.build();
    CHECK_THAT(project.output_of("ucx_release"), has("1.22 1.22.0\n"));
}

TEST_CASE("A UCX that only PKG_CONFIG_PATH names is found") {
    const auto oldest = release_or_skip("ucx-1.12.1");
    if (!oldest) {
        return;
    }
    const Project project("find_package");
    project.install();
    project.must("mkdir ucx && cp -rs " + quote(*oldest) +
                 "/{include,lib} ucx && rm -r ucx/lib/cmake");
    project.must("PKG_CONFIG_PATH=" + project.at("ucx/lib/pkgconfig") + ' ' +
                 project.configure_command("-G Ninja"));
    project.build("ucx_release");
    CHECK(project.output_of("ucx_release") == "1.12 1.12.1\n");
}

TEST_CASE("pkg-config gives Make and Meson the headers and each runtime from a moved install") {
    const Project project("pkg_config");
    project.install();
    project.must(
        "PKG_CONFIG_PATH=$(dirname \"$(find \"$PWD\" -name rdmaflags.pc)\") "
        "make -C 'my app' -j2");
    CHECK(project.must("export UCX_LOG_LEVEL=error; cd 'my app'; ./app; ./ucp; ./uct; ./ibv").out ==
          flags_output + ucp_output + "opened self\nfound no such device\n");

    project.must(
        "PKG_CONFIG_PATH=$(dirname \"$(find \"$PWD\" -name rdmaflags.pc)\") "
        "CXX=c++ meson setup 'my build' 'my app' && ninja -C 'my build'");
    CHECK(project.output_of("ucp") == ucp_output);
}

TEST_CASE("A vendored folder needs nothing else of ours") {
    const Project project("vendored");
    CHECK(project.must("cd 'my app' && ./build.sh && UCX_LOG_LEVEL=error ./app").out == ucp_output);
}
