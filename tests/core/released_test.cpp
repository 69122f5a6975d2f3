// A program that was written against a release keeps working.
#include "core/compilers.hpp"

using namespace testing;

TEST_CASE("a program written against 1.0.0 compiles without a warning, and passes") {
    // Between them, these have each compiler, standard and default of RDMAFLAGS_CHECKS.
    const auto [compiler, standard, level] = GENERATE(table<std::string, std::string, std::string>(
        {{"g++", "c++17", "-O2 "}, {"clang++", "c++20", "-O0 "}}));
    INFO(compiler);
    const fs::path folder = source_dir() / "tests/released/1.0.0";
    const Sandbox box;
    box.must("gcc -c " + quote(folder / "library.c"));
    box.must(compile(compiler, standard) + strict + level + quote(folder / "program.cpp") +
             " library.o -lucp -luct -lucs -libverbs");
    const Outcome outcome = box.must("./a.out");
    CHECK_THAT(outcome.err, !has("rdmaflags:"));
}
