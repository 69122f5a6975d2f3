// rdmaflags_generate() from an install, and the plain command from Meson.
#include "cmake/project.hpp"

using namespace testing;

namespace {

const std::string widget_header = "my app/lib/include/widget.h";
const std::string widget_tree = "my build/widget_flags.rdmaflags/include/rdmaflags";
const std::string skip_read = "[skip]\nWIDGET_OPEN_READ = \"a test\"\n";

void check_reruns(const Project& project) {
    const auto rebuilt_output = [&] {
        CHECK_THAT(project.build(), has("Generating"));
        project.check_up_to_date();
        return project.output_of("app");
    };
    CHECK(rebuilt_output() == "Read | Write\n");

    project.must("cmake 'my build'");
    project.check_up_to_date();

    project.upgrade("my app/widget.toml", "format", "# A comment.\nformat");
    CHECK_THAT(project.build(), has("Generating") && !has("Building"));

    project.upgrade(widget_header, "OPEN_WRITE", "OPEN_STORE");
    CHECK(rebuilt_output() == "Read | Store\n");

    project.upgrade("my app/widget.toml", "[\"widget_\"]\n", "[\"widget_\"]\n" + skip_read);
    CHECK(rebuilt_output() == "Store\n");

    // The program holds the templates and the built-in rules.
    project.upgrade("my install/bin/rdmaflags", "Do not edit.", "Do NOT edit.");
    CHECK(rebuilt_output() == "Store\n");
    CHECK_THAT(project.read(widget_tree + "/widget.hpp"), has("Do NOT edit."));

    project.must("cmake 'my build' -DDEFINITIONS=WITH_SYNC -DOPTIONS=-DWITH_DIRECT");
    CHECK(rebuilt_output() == "Store | Sync | Direct\n");
}

void check_recovery(const Project& project) {
    for (const std::string& lost : {widget_tree + "/widget/verify.hpp",
                                    std::string("my build/widget_flags.rdmaflags/include")}) {
        project.must("rm -r " + quote(lost));
        project.build();
        CHECK(fs::exists(project.path() / widget_tree / "widget/verify.hpp"));
        project.check_up_to_date();
    }

    project.upgrade(widget_header, "enum", "#error broken\nenum");
    for (int attempt = 0; attempt < 2; ++attempt) {
        const Outcome outcome = project.run("cmake --build 'my build' 2>&1");
        CHECK(outcome.status != 0);
        CHECK_THAT(outcome.out, has("rdmaflags: ") && has("widget.h:3:2: error: broken"));
    }

    // An input that an upgrade removes is no longer asked for.
    project.write("my app/lib/include/part.h", "");
    project.upgrade(widget_header, "#error broken", "#include <part.h>");
    project.build();
    project.upgrade(widget_header, "#include <part.h>", "");
    project.must("rm 'my app/lib/include/part.h'");
    project.build();
    project.check_up_to_date();
}

}  // namespace

TEST_CASE("rdmaflags_generate reruns for each change and for nothing else") {
    const std::string tool = GENERATE("Ninja", "Unix Makefiles");
    CAPTURE(tool);
    const Project project("widget");
    project.install();
    project.configure("-G " + quote(tool));
    check_reruns(project);
    check_recovery(project);
}

TEST_CASE("The oldest CMake that we claim is enough") {
    const auto oldest = release_or_skip("cmake-3.21");
    if (!oldest) {
        return;
    }
    Project project("own_ucx");
    project.use_cmake(*oldest / "bin/cmake");
    project.install();
    project.copy_checkout("my app/rdmaflags");
    const std::string options =
        GENERATE(std::string("-G Ninja '-DSTEPS=find_rdmaflags;find_ucx;generate_from_target'"),
                 "'-DSTEPS=add_rdmaflags;find_ucx;generate_from_target' -DRDMAFLAGS_GENERATOR=" +
                     quote(build_dir() / "bin/rdmaflags"));
    CAPTURE(options);
    project.configure(options);
    CHECK_THAT(project.build(), has("Generating the headers of my_flags"));
    CHECK_THAT(project.output_of("ucx_release"), has("through the project's own ucx::ucp"));
    project.check_up_to_date();
}

TEST_CASE("rdmaflags_generate works with several configurations") {
    const Project project("widget");
    project.install();
    project.configure("-G 'Ninja Multi-Config' '-DDEFINITIONS=$<$<CONFIG:Release>:WITH_SYNC>'");
    project.build("app --config Debug");
    project.build("app --config Release");
    CHECK(project.output_of("Debug/app") == "Read | Write\n");
    CHECK(project.output_of("Release/app") == "Read | Write | Sync\n");
    for (const std::string config : {"Debug", "Release"}) {
        CHECK_THAT(project.build("app --config " + config), !has("Generating") && !has("Building"));
    }
}

TEST_CASE("rdmaflags_generate does not rerun for a path that Ninja can't read") {
    const Project project("widget");
    project.install();
    project.must("mv 'my app/lib' " + quote("my app/#1 R&D's $5"));
    project.replace("my app/CMakeLists.txt", "lib/include", "[[#1 R&D's $5/include]]");
    project.configure();
    CHECK_THAT(project.build("widget_flags_generate"), has("Generating"));
    CHECK_THAT(project.build("widget_flags_generate"), !has("Generating"));
    project.upgrade("my app/#1 R&D's $5/include/widget.h", "OPEN_WRITE", "OPEN_STORE");
    project.build();
    CHECK(project.output_of("app") == "Read | Store\n");

    // Ninja knows each public header as the step's, or it would recompile a build too late.
    project.build("clean");
    CHECK(project.must("find " + quote(widget_tree) + "/widget{.hpp,} -maxdepth 1 -type f; true")
              .out.empty());
}

TEST_CASE("An API of the project's own builds on the portable tree") {
    const Project project("widget");
    project.install();
    project.write("my app/widget.toml", project.read("my app/widget.toml") + "requires = ['ibv']");
    project.write("my app/src/widget.cpp", R"(#include <rdmaflags/ibv/flags.hpp>
        #include <rdmaflags/ucp/flags.hpp>
        #include <rdmaflags/widget/flags.hpp>
        // Only rdma-core 28 has the second, and only later releases have the first.
        auto newer = rdmaflags::ibv::AccessFlag::FlushGlobal;
        auto older = rdmaflags::ibv::FlowFlag::AllowLoopBack;
        int main() { return rdmaflags::widget::OpenFlags::all().bits(); })");
    project.configure("-G Ninja -DPORTABLE=ON");
    project.build();
    CHECK(project.run("'my build/app'").status == 3);
}

TEST_CASE("A program that links a generated target gets that tree and no other") {
    const Project project("generate");
    project.install();
    project.must("mkdir -p 'my ucx/include' && cp -r /usr/include/uc{p,t,s,m} 'my ucx/include'");
    project.replace("my ucx/include/ucp/api/ucp.h", "enum ucp_feature {",
                    "enum ucp_feature { UCP_FEATURE_OURS = UCS_BIT(20),");
    project.configure("-G Ninja -DUCX_PREFIX=" + project.at("my ucx"));
    project.build();
    CHECK(project.output_of("app") == ucp_output);
    for (const char* program :
         {"generated_first", "runtime_first", "headers_first", "through_libraries"}) {
        CAPTURE(program);
        CHECK(project.output_of(program) == "Ours\n");
    }
    CHECK(project.output_of("portable") == "0x100000\nthe portable tree is in reach\n");
    project.check_up_to_date();
}

TEST_CASE("A cross build runs the generator of the host for the target machine") {
    const Project project("widget");
    project.install();
    project.write("empty_path.cmake", "set(ENV{PATH} \"\")");
    const std::string cross = "-G Ninja --toolchain " + project.at("my app/tools/riscv.cmake");
    CHECK_THAT(project.configure_error(
                   cross + " -DCMAKE_PROJECT_INCLUDE=" + project.at("empty_path.cmake")),
               has("Put one on PATH, or set RDMAFLAGS_GENERATOR"));
    CHECK_THAT(project.configure_error("-DRDMAFLAGS_GENERATOR=/bin/true"),
               has("RDMAFLAGS_GENERATOR is /bin/true, which is not"));

    project.must("rm -r 'my build'");
    project.configure(cross);
    project.build("widget_flags_generate");
    CHECK_THAT(project.read(widget_tree + "/widget/flags.hpp"), has("Riscv"));
}

TEST_CASE("A wrong call of rdmaflags_generate is explained") {
    const Project project("widget");
    project.install();
    const auto error_of = [&](const std::string& arguments) {
        project.write("my app/CMakeLists.txt",
                      "cmake_minimum_required(VERSION 3.10)\nproject(app CXX)\n"
                      "find_package(rdmaflags REQUIRED)\nrdmaflags_generate(" +
                          arguments + ")\n");
        return project.configure_error("-G Ninja");
    };
    CHECK_THAT(error_of("APIS ucp"), has("takes the new target's name first"));
    CHECK_THAT(error_of("x API ucp"),
               has("API is not APIS, PREFIX, FROM, RULES or ON_PORTABLE_TREE"));
    CHECK_THAT(error_of("x APIS ucp,uct"), has("\"ucp,uct\" is not an API's name"));
    CHECK_THAT(error_of("x PREFIX ${unset}"), has("no value after PREFIX"));
    CHECK_THAT(error_of("x PREFIX \"${unset}\""), has("PREFIX is empty"));
    CHECK_THAT(error_of("x PREFIX /nowhere"), has("there is no /nowhere/include"));
    CHECK_THAT(error_of("x FROM ucx::ucp"), has("FROM ucx::ucp is not a target"));
}

TEST_CASE("Meson reruns the plain command through its depfile") {
    const Project project("meson");
    project.add_files_of("widget");
    project.must("CXX=c++ meson setup 'my build' 'my app' && ninja -C 'my build'");
    CHECK(project.output_of("app") == "Read | Write\n");
    CHECK_THAT(project.must("ninja -C 'my build'").out, has("no work to do"));

    project.replace(widget_header, "OPEN_WRITE", "OPEN_STORE");
    project.must("ninja -C 'my build'");
    CHECK(project.output_of("app") == "Read | Store\n");
    CHECK_THAT(project.must("ninja -C 'my build'").out, has("no work to do"));

    project.write("my app/widget.toml", project.read("my app/widget.toml") + skip_read);
    project.must("ninja -C 'my build'");
    CHECK(project.output_of("app") == "Store\n");
}
