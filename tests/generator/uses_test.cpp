// Where diff --uses looks, and how it keeps its place.
#include "fixtures.hpp"

using namespace testing;

namespace {

/// A release that removes DEMO_OPEN_WRITE.
class Removal : public Demo {
public:
    Removal() {
        must("rdmaflags scan -o old.json" + input);
        replace("demo/include/demo.h", "DEMO_OPEN_WRITE", "DEMO_OPEN_OTHER");
    }

    /// The places go to `out`, as "file:line" with spaces between them.
    [[nodiscard]] Outcome uses() const {
        return must(
            "rdmaflags diff old.json demo --rules demo.toml --uses src | grep -o "
            "'src/[^:]*:[0-9]*' "
            "| xargs");
    }
};

}  // namespace

TEST_CASE("uses are found after raw strings and continued lines, and not in them") {
    const Removal box;
    box.write("src/a.cpp", R"source(auto a = R"(a " and /* )"; int b = DEMO_OPEN_WRITE;
auto c = u8R"json(
    DEMO_OPEN_WRITE )" ' /*
)json"; int d = DEMO_OPEN_WRITE;
// A comment \
   DEMO_OPEN_WRITE
#define DIR "(" "x"
int e = f(DIR"(", DEMO_OPEN_WRITE);
auto g = LR"(\)"; int h = DEMO_OPEN_WRITE;
)source");
    box.write("src/b.c", "char* a = \"x\\\r\n DEMO_OPEN_WRITE\";\r\nint b = DEMO_OPEN_WRITE;\r\n");
    CHECK(box.uses().out == "src/a.cpp:1 src/a.cpp:4 src/a.cpp:8 src/a.cpp:9 src/b.c:3\n");
}

TEST_CASE("uses are found once behind links, and what can't be read is named") {
    const Removal box;
    box.write("src/real/a.c", "DEMO_OPEN_WRITE");
    box.write("elsewhere/b.c", "DEMO_OPEN_WRITE");
    box.must(
        "cd src && ln -s real again && ln -s ../elsewhere linked && ln -s .. real/loop && "
        "ln -s real/a.c a.c && ln -s nowhere broken");
    const Outcome outcome = box.uses();
    CHECK(outcome.out == "src/linked/b.c:1 src/real/a.c:1\n");
    CHECK_THAT(outcome.err, has("left out src/broken: No such file"));
}
