// Files as people save and type them give the same result as clean ones.
#include "fixtures.hpp"

using namespace testing;

namespace {

std::string as_windows_saves_it(const std::string& text) {
    return "\xef\xbb\xbf" + tool::join(tool::split(text, '\n'), "\r\n");
}

}  // namespace

TEST_CASE("Windows line ends and a byte-order mark") {
    const Demo box(read_file(cases / GENERATE("comments.h", "macro_families.h", "masks.h")) +
                   "#define DEMO_LONG_FLAG_ONE \\\n    (1 << 0)\n");
    box.must("rdmaflags generate -o clean" + Demo::input + " && rdmaflags scan -o demo.json" +
             Demo::input);
    for (const char* file : {"demo.toml", "demo.json", "demo/include/demo.h"}) {
        box.write(file, as_windows_saves_it(box.read(file)));
    }
    box.must("rdmaflags generate -o header" + Demo::input +
             " && rdmaflags generate -o model --model demo.json");
    CHECK(box.snapshot("header") == box.snapshot("clean"));
    CHECK(box.snapshot("model") == box.snapshot("clean"));
}

TEST_CASE("a comment on a header's first line, after a byte-order mark") {
    const Demo box("\xef\xbb\xbf/** First. */\nenum demo_flags { DEMO_A = 1 << 0 };");
    CHECK(set_holding(scan(box, Demo::input), "DEMO_A").doc == "First.");
}

TEST_CASE("accented comments, in any encoding and any locale") {
    const Demo box(
        "enum demo_flags {\n DEMO_A = 1 << 0, /* caf\xc3\xa9 \xe6\x97\xa5 */\n"
        " DEMO_IDLE = 1 << 1 /* caf\xe9 */\n};\n");
    box.write("demo.toml", "# r\xc3\xa8gles\n" + box.read("demo.toml"));
    box.must("LC_ALL=C.UTF-8 rdmaflags generate -o clean" + Demo::input);
    CHECK_THAT(box.read("clean/rdmaflags/demo/flags.hpp"),
               has("/// caf\xc3\xa9 \xe6\x97\xa5\n") && has("/// caf\xef\xbf\xbd\n    Idle"));
    const std::string locale = GENERATE("C", "POSIX", "tr_TR.ISO-8859-9", "nonsense");
    box.must("LC_ALL=" + locale + " PYTHONIOENCODING=ascii rdmaflags generate -o out" +
             Demo::input);
    CHECK(box.snapshot("out") == box.snapshot("clean"));
}

TEST_CASE("paths with spaces, quotes and other scripts") {
    const Demo box;
    box.must("rdmaflags generate -o clean" + Demo::input);
    const std::string folder =
        "my \"librar\xc3\xad"
        "es\", \xe6\x97\xa5\xe6\x9c\xac; $(it's)";
    box.must("mkdir " + quote(folder) + " && mv demo demo.toml " + quote(folder));
    box.must("LC_ALL=C rdmaflags generate -o " + quote(folder + "/out") + " --prefix " +
             quote(folder + "/demo") + " --rules " + quote(folder + "/demo.toml"));
    CHECK(box.snapshot(folder + "/out") == box.snapshot("clean"));
}

TEST_CASE("names in any letter case, and one string for a list") {
    const Demo box;
    box.must("rdmaflags generate -o clean" + Demo::input);
    box.write("demo.toml",
              "\n\nformat=1\n\tapi = 'DEMO'  # Ours.\nheaders = ' demo.h '\nprefixes = ['Demo_',]");
    box.must("rdmaflags generate -o typed --api ' Demo,'" + Demo::input);
    CHECK(box.snapshot("typed") == box.snapshot("clean"));
}
