// The README's first example, taken from the page itself.
#include "markdown.hpp"
#include "support/catch.hpp"
#include "support/text.hpp"

using namespace testing;

namespace {

std::string first_in_readme(const std::string& language) {
    const Page readme = all_pages().front();
    const auto block = std::find_if(readme.blocks.begin(), readme.blocks.end(),
                                    [&](const CodeBlock& one) { return one.language == language; });
    REQUIRE(block != readme.blocks.end());
    return rdmaflags::tool::join(block->lines, "\n") + '\n';
}

/// Linked into a program, it prints what the real library made of each worker.
constexpr const char* worker_reporter = R"(
#include <stdio.h>
#include <string.h>
#include <ucp/api/ucp.h>
ucs_status_t __real_ucp_worker_create(ucp_context_h, const ucp_worker_params_t*, ucp_worker_h*);
ucs_status_t __wrap_ucp_worker_create(ucp_context_h context, const ucp_worker_params_t* params,
                                      ucp_worker_h* worker) {
    ucs_status_t status = __real_ucp_worker_create(context, params, worker);
    ucp_worker_attr_t made = {UCP_WORKER_ATTR_FIELD_NAME | UCP_WORKER_ATTR_FIELD_THREAD_MODE};
    if (status == UCS_OK && ucp_worker_query(*worker, &made) == UCS_OK) {
        printf("named: %d, thread-safe: %d\n", strcmp(made.name, "io") == 0,
               made.thread_mode == UCS_THREAD_MODE_MULTI);
    }
    return status;
}
)";

const std::string reporting = "-Wl,--wrap=ucp_worker_create";

}  // namespace

TEST_CASE("the README's C succeeds, and loses both settings") {
    const Sandbox box;
    box.write("reporter.c", worker_reporter);
    box.write("main.c", R"(#include <ucp/api/ucp.h>
int main(void) {
    ucp_params_t params = {.field_mask = UCP_PARAM_FIELD_FEATURES, .features = UCP_FEATURE_TAG};
    ucp_context_h context;
    ucp_worker_h worker;
    if (ucp_init(&params, NULL, &context) != UCS_OK) return 1;
)" + first_in_readme("c") + "}\n");
    const auto check_with = [&](const std::string& options) {
        box.must("cc -Wall -Werror main.c reporter.c -lucp " + reporting + options);
        CHECK_THAT(box.must("UCX_NET_DEVICES=lo ./a.out").out, has("named: 0, thread-safe: 0\n"));
    };
    check_with("");
    if (const auto newest = release_or_skip("newest")) {
        const std::string lib = quote(*newest / "lib");
        check_with(" -I" + quote(*newest / "include") + " -L" + lib + " -Wl,-rpath," + lib);
    }
}

TEST_CASE("the README's C++ builds with its CMake lines, and keeps both settings") {
    const Sandbox box;
    for (const auto& [file, language] :
         {std::pair{"main.cpp", "cpp"}, {"CMakeLists.txt", "cmake"}}) {
        box.write(file, first_in_readme(language));
        CHECK(box.read(file) == read_file(source_dir() / "examples/first_program" / file));
    }
    box.must("cmake -S " + quote(source_dir()) + R"( -B headers -DBUILD_TESTING=OFF \
    -DRDMAFLAGS_BUILD_GENERATOR=OFF -DRDMAFLAGS_BUILD_PROBE=OFF &&
cmake --install headers --prefix "$PWD/prefix" &&
cmake -B build -DCMAKE_PREFIX_PATH="$PWD/prefix" && cmake --build build)");
    CHECK_THAT(box.must("UCX_NET_DEVICES=lo build/app").out, has("ThreadMode | Name\n"));

    box.write("reporter.c", worker_reporter);
    box.must("cc -c reporter.c && cmake build -DCMAKE_EXE_LINKER_FLAGS=\"$PWD/reporter.o " +
             reporting + "\" && cmake --build build");
    CHECK_THAT(box.must("UCX_NET_DEVICES=lo build/app").out, has("named: 1, thread-safe: 1\n"));
}
