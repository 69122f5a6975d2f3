// Compares the code that -O2 makes of programs/typed.cpp and of programs/by_hand.c.
#include "core/assembly.hpp"
#include "core/compilers.hpp"

using namespace testing;

namespace {

/// The one rule by which a builder may cost more: a mask that is a call's parameter lies beside the
/// struct, whose address escapes, so it must be stored.
std::size_t allowance(const std::string& function) {
    return function.rfind("mask_beside_", 0) == 0 ? 1 : 0;
}

}  // namespace

TEST_CASE("operators and builders cost what C does") {
    EACH_COMPILER(compiler);
    const Sandbox box;
    const std::string options = " -O2 -S -o - ";
    const auto c = functions_in(box.must(compiler + options + "-x c " + program("by_hand.c")).out);
    const auto typed =
        functions_in(box.must(compile(compiler) + options + program("typed.cpp")).out);
    REQUIRE(c.size() == 24);
    // Any more would be a function that was not inlined.
    REQUIRE(typed.size() == c.size());

    for (const auto& [name, by_hand] : c) {
        INFO(name);
        if (name.rfind("op_", 0) == 0) {
            CHECK(typed.at(name) == by_hand);
        } else {
            CHECK(typed.at(name).size() <= by_hand.size() + allowance(name));
        }
    }
}
