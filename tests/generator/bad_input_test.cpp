// Bad input exits 2, names the file and the cause, and leaves earlier output as it was.
#include "fixtures.hpp"
#include "rules/rules.hpp"

using namespace testing;

namespace {

/// With earlier output, and a good model in demo.json.
struct Generated : Demo {
    Generated() : Demo(read_file(source_dir() / "tests/generator/cases/masks.h")) {
        must("rdmaflags scan -o demo.json" + input +
             " && rdmaflags generate -o out --model demo.json");
    }
};

const std::string from_header = "rdmaflags generate -o out" + Demo::input;
const std::string from_model = "rdmaflags generate -o out --model bad.json";

struct Edit {
    std::string from;
    std::string to;
    std::string cause;
};

void check_model_edits(const std::vector<Edit>& edits) {
    const Generated box;
    for (const Edit& edit : edits) {
        box.write("bad.json", box.read("demo.json"));
        box.replace("bad.json", edit.from, edit.to);
        check_refused(box, from_model, {"bad.json: ", edit.cause});
    }
}

}  // namespace

TEST_CASE("a header that clang rejects") {
    const Generated box;
    const std::vector<std::pair<std::string, tool::Strings>> headers = {
        {"\nenum demo_flags { DEMO_A = 1 << };", {"demo.h:2:", "expected expression"}},
        {"#include <demo_missing.h>", {"demo.h:1:", "'demo_missing.h' file not found"}},
        {"struct demo_s { demo_unknown_t x; };", {"demo.h:1:", "unknown type name"}},
        {"enum demo_flags { DEMO_A = 1 << 0,", {"demo.h", "expected '}'"}},
        {"#error not for this machine", {"demo.h:1:", "not for this machine"}},
    };
    for (const auto& [header, parts] : headers) {
        box.write("demo/include/demo.h", header + '\n');
        check_refused(box, from_header, parts);
    }
}

TEST_CASE("when clang can't find stddef.h, no type goes missing in silence") {
    const Generated box;
    check_refused(box, from_header + " -- -nostdinc", {"'stddef.h' file not found"});
}

TEST_CASE("two C names that would collide") {
    const Generated box;
    box.write("demo/include/demo.h", "enum demo_flags { DEMO_A_1 = 1 << 0, DEMO_A1 = 1 << 1 };");
    check_refused(box, from_header,
                  {"name collision", "DEMO_A_1 and DEMO_A1", "demo::Flag::A1", "[names]"});
    box.write("fix.toml", "format = 1\napi = 'demo'\n[names]\nDEMO_A1 = 'Other'\n");
    CHECK(member_named(scan(box, Demo::input + " --rules fix.toml"), "DEMO_A1").name == "Other");

    box.write("demo/include/demo.h",
              "enum demo_x_flag { DEMO_A = 1 << 0 }; enum demo_x_flags { DEMO_B = 1 << 0 };");
    check_refused(box, from_header, {"name collision", "demo_x_flag and demo_x_flags"});
}

TEST_CASE("a wrong call") {
    const Generated box;
    const std::vector<std::pair<std::string, tool::Strings>> calls = {
        {"", {"subcommand", "--help"}},
        {"genrate -o out", {"no command \"genrate\"", "did you mean generate?"}},
        {"generate", {"--output is required", "rdmaflags generate --help"}},
        {"generate -o ''", {"-o is empty"}},
        {"generate -o out --frobnicate", {"--frobnicate"}},
        {"generate -o out --api ucx", {"unknown API \"ucx\"", "rdma, ucm, ucp, ucs, uct"}},
        {"generate -o out --api ucp --model demo.json", {"demo.json", "no API \"ucp\""}},
        {"generate -o out --prefix nowhere",
         {"found no API", "nowhere/include/ucp/api/ucp.h not found"}},
        {"generate -o out --prefix demo --api ibv", {"demo/include/infiniband/verbs.h not found"}},
        {"generate -o out --rules demo.toml", {"demo.h not found", "--prefix"}},
        {"generate -o out --rules nowhere.toml", {"nowhere.toml", "No such file"}},
        {"generate -o out --model demo", {"demo: cannot read: Is a directory"}},
        {"diff demo.json nowhere", {"nowhere", "No such file"}},
        {"diff demo.json demo.json --format xml", {"xml"}},
        {"diff demo.json demo.json --uses nowhere", {"nowhere", "No such file"}},
    };
    for (const auto& [arguments, parts] : calls) {
        check_refused(box, "rdmaflags " + arguments, parts);
    }
}

TEST_CASE("a model that is cut short, wrongly typed or of a later format") {
    check_model_edits({
        {R"("format": 3)", R"("format": 4)", "format 4 is later than this rdmaflags reads"},
        {R"("format": 3)", R"("format": "3")", "format: expected a whole number"},
        {R"("format": 3,)", "", "format: missing"},
        {R"("width":32)", R"("width":"32")", "sets[0].width: expected a whole number"},
        {R"("width":32)", R"("width":4294967328)", "sets[0].width: expected 8, 16, 32 or 64"},
        {R"("width":64)", R"("width":8)", "does not fit in 8 bits"},
        {R"("value":"0x1")", R"("value":1)", "sets[0].members[0].value: expected a string"},
        {R"("value":"0x1")", R"("value":"0x10000000000000000")", "expected up to 64 bits in hex"},
        {R"("value":"0x1")", R"("value":"0x3")", "can't be of the kind \"bit\""},
        {R"("kind":"bit")", R"("kind":"flag")", "kind: expected one of zero, bit"},
        {R"("members":[)", R"("members":[7,)", "members: expected a list of objects"},
        {R"("name":"Length")", R"("name":"Flags")", "name collision"},
    });

    const Generated box;
    const std::string whole = box.read("demo.json");
    for (const std::size_t size :
         {std::size_t{0}, std::size_t{1}, whole.size() / 2, whole.size() - 3}) {
        box.write("bad.json", whole.substr(0, size));
        check_refused(box, from_model, {"bad.json: not valid JSON"});
    }
    box.write("bad.json", "[]");
    check_refused(box, from_model, {"bad.json: expected a JSON object"});
}

TEST_CASE("no name in a model can leave the output folder or become code") {
    check_model_edits({
        {R"({"api":"demo")", R"({"api":"../../x")", "not among the model's apis"},
        {R"("apis":[)", R"("apis":[{"name":"../x"},)", "can name an API"},
        {R"("apis":[)", R"("apis":[{"name":"format"},)", "can name an API"},
        {R"("enum":"OpenFlag")", R"("enum":"A{}; int x; enum B")", "not a C++ identifier"},
        {R"("set":"OpenFlags")", R"("set":"std")", "not a C++ identifier"},
        {R"("set":"OpenFlags")", R"("set":"class")", "not a C++ identifier"},
        {R"("name":"Sync")", R"("name":"Sync\"")", "not a C++ identifier"},
        {R"("c_name":"DEMO_OPEN_FLAG_SYNC")", R"("c_name":"A\nint x;")", "not a C identifier"},
        {R"("c_name":"demo_open_flags")", R"("c_name":"a\\")", "not a C identifier"},
        {R"("c_enumerators":[)", R"x("c_enumerators":["A); int x(",)x", "not a C identifier"},
        {R"("demo.h")", R"("demo.h>\nint x;//")", "not a header's name"},
        {R"("demo.h")", R"("/etc/passwd")", "not a header's name"},
        {R"("package":"demo")", R"x("package":"\"); int x(\"")x", "not a plain name"},
        {R"("releases":["unknown"])", R"("releases":["1\""])", "not a plain version"},
        {R"("path":"length")", R"("path":"length = 1; x")", "not a member's path"},
        {R"("name":"length")", R"("name":"get")", "not a name for an accessor"},
        {R"("mask_member":"field_mask")", R"("mask_member":"a;")", "not a member's path"},
    });

    const Generated box;
    box.write("bad.json",
              R"({"format": 1, "sets": [{"api": "../x", "c_name": "a", "enum": "A", "set": "B",
        "width": 8, "members": [{"c_name": "A", "name": "A", "value": "0x1", "kind": "bit"}]}]})");
    check_refused(box, from_model, {"bad.json", "can name an API"});

    // Free text is allowed, and stays in comments.
    box.replace("demo.json", R"("type":"size_t")", R"("type":"x\n#error type\\")");
    box.replace("demo.json", R"("width":32)", R"("width":32,"doc":"a\r#error doc\n??/\n\\ ")");
    box.must("rdmaflags generate -o out --model demo.json");
    box.write("use.cpp",
              "#include <rdmaflags/demo/structs.hpp>\nrdmaflags::demo::OpenFlags flags;\n");
    box.must(strict_compile() + "-fsyntax-only -Idemo/include -Iout" + core_option() + "use.cpp");
}

TEST_CASE("a rules file with a mistake") {
    const Generated box;
    const std::string good = box.read("demo.toml");
    const std::vector<Edit> edits = {
        {"prefixes", "prefxies", "demo.toml:4: unknown key \"prefxies\"; did you mean prefixes?"},
        {"headers", "Headers", "demo.toml:3: unknown key \"Headers\"; did you mean headers?"},
        {"format = 1", "format = 2\nfuture = true", "format 2 is later than this rdmaflags reads"},
        {"format = 1", "format = \"1\"", "demo.toml:1: expected a whole number"},
        {"format = 1", "", "\"format\" is missing"},
        {"api = \"demo\"", "", "\"api\" is missing"},
        {"api = \"demo\"", "api = demo", "demo.toml:2: not valid TOML"},
        {"api = \"demo\"", "api = \"../demo\"", "demo.toml:2: \"../demo\" is not an identifier"},
        {"api = \"demo\"", "api = \"namespace\"", "is not an identifier that can name an API"},
        {"headers = [\"demo.h\"]", "", "demo is a new API, so it needs \"headers\""},
        {"\"demo.h\"", "\"demo.h>\\nint x;\"", "is not a header's name"},
        {"\"demo_\"]", "7]", "demo.toml:4: expected a C identifier"},
        {"\"demo_\"]", "\"demo_\"]\nrequires = \"ucx\"", "unknown API \"ucx\""},
        {"\"demo_\"]", "\"demo_\"]\n[names]\nDEMO_A = \"A = 1}; int x; //\"", "demo.toml:6: "},
        {"\"demo_\"]", "\"demo_\"]\n[sets.demo_x]\nwidht = 8", "did you mean width?"},
        {"\"demo_\"]", "\"demo_\"]\n[sets.demo_x]\nwidth = 12", "a width is 8, 16, 32 or 64"},
        {"\"demo_\"]", "\"demo_\"]\n[sets.\"a b\"]", "\"a b\" is not a C identifier"},
        {"\"demo_\"]", "\"demo_\"]\n[masks]\ndemo_open_params_t = { set = \"a\", member = \"b\" }",
         "has no integer member b"},
    };
    for (const Edit& edit : edits) {
        box.write("demo.toml", good);
        box.replace("demo.toml", edit.from, edit.to);
        check_refused(box, from_header, {edit.cause});
    }
}

TEST_CASE("input past a limit is refused in little time and memory") {
    const Generated box;
    // 128 MiB of address space, and 5 s of processor time.
    const std::string capped = "ulimit -v 131072 -t 5; rdmaflags ";
    const auto check_both = [&](const std::string& text, const std::string& cause) {
        box.write("bad", text);
        check_refused(box, capped + "generate -o out --model bad", {"bad", cause});
        check_refused(box, capped + "generate -o out --rules bad", {"bad", cause});
    };
    check_both("a = " + std::string(500000, '['), "nested deeper than the limit of 32");
    std::string dotted;
    std::string objects;
    for (int i = 0; i < 100000; ++i) {
        dotted += "a.";
        objects += "{\"a\":";
    }
    check_both(dotted + "a = 1", "nested deeper");
    check_both(objects, "nested deeper");

    box.must("truncate -s 8G huge");
    check_refused(box, capped + "diff huge demo.json", {"huge: larger than the limit of 64 MiB"});
    check_refused(box, capped + "scan --rules huge", {"huge: larger than the limit of 1 MiB"});
    check_refused(box, capped + "scan --rules /dev/zero", {"larger than the limit"});

    // Brackets and dots in strings and comments are no nesting.
    const std::string noise = std::string(100, '[') + std::string(100, '.');
    box.write("demo.toml", box.read("demo.toml") + "# it's " + noise + "\n[skip]\nA = '" + noise +
                               "'\nB = \"\"\"\\\"\n" + noise + "\"\"\"\n");
    box.must("rdmaflags scan" + Demo::input);
}
