// What was written against a release keeps working.
#include "core/compilers.hpp"

using namespace testing;

namespace {

const fs::path released = source_dir() / "tests/released";

}  // namespace

TEST_CASE("a program written against a release compiles without a warning, and passes") {
    const std::string release = GENERATE("1.0.0", "1.1.0");
    // Between them, these have each compiler, standard and default of RDMAFLAGS_CHECKS.
    const auto [compiler, standard, level] = GENERATE(table<std::string, std::string, std::string>(
        {{"g++", "c++17", "-O2 "}, {"clang++", "c++20", "-O0 "}}));
    INFO(release << ' ' << compiler);
    const Sandbox box;
    box.must("gcc -c " + quote(released / "1.0.0/library.c"));
    box.must(compile(compiler, standard) + strict + level +
             quote(released / release / "program.cpp") +
             " library.o -lucp -luct -lucs -libverbs -lrdmacm -lmlx5");
    const Outcome outcome = box.must("./a.out");
    CHECK_THAT(outcome.err, !has("rdmaflags:"));
}

TEST_CASE("each name that a release generated is still there") {
    const std::string release = GENERATE("1.0.0", "1.1.0");
    INFO(release);
    const auto newest = release_or_skip("newest");
    if (!newest) {
        return;
    }
    const std::string model = quote(released / release / "model.json");
    const Sandbox box;
    box.must("python3 -I " + quote(released / "names.py") + ' ' + model + " >names.cpp");
    REQUIRE(occurrences(box.read("names.cpp"), "using Base::") > 200);
    box.must(compile("g++") + with_release(*newest) + "-w -fsyntax-only names.cpp");

    // diff also compares widths, and what each setter and call takes. The set was too narrow for
    // its carrier, which docs/upgrading.md says, and the calls still take a pointer as well.
    const std::string corrected = "MLX5DV_QUERY_PORT_*\nefadv_create_cq\nefadv_create_qp_ex\n";
    box.write("diff", box.run("rdmaflags diff " + model + ' ' +
                              quote(source_dir() / "generated/model.json"))
                          .out);
    REQUIRE_THAT(box.read("diff"), has("Compatible:"));
    CHECK(box.must("awk '/^Compatible/ { exit } /^  / { print $3 }' diff").out ==
          (release == "1.1.0" ? corrected : ""));
}

TEST_CASE("the commands, rules and CMake files of 1.1.0 still work") {
    const Sandbox box;
    box.must("cmake --install " + quote(build_dir()) + " --prefix install");
    if (!fs::exists(box.path() / "install/bin/rdmaflags-lint")) {
        skip("rdmaflags lint was not built");
        return;
    }
    box.must("mkdir work && cd work && " + quote(released / "1.1.0/commands.sh") + " ../install");
}
