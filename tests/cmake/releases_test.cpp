// The generator, the compiler and the linker see one release, or configuring stops.
#include "cmake/project.hpp"

using namespace testing;

namespace {

/// A cluster: the system has an older UCX and rdma-core than the one in `prefix`.
class Cluster : public Project {
public:
    explicit Cluster(const fs::path& newest)
        : Project("cluster"), prefix(newest.string()), include(prefix + "/include") {
        install();
    }

    /// The variables that `module load` sets, with this one for the headers.
    [[nodiscard]] std::string module(const std::string& variable = "CPATH") const {
        return variable + '=' + quote(include) + " LIBRARY_PATH=" + quote(prefix + "/lib") +
               " LD_LIBRARY_PATH=" + quote(prefix + "/lib");
    }

    const std::string prefix;
    const std::string include;
};

std::string system_ucx(const Sandbox& box) {
    return "UCX " + box.must("printf %s $(pkg-config --modversion ucx)").out;
}

}  // namespace

TEST_CASE("However a cluster provides UCX, it is generated from, compiled with and linked") {
    const auto newest = release_or_skip("newest");
    if (!newest) {
        return;
    }
    Cluster cluster(*newest);
    const std::string libraries = cluster.prefix + "/lib";
    const std::string link_flags = "-L" + libraries + " -Wl,-rpath," + libraries;
    const std::string way = GENERATE("CMAKE_PREFIX_PATH", "CPATH", "CPLUS_INCLUDE_PATH",
                                     "Spack's compiler wrapper", "conda's flags");
    CAPTURE(way);
    std::string options = "-G Ninja";
    if (way == "CMAKE_PREFIX_PATH") {
        options += " -DCMAKE_PREFIX_PATH=" + quote(cluster.prefix);
    } else if (way == "Spack's compiler wrapper") {
        cluster.write("wrapper", "#!/bin/sh\nexec c++ \"$@\" -I" + quote(cluster.include) + ' ' +
                                     link_flags + '\n');
        cluster.must("chmod +x wrapper");
        cluster.use_environment("CXX=\"$PWD/wrapper\"");
    } else if (way == "conda's flags") {
        cluster.use_environment("CXXFLAGS=" + quote("-isystem " + cluster.include) +
                                " LDFLAGS=" + quote(link_flags));
    } else {
        cluster.use_environment(cluster.module(way));
    }
    cluster.configure(options);
    cluster.build("app");
    CHECK(cluster.output_of("app") == "1.22 1.22.0\n");
    CHECK_THAT(cluster.read("my build/my_flags.rdmaflags/include/rdmaflags/ucp.hpp"),
               has("(UCX 1.22.0)"));
    // The loader could hide a wrong link.
    CHECK_THAT(cluster.must("ninja -C 'my build' -t commands app").out,
               has(libraries + "/libucp.so"));
}

TEST_CASE("With conda's compiler, the generator reads conda's C headers and none of the system") {
    const auto newest = release_or_skip("newest");
    const auto compiler = release_or_skip("gxx-14");
    if (!newest || !compiler) {
        return;
    }
    const Cluster cluster(*newest);
    cluster.configure("-G Ninja -DCMAKE_CXX_COMPILER=" + quote(*compiler / "bin/g++") +
                      " -DCMAKE_PREFIX_PATH=" + quote(cluster.prefix));
    cluster.build();
    CHECK(cluster.output_of("app") == "1.22 1.22.0\n");
    // libclang's own stddef.h and its like are no part of the C library.
    CHECK_THAT(cluster.must("grep -v /clang/ 'my build/my_flags.rdmaflags/inputs.d'").out,
               has("/sysroot/usr/include/stdio.h") && !has(" /usr/include/") && !has("/c++/"));
}

TEST_CASE("Configuring stops and names both, if a target would mix two releases") {
    const auto newest = release_or_skip("newest");
    if (!newest) {
        return;
    }
    Cluster cluster(*newest);
    const auto error_of = [&](const std::string& options) {
        cluster.must("rm -f 'my build/CMakeCache.txt'");
        return cluster.configure_error("-G Ninja " + options);
    };
    const std::string old_ucx = system_ucx(cluster);
    const std::string reads_new = "the compiler reads UCX 1.22.0, in " + cluster.include;
    const std::string reads_old = "the compiler reads " + old_ucx + ", in /usr/include/ucp/";
    const std::string new_library = cluster.prefix + "/lib/libucp.so";
    const std::string takes_new = "the linker takes UCX 1.22.0, in " + new_library;

    CHECK_THAT(error_of("-DOWN_FOLDER=" + quote(cluster.include)),
               has("The target app would mix two releases") && has(reads_new) &&
                   has("my_flags is generated from " + old_ucx));
    CHECK_THAT(error_of("-DOWN_LIBRARIES=" + quote(new_library)), has(reads_old) && has(takes_new));
    CHECK_THAT(error_of("-DOWN_LIBRARIES=" + quote("-L" + cluster.prefix + "/lib;ucp")),
               has(reads_old) && has(takes_new));
    CHECK_THAT(error_of("-DTHROUGH_LIBRARY=ON -DOWN_LIBRARIES=" + quote(new_library)),
               has("The target app would") && has(takes_new));
    cluster.must(cluster.configure_command("-DRDMAFLAGS_ALLOW_MIXED_RELEASES=ON"));

    cluster.use_environment(cluster.module());
    CHECK_THAT(error_of("-DGENERATE=OFF -Ducx_ROOT=/usr"),
               has(reads_new) && has("the linker takes " + old_ucx + ", in /usr/lib"));
    CHECK_THAT(error_of("-DAPI=ibv -DGENERATE=OFF -Dibverbs_ROOT=/usr"),
               has("the compiler reads rdma-core 65.0") && has("the linker takes rdma-core "));
    // It has no use for UCX.
    cluster.configure("-Uibverbs_ROOT -Ducx_ROOT=/usr");
}

TEST_CASE("A UCX that only a subdirectory has found is not taken for the system's") {
    const auto newest = release_or_skip("newest");
    if (!newest) {
        return;
    }
    const Cluster cluster(*newest);
    cluster.write("my app/CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.21)
        project(app CXX)
        find_package(rdmaflags REQUIRED)
        add_subdirectory(transport)
        add_executable(app src/ucx_release.cpp)
        target_link_libraries(app PRIVATE my_flags))");
    cluster.write("my app/transport/CMakeLists.txt", R"(add_library(own::ucx SHARED IMPORTED)
        set_target_properties(own::ucx PROPERTIES
            IMPORTED_LOCATION "${UCX}/lib/libucp.so" INTERFACE_INCLUDE_DIRECTORIES "${UCX}/include")
        rdmaflags_generate(my_flags APIS ucp FROM own::ucx))");
    cluster.configure("-G Ninja -DUCX=" + quote(cluster.prefix));
    cluster.build();
    CHECK(cluster.output_of("app") == "1.22 1.22.0\n");
}

TEST_CASE("A subdirectory may choose the UCX that it generates from") {
    const auto newest = release_or_skip("newest");
    if (!newest) {
        return;
    }
    const Cluster cluster(*newest);
    cluster.replace("my app/CMakeLists.txt", "rdmaflags_generate(my_flags APIS ${API})",
                    "add_subdirectory(transport)");
    cluster.write("my app/transport/CMakeLists.txt",
                  GENERATE("rdmaflags_generate(my_flags APIS ucp PREFIX ${UCX})",
                           "rdmaflags_generate(my_flags APIS ucp)\n"
                           "find_package(ucx REQUIRED NO_DEFAULT_PATH PATHS ${UCX})"));
    cluster.configure("-G Ninja -DUCX=" + quote(cluster.prefix));
    cluster.build();
    CHECK(cluster.output_of("app") == "1.22 1.22.0\n");
}

TEST_CASE("Loading another module regenerates the headers") {
    Project project("widget");
    project.install();
    project.replace("my app/lib/include/widget.h", "enum", "#include <site.h>\nenum");
    project.write("old/site.h", "");
    project.write("new/site.h", "#define WITH_SYNC\n");
    project.use_environment("CPATH=\"$PWD/old\"");
    project.configure();
    project.build();
    CHECK(project.output_of("app") == "Read | Write\n");
    project.use_environment("CPATH=\"$PWD/new\"");
    project.build();
    CHECK(project.output_of("app") == "Read | Write | Sync\n");
}

TEST_CASE("A cross build reads the headers of its sysroot, however that is given") {
    const Project project("widget");
    project.install();
    // A sysroot has no UCX or libc here, so the host's would be a mistake.
    project.write("board/usr/include/board.h", "#define WITH_SYNC\n");
    project.replace("my app/lib/include/widget.h", "enum",
                    "#include <board.h>\n#if __has_include(<ucp/api/ucp.h>)\n"
                    "#error the headers of the host\n#endif\nenum");
    const std::string board = (project.path() / "board").string();
    project.write("riscv64-linux-gnu-c++", "#!/bin/sh\nexec clang++ --target=riscv64-linux-gnu " +
                                               quote("--sysroot=" + board) + " \"$@\"\n");
    project.must("chmod +x riscv64*");
    const std::string setting =
        GENERATE("set(CMAKE_SYSROOT ${board})", "set(CMAKE_SYSROOT_COMPILE ${board})",
                 "set(CMAKE_CXX_FLAGS_INIT --sysroot=${board})",
                 "unset(CMAKE_CXX_COMPILER_TARGET)\n"
                 "set(CMAKE_CXX_COMPILER ${CMAKE_CURRENT_LIST_DIR}/riscv64-linux-gnu-c++)");
    CAPTURE(setting);
    project.write("board.cmake", project.read("my app/tools/riscv.cmake") + "set(board " + board +
                                     ")\n" + setting + '\n');
    project.configure("-G Ninja --toolchain " + project.at("board.cmake"));
    project.build("widget_flags_generate");
    CHECK_THAT(project.read("my build/widget_flags.rdmaflags/include/rdmaflags/widget/flags.hpp"),
               has("Riscv") && has("Sync"));
}
