// Typed calls for an API that a user's rules file describes.
#include "calls/releases.hpp"

using namespace testing;

TEST_CASE("a user's API gets typed calls of every shape, and they pass the right values") {
    EACH_COMPILER(compiler);
    const Sandbox box;
    const std::string folder = quote(source_dir() / "tests/calls/programs");
    box.must("rdmaflags generate --rules " + calls_program("door.toml") + " -I " + folder +
             " -o out");
    box.must(compiler + strict + "-std=c++17 -Iout -I" + folder + ' ' + calls_program("door.cpp") +
             " && ./a.out");
    CHECK_THAT(box.must("rdmaflags scan --rules " + calls_program("door.toml") + " -I " + folder +
                        " -o door.json && rdmaflags list --model door.json")
                   .out,
               has("door::knock"));
}
