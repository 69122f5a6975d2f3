// Typed calls for an API that a user's rules file describes.
#include "calls/releases.hpp"

using namespace testing;

TEST_CASE("a user's API gets typed calls of every shape, and they pass the right values") {
    EACH_COMPILER(compiler);
    const Sandbox box;
    const std::string folder = quote(source_dir() / "tests/calls/programs");
    const std::string inputs = " --rules " + calls_program("door.toml") + " -- -I" + folder;
    box.must("rdmaflags generate --with-core -o out" + inputs);
    box.must(compiler + strict + "-std=c++17 -Iout -I" + folder + ' ' + calls_program("door.cpp") +
             " && ./a.out");

    box.must("rdmaflags scan -o door.json" + inputs);
    CHECK_THAT(box.must("rdmaflags list --model door.json").out, has("door::knock"));
    CHECK(box.must("rdmaflags list --model door.json DOOR_PAINT").out ==
          "door_paint is a call.\n\n  door::paint(door::PaintJob job)\n\n"
          "PaintJob has coats, colour.\ndoor_paint needs colour when it has coats.\n");
}
