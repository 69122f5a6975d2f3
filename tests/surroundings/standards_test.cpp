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
        static_assert(!Lane<~Flag::Fence>::how.contains(Flag::Fence));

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
