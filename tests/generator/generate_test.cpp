// rdmaflags generate and scan, on the installed headers.
#include "fixtures.hpp"

using namespace testing;

namespace {

/// The APIs in a tree, with spaces between them.
std::string apis_in(const Sandbox& box, const std::string& folder) {
    return box.must("cd " + folder + "/rdmaflags && dirname */flags.hpp | xargs printf '%s '").out;
}

}  // namespace

TEST_CASE("generate writes UCX and verbs, with comments, and ends with a line of counts") {
    const Sandbox box;
    const Outcome outcome = box.must("rdmaflags generate -o out");
    CHECK(outcome.out.empty());
    CHECK_THAT(outcome.err, has(" builders, ") && has(" 0 unlinked; ") && has(" files written"));
    CHECK(apis_in(box, "out") == "ibv ucp ucs uct ");
    CHECK(std::count(outcome.err.begin(), outcome.err.end(), '\n') == 1);

    const std::string flags = box.read("out/rdmaflags/ucp/flags.hpp");
    CHECK_THAT(flags, has("///< UCP_FEATURE_TAG\n") && !has("@ingroup") && !has("@ref"));
    box.must("rdmaflags generate -o bare --no-docs");
    CHECK(flags.size() > box.read("bare/rdmaflags/ucp/flags.hpp").size() + 5000);

    box.write("all.cpp",
              "#include <rdmaflags/ibv.hpp>\n#include <rdmaflags/ucp.hpp>\n"
              "#include <rdmaflags/ucs.hpp>\n#include <rdmaflags/uct.hpp>\n");
    box.must(strict_compile(GENERATE("g++", "clang++")) + "-fsyntax-only -Iout" + core_option() +
             "all.cpp");
}

TEST_CASE("the output depends on the headers alone") {
    const Sandbox box;
    copy_installed_headers(box, "a");
    copy_installed_headers(box, "deep/ucp/b");
    box.must("rdmaflags generate -o one --prefix a");
    box.must(
        "cd deep && TZ=Asia/Tokyo rdmaflags generate -o ../two --prefix \"$PWD/ucp/b/\" --api "
        "ibv,uct,ucp");
    box.must("rdmaflags scan --prefix a -o a.json && rdmaflags generate -o three --model a.json");
    CHECK((box.snapshot("one") == box.snapshot("two")));
    CHECK((box.snapshot("one") == box.snapshot("three")));
    CHECK_THAT(box.read("a.json"), !has(box.path()) && !has("/usr/"));
}

TEST_CASE("an API's headers are the same whichever others are generated with it") {
    const Sandbox box;
    box.must("rdmaflags generate -o all && rdmaflags generate -o one --api ucp");
    const auto one = box.snapshot("one");
    CHECK(apis_in(box, "one") == "ucp ucs ");
    for (const auto& [path, text] : one) {
        INFO(path);
        CHECK((text == box.read("all/" + path)));
    }
}

TEST_CASE("without --api, generate names the APIs that it does not find") {
    const Sandbox box;
    copy_installed_headers(box, "verbs");
    box.must("rm -r verbs/include/uc?");
    CHECK_THAT(box.must("rdmaflags generate -o out --prefix verbs").err,
               has("leaving out ucp: ucp/api/ucp.h not found") && has("leaving out uct") &&
                   !has("rdma_cma"));
    CHECK(apis_in(box, "out") == "ibv ");
}

TEST_CASE("a prefix never falls back to the system's headers") {
    const Sandbox box;
    copy_installed_headers(box, "p");
    box.must("rm p/include/ucp/api/ucp_def.h");
    check_refused(box, "rdmaflags generate -o out --prefix p",
                  {"lacks a header of ucp", "ucp_def.h"});
    box.must("rm -r p/include/ucp");
    check_refused(
        box, "rdmaflags generate -o out --prefix p --api ucp",
        {"p/include/ucp/api/ucp.h not found; --prefix takes the folder that holds include/"});
    box.must("rm -r p/include/ucs");
    check_refused(box, "rdmaflags generate -o out --prefix p --api uct", {"p/include/", "ucs"});
}

TEST_CASE("a prefix may be a link to the system's headers, and C++ options hide nothing") {
    const Sandbox box;
    const std::string expected = box.must("rdmaflags scan --api ucp").out;
    box.must(
        R"(mkdir p && path=$(echo '#include <ucp/api/ucp.h>' | cc -xc -M - | grep -o '[^ ]*/ucp/api/ucp.h') &&
                ln -s "${path%/ucp/api/ucp.h}" p/include)");
    CHECK((box.must("rdmaflags scan --api ucp --prefix p").out == expected));
    CHECK((box.must("rdmaflags scan --api ucp -- -x c++").out == expected));
}

TEST_CASE("a prefix may keep headers in the folder of the target machine") {
    const Demo box("#include <demo_machine.h>\n");
    box.write("demo.toml", box.read("demo.toml") + "[release]\npkg_config = \"demo\"\n");
    const std::string host = box.must("printf %s $(uname -m)-linux-gnu").out;
    for (const auto& [machine, number] : {std::pair(host, "1"), {"s390x-linux-gnu", "2"}}) {
        box.write("demo/include/" + machine + "/demo_machine.h",
                  std::string("enum demo_flags { DEMO_A = 1 << ") + number + " };\n");
        box.write("demo/lib/" + machine + "/pkgconfig/demo.pc", std::string("Version: ") + number);
    }
    for (const std::string place : {"include", "include/MACHINE"}) {
        CAPTURE(place);
        const tool::Model native = scan(box, Demo::input);
        CHECK(member_named(native, "DEMO_A").value == 2);
        CHECK(native.apis.at(0).releases == tool::Strings{"1"});
        const tool::Model cross = scan(box, Demo::input + " -- --target=s390x-unknown-linux-gnu");
        CHECK(member_named(cross, "DEMO_A").value == 4);
        CHECK(cross.apis.at(0).releases == tool::Strings{"2"});
        box.must("cd demo/include; for to in */; do cp -n demo.h $to; done; rm -f demo.h");
    }
}

TEST_CASE("a user's API can build on the portable tree") {
    const Demo box(
        "#include <infiniband/verbs.h>\n"
        "struct demo_attr { unsigned access; /* enum ibv_access_flags */ };\n");
    box.write("demo.toml", box.read("demo.toml") + "requires = [\"ibv\"]\n");
    const std::string generate =
        "rdmaflags generate --rules demo.toml --on-portable-tree -o out -- -Idemo/include";
    box.must(generate);
    CHECK(apis_in(box, "out") == "demo ");
    CHECK_FALSE(fs::exists(box.path() / "out/rdmaflags/ibv.hpp"));
    // Only rdma-core 28 has the second, and only later releases have the first.
    box.write("app.cpp", R"(#include <rdmaflags/demo.hpp>
        using namespace rdmaflags;
        auto newer = ibv::AccessFlag::FlushGlobal;
        auto older = ibv::FlowFlag::AllowLoopBack;
        void set(demo_attr& attr) { edit(attr).access(ibv::AccessFlag::LocalWrite); })");
    box.must(strict_compile() + "-fsyntax-only -Idemo/include -Iout " + include_options() +
             " app.cpp");

    box.must(
        "rdmaflags generate -o vendored --with-core --rules demo.toml --on-portable-tree -- "
        "-Idemo/include");
    CHECK((box.snapshot("vendored/rdmaflags/ibv").at("flags.hpp") ==
           read_file(source_dir() / "generated/rdmaflags/ibv/flags.hpp")));
    check_refused(box, "rdmaflags generate -o out --on-portable-tree", {"nothing to generate"});
}

TEST_CASE("lint runs the program beside this one, or says what to install") {
    const Sandbox box;
    box.must("mkdir bin && cp \"$(command -v rdmaflags)\" bin");
    check_refused(box, "PATH=/nowhere bin/rdmaflags lint", {"rdmaflags-lint", "scripts/try-lint"});
    box.write("bin/rdmaflags-lint", "#!/bin/sh\nprintf '[%s]' \"$@\"; exit 1\n");
    check_refused(box, "bin/rdmaflags lint", {"bin/rdmaflags-lint: cannot run"});
    const Outcome outcome = box.run("chmod +x bin/* && bin/rdmaflags lint 'a b.c' --help -- -I.");
    CHECK(outcome.status == 1);
    CHECK(outcome.out == "[a b.c][--help][--][-I.]");
}

TEST_CASE("arguments after the dashes reach clang") {
    const Demo box("#ifdef EXTRA\nenum demo_flags { DEMO_EXTRA = 1 << EXTRA };\n#endif\n");
    CHECK(member_named(scan(box, "--rules demo.toml -- -Idemo/include -DEXTRA=3"), "DEMO_EXTRA")
              .value == 8);
}

TEST_CASE("a set that a later release adds needs no rule, and renames nothing") {
    const Sandbox box;
    copy_installed_headers(box, "p");
    const tool::Model before = scan(box, "--prefix p");
    box.replace("p/include/ucp/api/ucp.h", "END_C_DECLS", R"(
        #define UCP_WIDGET_FLAG_ROUND UCS_BIT(0)
        #define UCP_WIDGET_FLAG_HUGE UCS_BIT(40)
        enum ucp_widget_params_field { UCP_WIDGET_PARAM_FIELD_FLAGS = UCS_BIT(0) };
        typedef struct ucp_widget_params { uint64_t field_mask; uint64_t flags; } ucp_widget_params_t;
        END_C_DECLS)");
    box.must(R"(sed -i -E 's/UCP_MEM_MAP_FIXED +=/UCP_MEM_OTHER_STEM = UCS_BIT(20), &/' )"
             "p/include/ucp/api/ucp.h");
    const tool::Model after = scan(box, "--prefix p");
    CHECK(set_holding(after, "UCP_WIDGET_FLAG_HUGE").name == "WidgetFlags");
    CHECK(tool::carriers_by_set(after).at(ref_to(set_holding(after, "UCP_WIDGET_FLAG_HUGE"))) ==
          tool::Strings{"ucp_widget_params::flags"});
    CHECK(set_holding(after, "UCP_WIDGET_PARAM_FIELD_FLAGS").width == 64);
    CHECK(set_holding(after, "UCP_MEM_OTHER_STEM").name == "MemMapFlags");
    CHECK(after.unlinked.empty());
    for (const tool::Set& set : before.sets) {
        for (const tool::Member& member : set.members) {
            CHECK(member_named(after, member.c_name).name == member.name);
        }
    }
}

TEST_CASE("a Python without Jinja2 is passed over, and none at all is an error") {
    const Demo box;
    box.must("rdmaflags generate -o out" + Demo::input);
    // Without its site folders, no Python has Jinja2.
    box.write("bare/python3",
              "#!/bin/sh\nexec " +
                  box.must("python3 -c 'import sys; print(sys.executable, end=\"\")'").out +
                  " -S \"$@\"\n");
    box.must("chmod +x bare/python3");
    box.must("PATH=$PWD/bare:$PATH rdmaflags generate -o out" + Demo::input);
    check_refused(box,
                  "RDMAFLAGS_PYTHON=bare/python3 rdmaflags generate -o out --no-docs" + Demo::input,
                  {"bare/python3 lacks Jinja2", "python3-jinja2"});
    check_refused(box,
                  "RDMAFLAGS_PYTHON=./missing rdmaflags generate -o out --no-docs" + Demo::input,
                  {"./missing does not run"});
}

TEST_CASE("only reading headers needs libclang") {
    const Demo box;
    box.must("rdmaflags scan -o demo.json" + Demo::input);
    box.must(
        "export RDMAFLAGS_LIBCLANG=./missing.so; rdmaflags generate -o out --model demo.json && "
        "rdmaflags diff demo.json demo.json && rdmaflags list");
    check_refused(box, "RDMAFLAGS_LIBCLANG=./missing.so rdmaflags generate -o out" + Demo::input,
                  {"needs libclang", "missing.so"});
}

TEST_CASE("generated/ and the reference are not stale") {
    const Sandbox box;
    const std::string model = " --model " + quote(source_dir() / "generated/model.json");
    INFO("Build the target regenerate.");
    box.must("rdmaflags generate --check -o " + quote(source_dir() / "generated") + model);
    CHECK((box.must("rdmaflags list --reference" + model).out ==
           read_file(source_dir() / "docs/reference.md")));
    CHECK_THAT(read_file(source_dir() / "generated/model.json"), !has("\"doc\""));
}
