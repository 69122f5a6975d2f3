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

TEST_CASE("lint reads precompiled headers, and the files of a unity build") {
    const Sandbox box;
    box.write("pch/common.h", R"(#include <infiniband/verbs.h>
static inline int f(struct ibv_wc* wc) { return wc->wc_flags & IBV_SEND_FENCE; }
)");
    box.write("src/a.c", "int g(struct ibv_wc* wc) { return wc->wc_flags & IBV_SEND_FENCE; }\n");
    box.write("meson.build", "project('a', 'c')\nlibrary('a', 'src/a.c', c_pch: 'pch/common.h')\n");
    box.write("CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.21)
project(a C)
add_library(a src/a.c)
target_precompile_headers(a PRIVATE pch/common.h)
)");
    box.must(R"(set -e; CC=gcc meson setup gcc; CC=clang meson setup clang
CC=clang cmake -B cmake -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DCMAKE_UNITY_BUILD=ON)");
    for (const std::string build : {"gcc", "clang", "cmake"}) {
        const Outcome outcome = box.run("rdmaflags lint -p " + build);
        INFO(build << ": " << outcome.err);
        CHECK(outcome.status == 1);
        CHECK_THAT(outcome.out, has("pch/common.h:2:") && has("src/a.c:1:"));
    }
    check_finds(box, "-p cmake src", "src/a.c:1:");
    check_finds(box, "-p cmake --exclude cmake --exclude pch", "src/a.c:1:");
}

TEST_CASE("lint reads the options of other compilers, and runs none of them") {
    const Sandbox box;
    box.write("one/other.h", "");
    box.write("two/extra.h", "#define WANTED 1\n");
    box.write("bin/mpicc", "#!/bin/sh\ntouch ran\n");
    box.must("chmod +x bin/mpicc && cp bin/mpicc bin/aarch64-linux-gnu-gcc");
    struct Entry {
        std::string extension, command, condition;
    };
    const std::vector<Entry> entries = {
        {".cu", "nvcc", "defined(__CUDACC__) && defined(__NVCC__)"},
        {".cu", "nvcc -Xcompiler=-DWANTED", "WANTED"},
        {".cu", "nvcc -DOTHER,WANTED -Xcompiler -march=native,-O3", "WANTED"},
        {".cu", "nvcc -Ione,two -include extra.h --extended-lambda", "WANTED"},
        {".cu", "clang++ --cuda-gpu-arch=sm_80", "defined(__CUDACC__) && !defined(__NVCC__)"},
        {".hip", "hipcc --offload-arch=gfx90a", "defined(__HIP__)"},
        {".c", "icx -xHost -stdpar -qopenmp -axCORE-AVX512", "defined(_OPENMP)"},
        {".c", "gcc -march=of-next-year --include-directory=two --include=extra.h", "WANTED"},
        {".cpp", "g++ -std=c++17 -fcoroutines", "defined(__cpp_impl_coroutine)"},
        {".cppm", "g++ -fmodules-ts", "__cplusplus > 201703"},
        {".odd", "cc -x c", "1"},
        {".c", "powerpc64le-linux-gnu-gcc-99 -mcpu=power9", "defined(__POWER9_VECTOR__)"},
        {".c", "bin/aarch64-linux-gnu-gcc -march=armv8.2-a+crc", "defined(__ARM_FEATURE_CRC32)"},
        {".c", "bin/mpicc", "1"}};
    std::string database;
    int count = 0;
    for (const auto& [extension, command, condition] : entries) {
        const std::string file = std::to_string(++count) + extension;
        // A copy of the declarations, as NCCL has, needs no header of the other machine's.
        box.write(file, "#if " + condition + R"(
enum ibv_send_flags { IBV_SEND_FENCE = 1 };
struct ibv_wc { unsigned wc_flags; };
int f(struct ibv_wc* wc) { return wc->wc_flags & IBV_SEND_FENCE; }
#endif
#ifdef __NVCC__
template <class F> __global__ void each(F f) { f(); }
void clear(int* data) { each<<<1, 32>>>([=] __device__() { data[threadIdx.x] = 0; }); }
__host__ __device__ inline int capped(int n) { return min(n, 8); }
#endif
)");
        const std::string one = database_of(file, command + " -c " += file);
        database += (count == 1 ? "[" : ",") + one.substr(1, one.size() - 2);
    }
    box.write("compile_commands.json", database + ']');
    CHECK_THAT(box.run("rdmaflags lint -p .").err, has("14 findings in 14 files; 0 files skipped"));
    CHECK_FALSE(fs::exists(box.path() / "ran"));

    box.write("12.c", "#include <infiniband/verbs.h>\n");
    CHECK_THAT(box.must("rdmaflags lint -p . 12.c").err, has("read as for this machine"));
    box.write("include/its_own.h", "");
    box.write("14.c", "#include <its_own.h>\n");
    box.must("rdmaflags lint -p . 14.c");
    box.write("14.c", "#include <no_mpi_here.h>\n");
    CHECK_THAT(box.run("rdmaflags lint -p . 14.c").err,
               has("`mpicc -show`") && has("-isystem DIR"));
}

TEST_CASE("lint reads a module, and names a file whose import it can't") {
    const Sandbox box;
    box.write("a.cppm", R"(module;
#include <infiniband/verbs.h>
export module a;
export int f(ibv_wc* wc) { return wc->wc_flags & IBV_SEND_FENCE; }
)");
    box.write("b.cpp", "import a;\n");
    const Outcome outcome = box.run("rdmaflags lint . -- -std=c++20");
    CHECK_THAT(outcome.out, has("a.cppm:4:"));
    CHECK_THAT(outcome.err, has("b.cpp: not judged") && has("an import needs a module"));
}

TEST_CASE("lint gives clang the options after the dashes, and names one that it leaves out") {
    const Sandbox box;
    box.write("a.cpp",
              "#include <infiniband/verbs.h>\ntemplate <class T> void f() { absent(); }\n");
    CHECK(box.run("rdmaflags lint a.cpp").status == 2);
    CHECK_THAT(box.must("rdmaflags lint a.cpp -- -fdelayed-template-parsing -fno-such -MD").err,
               has("leaves out an unknown argument: '-fno-such'"));
    CHECK(box.snapshot(".").size() == 1);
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
    box.write("crash.c", "#include \"the header.h\"\n#pragma clang __debug crash\n");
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
