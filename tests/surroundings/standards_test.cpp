// The headers under other standards of C++, and under strict warnings.
#include "core/compilers.hpp"

using namespace testing;

TEST_CASE("before C++17, the one error says what is needed") {
    EACH_COMPILER(compiler);
    const Sandbox box;
    for (const std::string header : {"ibv/flags.hpp", "ucp/calls.hpp", "uct/runtime.hpp",
                                     "ibv/describe.hpp", "ucp.hpp", "parse.hpp"}) {
        INFO(header);
        box.write("a.cpp", includes_of({header}));
        const std::string errors = box.run(compile(compiler, "c++14") + "-fsyntax-only a.cpp").err;
        CHECK(occurrences(errors, "error: ") == 1);
        CHECK_THAT(errors, has("needs C++17"));
    }
}

TEST_CASE("in C++20 a set is a template argument, and an ordered key") {
    EACH_COMPILER(compiler);
    const Sandbox box;
    box.write("a.cpp", R"(
        #include <algorithm>
        #include <array>
        #include <rdmaflags/ibv/flags.hpp>
        #include <set>
        using Flag = rdmaflags::ibv::SendFlag;
        using Flags = rdmaflags::ibv::SendFlags;

        template <Flags How> struct Lane { static constexpr Flags how = How; };
        static_assert(Lane<Flag::Signaled | Flag::Inline>::how.bits() == 10);
        static_assert(std::is_same_v<Lane<Flag::Fence>, Lane<Flags::from_bits_retain(1)>>);
        static_assert(!Lane<Flags::all() - Flag::Fence>::how.contains(Flag::Fence));

        struct Key { int peer; Flags how; auto operator<=>(const Key&) const = default; };
        static_assert(Key{1, Flag::Fence} < Key{1, Flag::Inline} && std::totally_ordered<Flags>);
        static_assert(Flags{Flag::Inline} >= Flag::Fence && Flag::Fence <= Flags{Flag::Fence});
        static_assert(!std::totally_ordered_with<Flags, rdmaflags::ibv::AccessFlags>);
        static_assert(!std::totally_ordered_with<Flags, int>);

        std::set<Key> keys;
        Flags highest(std::array<Flags, 3> all) {
            std::ranges::sort(all, std::greater<>());
            return std::ranges::max(all);
        })");
    box.must(compile(compiler, "c++20") + strict + "-fsyntax-only a.cpp");
}

TEST_CASE("a right program gets no warning from our headers, under any usual option") {
    const std::string common =
        "-Wsign-conversion -Wold-style-cast -Wcast-qual -Wcast-align "
        "-Wzero-as-null-pointer-constant "
        "-Wundef -Wdouble-promotion -Wformat=2 -Wnull-dereference -Wswitch-enum -Wextra-semi "
        "-Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wmissing-declarations "
        "-Wredundant-decls -Wunused-macros -Wfloat-equal -Wvla -Wsuggest-override ";
    const std::string of_gcc =
        "-Weffc++ -Wuseless-cast -Wduplicated-cond -Wduplicated-branches -Wlogical-op "
        "-Warith-conversion -Wctor-dtor-privacy -Wmismatched-tags ";
    const std::string of_clang =
        "-Wshadow-all -Wcomma -Wconditional-uninitialized -Wdeprecated "
        "-Wextra-semi-stmt -Wunreachable-code -Wheader-hygiene -Wnewline-eof ";
    const auto [compiler, options] = GENERATE_COPY(table<std::string, std::string>(
        {{"g++", of_gcc + "-O2 "},
         {"g++", of_gcc + "-O2 -fsanitize=address,undefined "},
         {"clang++", of_clang + "-O1 -fsanitize=address,undefined "}}));
    INFO(compiler << ' ' << options);
    const Sandbox box;
    const std::string command =
        compile(compiler) + strict + "-Wno-error " + common + options + "-c ";
    for (const std::string release : {"1.0.0", "1.1.0"}) {
        const Outcome outcome =
            box.must(command + quote(source_dir() / "tests/released" / release / "program.cpp"));
        box.write("said", outcome.err);
        CHECK(box.run("grep -E 'rdmaflags/[^ ]*hpp:[0-9:]* warning' said").out.empty());
    }
}
