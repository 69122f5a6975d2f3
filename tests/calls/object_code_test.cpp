// Counts the instructions that -O2 makes of typed calls, and of the same calls without the types.
#include "calls/releases.hpp"
#include "core/assembly.hpp"

using namespace testing;

namespace {

void check_no_longer(const std::string& typed_command, const std::string& peer_command,
                     std::size_t functions) {
    const Sandbox box;
    const auto typed = functions_in(box.must(typed_command + " -O2 -S -o -").out);
    const auto peer = functions_in(box.must(peer_command + " -O2 -S -o -").out);
    REQUIRE(peer.size() == functions);
    // Any more would be a function that was not inlined.
    REQUIRE(typed.size() == functions);
    for (const auto& [name, instructions] : peer) {
        INFO(name);
        CHECK(typed.at(name).size() <= instructions.size());
    }
}

}  // namespace

TEST_CASE("an operation takes no more instructions than the tightest C") {
    EACH_COMPILER(compiler);
    const std::string release = GENERATE("ucx-1.13.1", "ucx-1.22.0");
    if (const auto prefix = release_or_skip(release)) {
        INFO(release);
        const std::string headers = " -isystem " + quote(*prefix / "include") + ' ';
        check_no_longer(compile(compiler) + strict + headers + calls_program("operations.cpp"),
                        compiler + headers + "-x c " + calls_program("tightest.c"), 7);
    }
}

TEST_CASE("another typed call adds no instruction to the call with get()") {
    EACH_COMPILER(compiler);
    const std::string command = compile(compiler) + strict + calls_program("other_calls.cpp");
    check_no_longer(command, command + " -DWITH_GET", 9);
}
