// c_name and describe, in programs that are compiled against real releases and made-up headers.
#include <fmt/format.h>

#include "fixtures.hpp"

using namespace testing;

namespace {

/// Asserts that each enumerator of the release gets a name that has its value, and describes each
/// struct with every bit of its mask set and every pointer wild.
std::string use_of_everything(const tool::Model& scanned) {
    std::string source = "#include <cstdio>\n#include <cstring>\n";
    for (const tool::Api& api : scanned.apis) {
        source += "#include <rdmaflags/" + api.name + "/describe.hpp>\n";
    }
    for (const tool::Enum& plain : scanned.enums) {
        for (const tool::Enumerator& member : plain.members) {
            tool::Strings tests;
            for (const tool::Enumerator& twin : plain.members) {
                if (twin.value == member.value) {
                    tests.push_back(
                        fmt::format("rdmaflags::c_name({}) == {:?}", member.c_name, twin.c_name));
                }
            }
            source += "static_assert(" + tool::join(tests, " || ") + ");\n";
        }
    }
    source += R"(
        template <class C>
        void print() {
            C c;
            std::memset(&c, 0xff, sizeof(c));
            std::puts(rdmaflags::describe(rdmaflags::view(c)).c_str());
        }
        int main() {)";
    for (const tool::Struct& c_struct : scanned.structs) {
        source +=
            fmt::format("print<{}{}>();\n", c_struct.tagged ? "struct " : "", c_struct.c_name);
    }
    return source + "}\n";
}

const std::string odd_header = R"(
    #include <stdbool.h>
    #include <stdint.h>
    typedef enum { DEMO_ERR_LOST = -2, DEMO_OK = 0, DEMO_LAST = 1, DEMO_BUSY = 1 } demo_status_t;
    enum demo_open_flags { DEMO_OPEN_READ = 1 << 0, DEMO_OPEN_WRITE = 1 << 1 };
    enum demo_params_field {
        DEMO_PARAMS_FIELD_NAME = 1 << 0, DEMO_PARAMS_FIELD_LEVEL = 1 << 1,
        DEMO_PARAMS_FIELD_STATUS = 1 << 2, DEMO_PARAMS_FIELD_PATH = 1 << 3
    };
    union demo_id { uint8_t raw[4]; uint32_t whole; };
    struct demo_params {
        uint64_t field_mask;
        char name[4];
        demo_status_t status;
        const char* path;
        short lanes[2];
        union demo_id id;
        bool is_up;
        double rate;
        enum demo_open_flags open_flags;
        unsigned level : 3;
    };
)";

}  // namespace

TEST_CASE("the portable tree names each enumerator of a release, and describes each struct") {
    const auto [release, compiler] =
        GENERATE(table<std::string, std::string>({{"ucx-1.12.1", "clang++"},
                                                  {"ucx-1.22.0", "g++"},
                                                  {"rdma-core-28.9", "g++"},
                                                  {"rdma-core-65.0", "clang++"}}));
    INFO(release);
    const auto prefix = release_or_skip(release);
    if (!prefix) {
        return;
    }
    const Sandbox box;
    tool::Model scanned = scan(box, " --prefix " + quote(*prefix));
    REQUIRE(scanned.enums.size() > 10);
    tool::keep_if(scanned.structs, tool::has_typed_members);
    box.write("use.cpp", use_of_everything(scanned));
    const std::string text =
        '\n' +
        box.must(strict_compile(compiler) + "-fno-exceptions -fno-rtti " + include_options() +
                 " -isystem " + quote(*prefix / "include") + " use.cpp && ./a.out")
            .out;
    for (const tool::Struct& c_struct : scanned.structs) {
        CHECK_THAT(text, has('\n' + c_struct.c_name + '{') && !has('\n' + c_struct.c_name + "{}"));
    }
}

TEST_CASE("each plain enum has a member that all its releases have, by which it is known") {
    for (const tool::Enum& plain : tool::built_in_model().enums) {
        INFO(plain.c_name);
        CHECK(tool::any_of(plain.members, [&](const tool::Enumerator& member) {
            return member.releases == plain.releases;
        }));
    }
}

TEST_CASE("describe shows each kind of member, and reads nothing that is not set") {
    const Demo box(odd_header);
    box.must("rdmaflags generate -o out" + Demo::input);
    box.write("use.cpp", R"(
        #include <cstdio>
        #include <cstring>
        #include <rdmaflags/demo/describe.hpp>
        static_assert(rdmaflags::c_name(DEMO_ERR_LOST) == "DEMO_ERR_LOST");
        static_assert(rdmaflags::c_name(DEMO_LAST) == "DEMO_BUSY");
        int main() {
            rdmaflags::demo::Params params;
            std::puts(rdmaflags::describe(params).c_str());
            demo_params& c = *params.get();
            std::memcpy(c.name, "a\n\"b", 4);
            c.status = static_cast<demo_status_t>(-1);
            c.path = reinterpret_cast<const char*>(16);
            c.level = 5;
            std::puts(rdmaflags::describe(params).c_str());
            c.field_mask = 0x10f;
            c.lanes[1] = -3;
            c.id.raw[0] = 0xfe;
            c.is_up = true;
            c.rate = 2.5;
            c.open_flags = static_cast<demo_open_flags>(3);
            std::puts(rdmaflags::describe(rdmaflags::view(c)).c_str());
        })");
    const std::string compiler = GENERATE("g++", "clang++");
    CHECK(box.must(strict_compile(compiler) + "-isystem demo/include -Iout" + core_option() +
                   "use.cpp && ./a.out")
              .out ==
          "demo_params{}\ndemo_params{}\n"
          R"(demo_params{name: "a\x0a\x22b", status: -1, path: 0x10, lanes: [0, -3], )"
          "id: 0xfe000000, is_up: true, rate: 2.5, open_flags: Read | Write, level: 5, "
          "other bits: 0x100}\n");
}

TEST_CASE("two trees in one process keep their own names") {
    const Demo box(odd_header);
    box.write("part.cpp", R"(
        #include <cstdio>
        #include <rdmaflags/demo.hpp>
        #include <rdmaflags/demo/describe.hpp>
        namespace demo = rdmaflags::demo;
        extern "C" void PART() {
            demo_params c{};
            c.rate = 1;
            std::printf("%s %d %s %s\n", to_string(demo::OpenFlags::from_bits_retain(2)).c_str(),
                        static_cast<bool>(rdmaflags::parse<demo::OpenFlags>("Lock")),
                        rdmaflags::c_name(DEMO_BUSY).data(),
                        rdmaflags::describe(rdmaflags::view(c)).c_str());
        })");
    const auto build = [&](const std::string& part) {
        box.must(
            fmt::format("rdmaflags generate -o {0}{1} && g++ -std=c++17 -fPIC -c -DPART={0} "
                        "-Idemo/include -I{0}{2}part.cpp -o {0}.o && g++ -shared {0}.o -o {0}.so",
                        part, Demo::input, core_option()));
    };
    build("first");
    box.replace("demo/include/demo.h", "DEMO_OPEN_WRITE", "DEMO_OPEN_LOCK");
    box.replace("demo/include/demo.h", "DEMO_BUSY = 1", "DEMO_FULL = 1, DEMO_BUSY = 2");
    box.replace("demo/include/demo.h", "double rate;", "long gap; double rate;");
    build("second");
    const std::string expected =
        "Write 0 DEMO_BUSY demo_params{rate: 1}\nLock 1 DEMO_BUSY demo_params{rate: 1}\n";

    box.write("linked.c", "void first(void), second(void); int main() { first(); second(); }");
    CHECK(box.must("gcc -c linked.c && g++ linked.o first.o second.o && ./a.out").out == expected);
    box.write("loader.c", R"(
        #include <dlfcn.h>
        void run(char* file, char* name) {
            ((void (*)(void))dlsym(dlopen(file, RTLD_NOW | RTLD_LOCAL), name))();
        }
        int main() { run("./first.so", "first"); run("./second.so", "second"); })");
    CHECK(box.must("gcc loader.c -ldl && ./a.out").out == expected);
}

TEST_CASE("a merge knows an enum that a release has renamed, and keeps the newer values") {
    const Demo box(std::string(Demo::simple_header) +
                   "typedef enum { DEMO_RED, DEMO_GONE, DEMO_LAST } demo_colour_t;"
                   "enum { DEMO_UP, DEMO_DOWN };");
    tool::Model older = scan(box, Demo::input);
    box.write("demo/include/demo.h", std::string(Demo::simple_header) +
                                         "enum demo_colour { DEMO_RED, DEMO_GREEN = 5, DEMO_LAST };"
                                         "enum { DEMO_NOWHERE = -1, DEMO_UP, DEMO_DOWN };");
    tool::Model newer = scan(box, Demo::input);
    for (const auto& [model, release] : {std::pair(&older, "1"), std::pair(&newer, "2")}) {
        box.write(release, tool::format_model(*model));
        box.must(fmt::format("sed -i 's/\"unknown\"/\"{0}\"/' {0}", release));
    }
    box.must("rdmaflags scan --model 1 --model 2 -o both.json");
    CHECK(tool::read_model(box.path() / "both.json").enums.size() == 2);
    CHECK(box.must("rdmaflags list --model both.json demo_colour_t | tr -s ' '").out ==
          "demo_colour is a plain enum.\n\nC Value Releases\nDEMO_RED 0 demo 1 to 2\n"
          "DEMO_GONE 1 demo 1\nDEMO_GREEN 5 demo 2\nDEMO_LAST 6 demo 1 to 2\n");
}
