// Typed calls for an API that a user's rules file describes.
#include "calls/releases.hpp"

using namespace testing;

TEST_CASE("a user's API gets typed calls of every shape, and they pass the right values") {
    EACH_COMPILER(compiler);
    const Sandbox box;
    const std::string folder = quote(source_dir() / "tests/calls/programs");
    const std::string inputs = " --rules " + calls_program("door.toml") + " -- -I" + folder;
    box.must("rdmaflags generate --with-core -o out" + inputs);
    box.must(compiler + strict + "-std=c++17 -Iout -I" + folder + ' ' + calls_program("door.cpp"));
    CHECK(box.must("./a.out").err ==
          "rdmaflags: the installed Door ignores filled of door_count; the first to use it is Door "
          "3\n");

    box.must("rdmaflags scan -o door.json" + inputs);
    CHECK_THAT(box.must("rdmaflags list --model door.json").out, has("door::knock"));
    CHECK(box.must("rdmaflags list --model door.json DOOR_PAINT").out ==
          "door_paint is a call of Door 2.\n\n  door::paint(door::PaintJob job)\n\n"
          "PaintJob has coats, colour.\ndoor_paint needs colour when it has coats.\n");
}

TEST_CASE("a wrong rule about what a call reads is refused at its line") {
    const auto [rule, cause] = GENERATE(table<std::string, std::string>({
        {R"(ignores = [{ member = "key", before = "1.x" }])", "a version, such as"},
        {R"(ignores = [{ member = "key" }])", "needs \"before\""},
        {R"(unguarded = [{ with = "key" }])", "needs \"member\""},
        {R"(unguarded = [{ member = "key", when = "coats" }])", "when"},
        {R"(no_answer = "1; }")", "a C identifier"},
    }));
    const Sandbox box;
    box.write("door.toml", "format = 1\napi = \"ucp\"\n[calls.ucp_put_nbx]\n" + rule + '\n');
    const Outcome outcome = box.run("rdmaflags scan --api ucp --rules door.toml");
    CHECK(outcome.status != 0);
    CHECK_THAT(outcome.err, has("door.toml:4") && has(cause));
}
