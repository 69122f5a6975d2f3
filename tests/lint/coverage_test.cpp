// Each entry of a build, and each path that is named, is accounted for.
#include "support/catch.hpp"
#include "support/sandbox.hpp"

using namespace testing;

namespace {

constexpr const char* tests_wrong_flag =
    "static inline int f(struct ibv_wc* wc) { return wc->wc_flags & IBV_SEND_FENCE; }\n";

void write_database(const Sandbox& box, const std::vector<std::string>& files) {
    std::string text;
    for (const std::string& file : files) {
        text.append(text.empty() ? "[" : ",")
            .append(R"({"directory": ".", "command": "cc -Iinclude -isystem system", "file": ")")
            .append(file + "\"}");
    }
    box.write("compile_commands.json", text + ']');
}

}  // namespace

TEST_CASE("lint parses only the files that may see the APIs") {
    const Sandbox box;
    box.write("system/other.h", "#include <infiniband/verbs.h>\n");
    box.write("include/inner.h", "#if 1\n  # /* it's */ include <other.h>\n#endif\n");
    box.write("include/copy.h", "struct ibv_wc { unsigned wc_flags; };\n");
    // Each has an error, which shows whether it was parsed.
    const std::map<std::string, std::string> parsed = {
        {"through.c", "#include <inner.h>"},
        {"continued.c", "\xEF\xBB\xBF#\\\r\ninclude \"copy.h\"\r"},
        {"old_mac.c", "// a comment\r#include \"copy.h\"\r"},
        {"computed.c", "#define HEADER <stdio.h>\n#include HEADER"},
        {"generated.c", "#ifndef G\n#define G\n#include \"not_yet.h\"\n#endif"},
        {"imports.cpp", "import transport;"},
        {"binding.f90", "call ucp_worker_create(c, p, w)"}};
    const std::map<std::string, std::string> skipped = {
        {"plain.c", "#include <stdio.h>\n#ifdef _WIN32\n#include <windows.h>\n#endif"},
        {"plain.cpp", "#include <vector>\n// Not ucp_init.\nauto text = \"ucp_init\";"},
        {"solver.f90", "end"}};
    std::vector<std::string> files;
    for (const auto* group : {&parsed, &skipped}) {
        for (const auto& [file, text] : *group) {
            box.write(file, text + "\n#error read\n");
            files.push_back(file);
        }
    }
    write_database(box, files);
    const Outcome outcome = box.run("rdmaflags lint -p . --format json");
    CHECK(outcome.status == 2);
    for (const auto& [file, text] : parsed) {
        CHECK_THAT(outcome.err, has(file + ": not judged: "));
    }
    CHECK_THAT(outcome.err, has("0 findings in 3 files; 7 files not judged; 3 files skipped;"));
    CHECK_THAT(outcome.out, has("\"coverage\": {\n    \"files\": 10,\n    \"skipped\": 3,"));
    CHECK_THAT(box.must("rdmaflags lint -p . --allow-unjudged").err, has("through.c: not judged"));
}

TEST_CASE("with a build, lint takes any file that a change touched") {
    const Sandbox box;
    const std::string verbs = "#include <infiniband/verbs.h>\n";
    box.write("include/a.h", verbs + tests_wrong_flag);
    box.write("src/a.c",
              "#include <a.h>\nint g(struct ibv_wc* w) { return w->wc_flags & IBV_SEND_FENCE; }");
    box.write("src/b.c", verbs + tests_wrong_flag);
    box.write("src/broken.c", verbs + "#error read\n#if 0\n#include \"unused.h\"\n#endif\n");
    box.write("src/unbuilt.c", verbs + tests_wrong_flag);
    box.write("src/unused.h", verbs);
    box.write("src/plain.h", "void f(void);\n");
    box.write("README.md", "It calls ucp_init.\n");
    write_database(box, {"src/a.c", "src/b.c", "src/broken.c"});

    const Outcome header = box.run("rdmaflags lint -p . include/a.h README.md src/plain.h");
    CHECK(header.status == 1);
    CHECK_THAT(header.out, has("include/a.h:2:") && !has("src/"));
    CHECK_THAT(header.err, has("README.md: skipped") && has("src/plain.h: skipped"));
    CHECK(box.run("rdmaflags lint -p . include").out == header.out);
    box.must("rdmaflags lint -p . README.md");

    box.replace("src/broken.c", "#error read", "");
    const Outcome others = box.run("rdmaflags lint -p . src/unbuilt.c src/unused.h gone.c src/b.c");
    CHECK(others.status == 2);
    CHECK_THAT(others.out, has("src/b.c:2:") && !has("a.c"));
    CHECK_THAT(others.err, has("src/unbuilt.c: not judged: nothing in") &&
                               has("src/unused.h: not judged") &&
                               has("gone.c: not judged: No such file"));
    CHECK_THAT(box.run("rdmaflags lint -p . src").err, has("src/unbuilt.c: left out"));
}

TEST_CASE("lint names a folder that it can't read, and goes on") {
    const Sandbox box;
    box.write("src/a.c", std::string("#include <infiniband/verbs.h>\n") + tests_wrong_flag);
    box.write("src/locked/b.c", "");
    // Without these capabilities, root is held to a folder's mode too.
    const Outcome outcome = box.run(R"sh(chmod 0 src/locked
[ "$(id -u)" != 0 ] || as="setpriv --bounding-set=-dac_override,-dac_read_search"
$as rdmaflags lint src; status=$?; chmod 700 src/locked; exit $status)sh");
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.out, has("src/a.c:2:"));
    CHECK_THAT(outcome.err, has("src/locked: not judged: Permission denied"));
}

TEST_CASE("lint says when a file runs out of memory") {
    const Sandbox box;
    box.write("a.c", "#include <infiniband/verbs.h>\n#include \"large.h\"\n");
    std::string macros = "#define A0 1,\n";
    for (int i = 1; i <= 28; ++i) {
        const std::string half = " A" + std::to_string(i - 1);
        macros.append("#define A" + std::to_string(i)).append(half + half + '\n');
    }
    box.write("large.h", macros + "int numbers[] = {A28};\n");
    CHECK_THAT(box.run("ulimit -d 100000; rdmaflags lint a.c").err,
               has("a.c: not judged: it ran out of memory"));
}
