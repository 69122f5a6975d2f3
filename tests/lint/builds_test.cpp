// Real builds: their databases, their options, and files that can't be judged.
#include "lint/cases.hpp"

using namespace testing;

namespace {

/// Its second line has a fault, if the options are read rightly.
constexpr const char* needs_options = R"(#include "the header.h"
void f(struct ibv_pd* pd) { ibv_reg_mr(pd, (void*)TEXT, 1, FLAG); }
)";

std::string database_of(const std::string& file, const std::string& command) {
    return R"([{"directory": ".", "file": ")" + file + R"(", "command": ")" + command + "\"}]";
}

void check_finds(const Sandbox& box, const std::string& arguments, const std::string& place) {
    const Outcome outcome = box.run("rdmaflags lint " + arguments);
    INFO(arguments << '\n' << outcome.err);
    CHECK(outcome.status == 1);
    CHECK(outcome.out.substr(0, place.size()) == place);
    CHECK_THAT(outcome.err, has("1 finding in "));
}

}  // namespace

TEST_CASE("lint reads the databases of CMake, Meson and Bear") {
    const Sandbox box;
    box.write("my src/a.c", needs_options);
    box.write("my include/the header.h", "#include <infiniband/verbs.h>\n");
    box.write("CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.21)
project(a C)
add_library(a "my src/a.c")
target_precompile_headers(a PRIVATE <stdio.h>)
target_include_directories(a PRIVATE "my include")
target_compile_definitions(a PRIVATE FLAG=IBV_SEND_FENCE TEXT="a b")
target_compile_options(a PRIVATE -Werror -Wlogical-op -fanalyzer -mindirect-branch=thunk)
)");
    box.write("meson.build", R"(project('a', 'c')
library('a', 'my src/a.c', include_directories: 'my include',
        c_args: ['-DFLAG=IBV_SEND_FENCE', '-DTEXT="a b"', '-fno-var-tracking'])
)");
    box.must(R"(set -e; export CC=gcc
cmake -B cmake -DCMAKE_EXPORT_COMPILE_COMMANDS=ON && cmake --build cmake
meson setup meson
cd 'my src'
bear -- gcc -c a.c '-I../my include' -DFLAG=IBV_SEND_FENCE '-DTEXT="a b"' -Wp,-MMD,a.d
)");
    const auto before = box.snapshot(".");
    for (const std::string build : {"cmake", "meson", "'my src'"}) {
        check_finds(box, "-p " + build, "my src/a.c:2:");
    }
    CHECK((box.snapshot(".") == before));
}

TEST_CASE("lint reads launchers, response files and CUDA") {
    const Sandbox box;
    box.write("a.c", needs_options);
    box.write("include/the header.h", "#include <infiniband/verbs.h>\n");
    box.write("outer.rsp", "\xEF\xBB\xBF-I include\r\n@inner.rsp\r\n");
    box.write("inner.rsp", "-DFLAG=IBV_SEND_FENCE '-DTEXT=\"a b\"'");
    box.write("compile_commands.json", database_of("a.c", "ccache gcc @outer.rsp -o a.o -c a.c"));
    check_finds(box, "-p .", "a.c:2:");

    box.write("a.cu", needs_options + std::string(R"(
__global__ void kernel(int* x) { x[threadIdx.x] = __shfl_sync(1, 2, 3); }
void launch(int* x) { kernel<<<1, 32>>>(x); }
)"));
    box.write("compile_commands.json",
              database_of("a.cu",
                          "sccache nvcc -forward-unknown-to-host-compiler --options-file outer.rsp "
                          "-gencode arch=compute_80,code=sm_80 -Xcompiler=-fPIC -maxrregcount=96 "
                          "--expt-relaxed-constexpr -std=c++17 -x cu -c a.cu -o a.o"));
    check_finds(box, "-p .", "a.cu:2:");
}

TEST_CASE("lint reads a file that gcc builds with OpenMP") {
    const Sandbox box;
    box.write("the header.h", "#include <infiniband/verbs.h>\n#include <omp.h>\n");
    box.write("a.c", needs_options);
    check_finds(box, "a.c -- -fopenmp -DFLAG=IBV_SEND_FENCE '-DTEXT=(long)omp_get_thread_num()'",
                "a.c:2:");
}

TEST_CASE("lint reports a header's fault once, and a system header's never") {
    const Sandbox box;
    box.write("include/a.h", R"(#include <infiniband/verbs.h>
static inline int f(struct ibv_wc* wc) { return wc->wc_flags & IBV_SEND_FENCE; }
)");
    box.write("src/one.c", "#include <a.h>\n");
    box.write("src/two.cpp", "#include \"../include/a.h\"\n");
    check_finds(box, "src -j2 -- -Iinclude", "include/a.h:2:");
    CHECK(box.must("rdmaflags lint src/one.c -- -isystem include").out.empty());
}

TEST_CASE("lint names each file that it can't judge, and goes on") {
    const Sandbox box;
    box.write("the header.h", "#include <infiniband/verbs.h>\n#define TEXT 0\n");
    box.write("good.c", "#define FLAG IBV_SEND_FENCE\n" + std::string(needs_options));
    box.write("error.c", "#include \"good.c\"\n#include <absent.h>\n");
    box.write("crash.c", "#pragma clang __debug crash\n");
    box.write("hang.c", "#include \"pipe\"\n");
    const Outcome outcome = box.run("mkfifo pipe; rdmaflags lint *.c -j2 --timeout 3");
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.out, has("good.c:3:"));
    CHECK_THAT(outcome.err, has("crash.c: not judged: clang crashed") &&
                                has("hang.c: not judged: it took more than 3 seconds") &&
                                has("error.c:2:10: 'absent.h' file not found") &&
                                has("1 finding in 1 file; 3 files not judged"));
    CHECK(box.run("rdmaflags lint error.c").out.empty());
}

TEST_CASE("lint refuses bad input, and says where") {
    const Sandbox box;
    box.write("a.c", "");
    box.write("other/b.c", "");
    box.write("cut/compile_commands.json", "[{");
    box.write("lacking/compile_commands.json", R"([{"directory": "."}])");
    box.write("loop/compile_commands.json", database_of("../a.c", "cc @loop.rsp"));
    box.write("loop/loop.rsp", "@loop.rsp");
    for (const auto& [arguments, cause] : std::map<std::string, std::string>{
             {"", "name a build folder"},
             {"-p other", "CMAKE_EXPORT_COMPILE_COMMANDS"},
             {"-p cut", "cut/compile_commands.json: parse error at line 1"},
             {"-p lacking", "command 1: key 'file' not found"},
             {"-p loop", "response files include one another"},
             {"-p loop other", "compiles no C or C++ there"},
             {"absent.c", "absent.c: not judged: No such file"},
             {"a.c --checks wrong-sets", "wrong-set"},
             {"a.c --format xml", "--format"},
             {"a.c --model a.c", "a.c"}}) {
        const Outcome outcome = box.run("rdmaflags lint " + arguments);
        CHECK(outcome.status == 2);
        CHECK_THAT(outcome.err, has(cause));
    }
}

TEST_CASE("lint checks a user's own API, with its rules or its model") {
    const Sandbox box;
    box.write("include/acme.h", R"(
enum acme_params_field { ACME_PARAM_FIELD_DEPTH = 1 << 0, ACME_PARAM_FIELD_WIDTH = 1 << 1 };
struct acme_params { unsigned long field_mask; int depth; int width; };
int acme_open(const struct acme_params* params);
)");
    box.write("acme.toml",
              "format = 1\nprefixes = \"acme_\"\napi = \"acme\"\nheaders = [\"acme.h\"]\n");
    box.write("a.c", R"(#include <acme.h>
int f(void) { return acme_open(&(struct acme_params){ACME_PARAM_FIELD_DEPTH, 1, 2}); }
)");
    box.write("compile_commands.json", database_of("a.c", "cc -Iinclude -c a.c"));
    box.must("rdmaflags lint -p .");
    check_finds(box, "-p . --rules acme.toml", "a.c:2:81: warning: width is stored");
    box.must("rdmaflags scan --rules acme.toml -o acme.json -- -Iinclude");
    check_finds(box, "-p . --model acme.json", "a.c:2:81: warning: width is stored");
}

TEST_CASE("lint finds the one fault in a function with a thousand branches") {
    std::string source = "void f(ucp_ep_h ep, int* x) {\nucp_request_param_t p = {0};\n";
    for (int i = 0; i < 1000; ++i) {
        source += "if (*x++) { p.op_attr_mask |= UCP_OP_ATTR_FIELD_USER_DATA; p.user_data = x; ";
        source += "ucp_ep_close_nbx(ep, &p); }\n";
    }
    source += "p.request = x;  // warns: request is stored\nucp_ep_close_nbx(ep, &p); }\n";
    check_marks("member-without-bit", source, "case.c");
}
