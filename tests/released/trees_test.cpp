// A tree and a core of different releases.
#include "core/compilers.hpp"

using namespace testing;

namespace {

void check_one_error(const Outcome& outcome) {
    CHECK(outcome.status != 0);
    CHECK(occurrences(outcome.err, "error: ") == 1);
    CHECK_THAT(outcome.err, has("run rdmaflags generate again"));
}

}  // namespace

TEST_CASE("a tree of an earlier release keeps its flags, and its checks say to generate again") {
    EACH_COMPILER(compiler);
    const auto [release, api, set] = GENERATE(table<std::string, std::string, std::string>(
        {{"1.0.0", "ucs", "MemoryTypes"}, {"1.1.0", "tiny", "Flags"}}));
    INFO(release);
    const Sandbox box;
    const std::string command =
        "LC_ALL=C " + compiler + " -std=c++17 -fsyntax-only" +
        with_tree(quote(source_dir() / "tests/released" / release / "tree"));
    box.write("tiny.h", "enum tiny_flags { TINY_A = 1 << 0, TINY_B = 1 << 1 };");
    box.write("flags.cpp", includes_of({"format.hpp", api + "/flags.hpp"}) +
                               "auto text = to_string(rdmaflags::" + api + "::" + set +
                               "::all());");
    box.must(command + "flags.cpp");
    box.write("all.cpp", includes_of({api + ".hpp"}));
    check_one_error(box.run(command + "-I. all.cpp"));
}

TEST_CASE("each header of a tree stops with one error at a core of another release") {
    const Sandbox box;
    box.must("cp -r " + quote(source_dir() / "runtime/include") + " core");
    const auto compiled = [&](const std::string& header) {
        box.write("a.cpp", includes_of({header}));
        return box.run("LC_ALL=C g++ -std=c++17 -E -o /dev/null -Icore -I" +
                       quote(source_dir() / "generated") + " a.cpp");
    };
    CHECK(compiled("ibv/calls.hpp").status == 0);
    // As an earlier core, which lacks the number and most of today's files.
    box.replace("core/rdmaflags/detail/flags/prologue.hpp", "#define RDMAFLAGS_DETAIL_CORE", "//");
    box.must("rm -r core/rdmaflags/detail/{calls,structs,text}");
    for (const std::string& header : public_headers(source_dir() / "generated")) {
        INFO(header);
        if (fs::path(header).filename() != "has.hpp") {
            check_one_error(compiled(header));
        }
    }
}
