// Compares the code that -O2 makes of programs/typed.cpp and of programs/by_hand.c.
#include "core/assembly.hpp"
#include "core/compilers.hpp"

using namespace testing;

namespace {

/// ibv::QpAttr stores its mask beside the struct, and only g++ makes up for that store. clang 14
/// also keeps the store of `pkey_index(0)`, which it drops from C as already zero.
std::size_t known_excess(const std::string& compiler, const std::string& function) {
    const std::map<std::string, std::size_t> with_clang = {{"call_modify_qp", 2},
                                                           {"call_modify_qp_to_send", 1}};
    return compiler == "clang++" && with_clang.count(function) != 0 ? with_clang.at(function) : 0;
}

}  // namespace

TEST_CASE("operators and builders cost what C does") {
    EACH_COMPILER(compiler);
    const Sandbox box;
    const std::string options = " -O2 -S -o - ";
    const auto c = functions_in(box.must(compiler + options + "-x c " + program("by_hand.c")).out);
    const auto typed =
        functions_in(box.must(compile(compiler) + options + program("typed.cpp")).out);
    REQUIRE(c.size() == 18);
    // Any more would be a function that was not inlined.
    REQUIRE(typed.size() == c.size());

    for (const auto& [name, by_hand] : c) {
        INFO(name);
        if (name.rfind("op_", 0) == 0) {
            CHECK(typed.at(name) == by_hand);
        } else {
            CHECK(typed.at(name).size() <= by_hand.size() + known_excess(compiler, name));
        }
    }
}
