// Several releases in one tree.
#include "fixtures.hpp"

using namespace testing;

namespace {

/// Has the prefixes v1, v2 and v10, for three releases of the made-up API.
struct Releases : Demo {
    Releases() {
        write("demo.toml",
              read("demo.toml") + "[release]\npackage = 'Demo'\nmacros = ['DEMO_MAJOR']\n");
        add("1", "DEMO_OPEN_OLD = 1 << 0, DEMO_OPEN_READ = 1 << 1", "", "");
        add("2", "DEMO_OPEN_READ = 1 << 1", ", DEMO_JOB_ZONE = 1 << 1", "int zone;");
        add("10", "DEMO_OPEN_NEW = 1 << 0, DEMO_OPEN_READ = 1 << 1", ", DEMO_JOB_ZONE = 1 << 1",
            "int zone; int note;");
    }

    void add(const std::string& release, const std::string& flags, const std::string& bits,
             const std::string& members) const {
        write("v" + release + "/include/demo.h",
              "#define DEMO_MAJOR " + release + "\nenum demo_open_flags { " + flags +
                  " };\nenum demo_job_mask { DEMO_JOB_SIZE = 1 << 0" + bits +
                  " };\nstruct demo_job { unsigned comp_mask; int size; " + members + " };\n");
    }

    static inline const std::string all = " --rules demo.toml --prefix v1 --prefix v2 --prefix v10";
};

}  // namespace

TEST_CASE("a merge is the union, and records the releases of each item") {
    const Releases box;
    const tool::Model model = scan(box, Releases::all);
    CHECK(model.apis.at(0).releases == tool::Strings{"1", "2", "10"});
    CHECK(member_named(model, "DEMO_OPEN_READ").releases == tool::Strings{"1", "2", "10"});
    CHECK(member_named(model, "DEMO_OPEN_OLD").releases == tool::Strings{"1"});
    CHECK(model.structs.at(0).accessors.at(2).name == "zone");
    CHECK(model.structs.at(0).accessors.at(2).releases == tool::Strings{"2", "10"});
    // A bit that was used again prints under its newest name.
    CHECK(member_named(model, "DEMO_OPEN_NEW").kind == tool::Kind::Bit);
    CHECK(member_named(model, "DEMO_OPEN_OLD").kind == tool::Kind::Alias);
}

TEST_CASE("a merge is the same in any order and in any steps") {
    const Releases box;
    const std::string expected = box.must("rdmaflags scan" + Releases::all).out;
    box.must(
        "for v in v1 v2 v10; do rdmaflags scan --rules demo.toml --prefix $v -o $v.json; done");
    CHECK(box.must("rdmaflags scan --model v10.json --model v1.json --model v2.json").out ==
          expected);
    box.must("rdmaflags scan --model v2.json --model v10.json -o part.json");
    CHECK(box.must("rdmaflags scan --model part.json --rules demo.toml --prefix v1 --prefix v2")
              .out == expected);
    CHECK(box.must("rdmaflags scan" + Releases::all +
                   " -o all.json && rdmaflags scan --model all.json --model v1.json")
              .out == expected);
}

TEST_CASE("a merged tree compiles with each release, and names the first that has a setter") {
    const Releases box;
    box.must("rdmaflags generate -o out --with-core" + Releases::all);
    CHECK_THAT(box.read("out/rdmaflags/demo/flags.hpp"), has("DEMO_JOB_ZONE, in Demo 2 to 10\n"));
    box.write(
        "use.cpp",
        "#include <rdmaflags/demo/structs.hpp>\nvoid f() { rdmaflags::demo::Job{}.SETTER(1); }\n");
    const auto compile = [&](const std::string& release, const std::string& setter) {
        return box.run(strict_compile() + "-fsyntax-only -Iout -I" + release +
                       "/include -DSETTER=" + setter + " use.cpp");
    };
    CHECK(compile("v1", "size").status == 0);
    CHECK(compile("v2", "zone").status == 0);
    CHECK(compile("v10", "note").status == 0);
    CHECK_THAT(compile("v1", "zone").err, has("demo_job::zone") && has("Demo 2"));
    CHECK_THAT(compile("v2", "note").err, has("demo_job::note") && has("Demo 10"));
}

TEST_CASE("two releases that disagree on a value stop the merge, and both are named") {
    const Releases box;
    box.must("rdmaflags generate -o out" + Releases::all);
    box.replace("v10/include/demo.h", "DEMO_OPEN_READ = 1 << 1", "DEMO_OPEN_READ = 1 << 4");
    check_refused(box, "rdmaflags generate -o out" + Releases::all,
                  {"DEMO_OPEN_READ is 0x2 in Demo 1 (v1) but 0x10 in Demo 10 (v10)"});
}

TEST_CASE("two releases that keep a mask in different members stop the merge") {
    const Releases box;
    box.replace("v10/include/demo.h", "comp_mask", "field_mask");
    check_refused(box, "rdmaflags generate -o out" + Releases::all,
                  {"the mask of demo_job is comp_mask in 2 but field_mask in 10"});
}

TEST_CASE("a set is as wide as in its widest release") {
    const Releases box;
    box.replace("v2/include/demo.h", "unsigned comp_mask", "unsigned long long comp_mask");
    CHECK(set_holding(scan(box, Releases::all), "DEMO_JOB_SIZE").width == 64);
}
