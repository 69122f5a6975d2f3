// .rdmaflags.toml, exclusions and baselines.
#include "support/catch.hpp"
#include "support/sandbox.hpp"

using namespace testing;

namespace {

constexpr const char* own_declarations = R"(enum ibv_send_flags { IBV_SEND_FENCE = 1 };
struct ibv_wc { unsigned wc_flags; };
)";

std::string faulty_function(const std::string& name) {
    return "int " + name + "(struct ibv_wc* wc) {\n    return wc->wc_flags & IBV_SEND_FENCE;\n}\n";
}

}  // namespace

TEST_CASE("lint reads the nearest .rdmaflags.toml, and the command line wins") {
    const Sandbox box;
    box.write(".rdmaflags.toml", R"(
format = 1

[lint]
checks = ["default", "-wrong-guard"]
exclude = ["third_party/**"]
baseline = "rdmaflags-baseline.json"
extra_args = ["-Iexternal/mpi/include"]
remove_args = ["-DSLIM*"]

[lint.wrappers]
change_pair = "ibv_modify_qp"
)");
    box.write("external/mpi/include/mpi.h", "#include <infiniband/verbs.h>\n");
    box.write("third_party/deep/b.c", "#include <mpi.h>\n#error read\n");
    box.write("src/a.c", R"(#include <mpi.h>
#ifndef SLIM_BUILD
int change_pair(struct ibv_qp*, struct ibv_qp_attr*, int);
void f(struct ibv_qp* qp, struct ibv_qp_attr* attr) { change_pair(qp, attr, IBV_SEND_FENCE); }
#endif
)");
    box.write("build/compile_commands.json", R"([
{"directory": ".", "file": "../src/a.c", "command": "cc -DSLIM_BUILD"},
{"directory": ".", "file": "../third_party/deep/b.c", "command": "cc"}])");
    CHECK_THAT(box.run("rdmaflags lint -p build").err, has("there is no such baseline"));
    CHECK_THAT(box.must("rdmaflags lint -p build --write-baseline rdmaflags-baseline.json").err,
               has("saved 1 finding") && has("1 file excluded"));
    CHECK_THAT(box.must("cd src && rdmaflags lint -p ../build").err,
               has("1 finding in the baseline"));
    box.must("rdmaflags lint -p build --checks call-rule --write-baseline none.json");
    CHECK(box.run("rdmaflags lint -p build --baseline none.json").status == 1);
}

TEST_CASE("lint names what is wrong in its settings, or in a baseline") {
    const Sandbox box;
    box.write("a.c", "");
    const auto check_refuses = [&](const std::string& arguments, const std::string& cause) {
        const Outcome outcome = box.run("rdmaflags lint a.c " + arguments);
        CHECK(outcome.status == 2);
        CHECK_THAT(outcome.err, has(cause));
    };
    for (const auto& [text, cause] : std::map<std::string, std::string>{
             {"{\"format\": 1,\n<<<<<<< HEAD", "b.json: parse error at line 2"},
             {"[]", "b.json: it is not a baseline"},
             {R"({"format": 2, "findings": []})", "b.json: its format is 2"},
             {R"({"format": 1, "findings": [{"file": "a.c"}]})", "b.json: finding 1: key"}}) {
        box.write("b.json", text);
        check_refuses("--baseline b.json", cause);
    }
    for (const auto& [text, cause] : std::map<std::string, std::string>{
             {"[lint]", ".rdmaflags.toml: it must start with format = 1"},
             {"format = 2", ".rdmaflags.toml:1: its format is 2"},
             {"format = 1\n[lint", ".rdmaflags.toml:2: not valid TOML"},
             {"format = 1\n[lint]\nexcludes = []", ":3: unknown key \"excludes\"; did you mean"},
             {"format = 1\nlint.exclude = [3]", ":2: expected some text"},
             {"format = 1\nlint.checks = ['wrong']", ".rdmaflags.toml: checks: there is no check"},
             {"format = 1\nlint.wrappers.f = 'ibv_modify'", "ibv_modify"}}) {
        box.write(".rdmaflags.toml", text);
        check_refuses("", cause);
    }
}

TEST_CASE("lint leaves out what a pattern matches") {
    const Sandbox box;
    for (const char* file : {"a.c", "lib/a.c", "lib/deep/b.c", "library.c"}) {
        box.write(file, own_declarations + faulty_function("f"));
    }
    for (const auto& [pattern, left] : std::map<std::string, std::string>{
             {"a.c", "lib/deep/b.c library.c"},
             {"./a.c", "lib/a.c lib/deep/b.c library.c"},
             {"lib/", "a.c library.c"},
             {"lib/*.c", "a.c lib/deep/b.c library.c"},
             {"**/deep/**", "a.c lib/a.c library.c"},
             {(box.path() / "lib/**/?.c").string(), "a.c library.c"}}) {
        CHECK(box.run("rdmaflags lint . --exclude " + quote(pattern) +
                      " | cut -d: -f1 | uniq | xargs")
                  .out == left + '\n');
    }
}

TEST_CASE("a baseline knows a finding that has moved, and not a second copy") {
    const Sandbox box;
    box.write("a.c", own_declarations + faulty_function("f"));
    box.must("rdmaflags lint a.c --write-baseline b.json && cp b.json first.json");

    box.write("a.c", own_declarations + faulty_function("added") + faulty_function("f"));
    const Outcome copied = box.run("rdmaflags lint a.c --baseline b.json");
    CHECK(copied.status == 1);
    CHECK_THAT(copied.out, has("a.c:4:") && !has("a.c:7:"));

    box.write("a.c", own_declarations + ("\n\n" + faulty_function("renamed")));
    box.replace("a.c", "FENCE;\n}", "FENCE ;  // A comment.\r\n}");
    box.must("rdmaflags lint a.c --baseline b.json");

    // Each finding is a line of its own, and adding one changes no other.
    box.write("z.c", own_declarations + faulty_function("f"));
    box.write("a.c", own_declarations + faulty_function("f"));
    CHECK(box.must("rdmaflags lint . --write-baseline b.json >/dev/null; "
                   "diff first.json b.json | grep -c '^[<>]'")
              .out == "1\n");
}

// Never edit this sample: what a release has saved must open in every later one.
TEST_CASE("a baseline of format 1 holds, even if the messages have changed") {
    const Sandbox box;
    box.write("a.c", own_declarations + faulty_function("f"));
    box.write("b.json",
              "\xEF\xBB\xBF"
              R"({
  "format": 1,
  "rdmaflags": "0.1.0",
  "findings": [
    {"file":"a.c","function":"f","check":"wrong-set","code":"return wc->wc_flags & IBV_SEND_FENCE;","message":"other words"},
    {}
  ]
})");
    CHECK_THAT(box.must("rdmaflags lint a.c --baseline b.json").err,
               has("1 finding in the baseline"));
}
