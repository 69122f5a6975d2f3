// nvcc, which needs no GPU to compile.
#include "surroundings/widget.hpp"

using namespace testing;

namespace {

std::string nvcc_in(const fs::path& prefix) {
    return "LC_ALL=C " + quote(prefix / "bin/nvcc") + " -std=c++17 -arch=sm_80 -x cu ";
}

const std::string no_warning = " -Werror all-warnings -Xcompiler -Wall,-Wextra ";

}  // namespace

TEST_CASE("nvcc compiles every header, and a program that uses them runs") {
    const auto prefix = release_or_skip("nvcc-12.9");
    if (!prefix) {
        return;
    }
    const Sandbox box;
    box.write("a.cu", includes_of(public_headers()) + "#include <programs/everything.cpp>\n" + R"(
        std::string with_the_runtime() {
            const auto params = ucp::Params().features(ucp::Feature::Am);
            return ucp::Context::create(params) ? describe(params) : "";
        }
    )");
    box.must(nvcc_in(*prefix) + include_options() + no_warning + "-I" +
             quote(source_dir() / "tests/core") + " a.cu -lucp -lucs");
    CHECK_THAT(box.must("./a.out").out, has("RemoteWrite | 0x40000000\n") && has("GrhRequired\n"));
}

TEST_CASE("nvcc compiles a tree of a user's own header") {
    const auto prefix = release_or_skip("nvcc-12.9");
    if (!prefix) {
        return;
    }
    const Sandbox box;
    const std::string options = generate_widget(box);
    box.write("a.cu", includes_of(public_headers(box.path() / "tree")) + R"(
        using namespace rdmaflags;
        std::string use() {
            return describe(widget::Params().event_flags(WIDGET_EVENT_STATUS)) +
                   to_string(~supported<widget::EventFlags>());
        }
    )");
    box.must(nvcc_in(*prefix) + options + no_warning + "-c a.cu");
}

TEST_CASE("sets work in device code, with no special option") {
    const auto prefix = release_or_skip("nvcc-12.9");
    if (!prefix) {
        return;
    }
    const Sandbox box;
    box.must(nvcc_in(*prefix) + include_options() + no_warning + "-ptx -o a.ptx " +
             quote(source_dir() / "tests/surroundings/programs/kernels.cu"));
    CHECK_THAT(box.read("a.ptx"),
               has(' ' + std::to_string(0x40000034) + ';') && has(" 7306;") && has("popc"));
}

TEST_CASE("nvcc warns of a flag that the installed release lacks") {
    const auto prefix = release_or_skip("nvcc-12.9");
    const auto ucx = release_or_skip("ucx-1.13.1");
    if (!prefix || !ucx) {
        return;
    }
    const Sandbox box;
    box.write("a.cu", R"(
        #include <rdmaflags/ucp/structs.hpp>
        using namespace rdmaflags::ucp;
        void send(RequestParam& param) { param.flags(SendAmFlag::CopyHeader); }
        void map(MemMapParams& params) { params.flags(MemMapFlag::Fixed); }
    )");
    const Outcome outcome =
        box.must(nvcc_in(*prefix) + include_options() + with_release(*ucx) + "-O2 -c a.cu");
    CHECK_THAT(outcome.err, has("SendAmFlag::CopyHeader") && !has("Fixed"));
    CHECK(occurrences(outcome.err, ": warning: ") == 1);
}
