// Builders of structs that are laid out, or selected, in unusual ways.
#include "fixtures.hpp"

using namespace testing;

TEST_CASE("builders keep byte order, bit-fields, packing, inner masks and selectors") {
    std::string header;
    for (const char* name :
         {"big_endian.h", "bit_field.h", "packed.h", "nested_mask.h", "selectors.h"}) {
        header += read_file(cases / name);
    }
    const Demo box(header);
    box.must("rdmaflags generate -o out" + Demo::input + " --rules " +
             quote(cases / "nested_mask.toml") + " --rules " + quote(cases / "selectors.toml"));
    for (const char* compiler : {"g++", "clang++"}) {
        INFO(compiler);
        // It traps, since clang's library for reports is a package of its own.
        box.must(strict_compile(compiler) +
                 "-fsanitize=alignment -fsanitize-undefined-trap-on-error -isystem demo/include "
                 "-Iout" +
                 core_option() + quote(source_dir() / "tests/generator/programs/shapes.cpp"));
        CHECK(box.must("./a.out").err.empty());
        const Outcome too_wide = box.run("./a.out too-wide");
        CHECK(too_wide.status != 0);
        CHECK_THAT(too_wide.err, has("demo_slot::lane is too narrow"));
        CHECK_THAT(too_wide.err, has("demo::SlotFlags 0x20 does not fit a 5-bit member"));
    }
}

TEST_CASE("only a program that uses a deprecated member's accessor is warned") {
    const Demo box(R"(
        enum demo_open_field { DEMO_OPEN_FIELD_OLD = 1 << 0, DEMO_OPEN_FIELD_NOW = 1 << 1 };
        struct demo_open { unsigned field_mask; int old __attribute__((deprecated)); int now; };)");
    box.must("rdmaflags generate -o out" + Demo::input);
    box.write("use.cpp",
              "#include <rdmaflags/demo/structs.hpp>\n"
              "void use() { rdmaflags::demo::Open().SETTER(1); }\n");
    const std::string compile =
        strict_compile() + "-fsyntax-only -Idemo/include -Iout" + core_option() + "use.cpp ";
    box.must(compile + "-DSETTER=now");
    CHECK_THAT(box.run(compile + "-DSETTER=old").err, has("deprecated"));
}

TEST_CASE("a wrong rule under [structs] is named") {
    const Demo box(read_file(cases / "selectors.h"));
    const auto with_rule = [&](const std::string& rule) {
        box.write("more.toml", "format = 1\napi = \"demo\"\n[structs.demo_job]\n" + rule + '\n');
        return "rdmaflags generate -o out" + Demo::input + " --rules more.toml";
    };
    CHECK(box.must(with_rule("")).err.find("more.toml") == std::string::npos);
    check_refused(box, with_rule("selector = {}"), {"more.toml:4", "selectors"});
    check_refused(box, with_rule(R"x(selectors.deadline = "flags(1 + 1)")x"), {"more.toml:4"});
    check_refused(box, with_rule("setters.get = { members = \"fill\" }"), {"more.toml:4"});
    check_refused(box, with_rule("setters.copy = {}"), {"more.toml:4", "members"});
    check_refused(box, with_rule(R"(setters.twice.members = ["fill", "fill"])"),
                  {"more.toml:4", "can't be a parameter"});
    check_refused(box, with_rule(R"x(selectors.deadline = "flags(DEMO_KIND_COPY)")x"),
                  {"demo_job::flags carries demo::JobFlags, and not DEMO_KIND_COPY"});
    check_refused(box, with_rule(R"(setters.go = { members = "fill", defaults = "deadline" })"),
                  {"more.toml:4", "a default is one value"});
    CHECK_THAT(box.must(with_rule(R"(secret = "kye")")).err, has("demo_job::kye"));
    CHECK_THAT(box.must(with_rule(R"(selectors.dead_line = "kind")")).err,
               has("demo_job::dead_line"));
}

TEST_CASE("a member may have the name of anything that the generated code calls") {
    // The words come from the output itself, so that a new helper is tested too.
    const std::string members = R"(
        #include <linux/types.h>
        enum demo_all_field { DEMO_ALL_FIELD_FLAGS = 1 << 0, DEMO_ALL_FIELD_TITLE = 1 << 1 };
        enum demo_all_flags { DEMO_ALL_FLAG_FIRST = 1 << 0, DEMO_ALL_FLAG_LAST = 1 << 1 };
        struct demo_all { unsigned field_mask; __be32 flags; char title[8]; __be32 id; unsigned bits : 3;
    )";
    const Demo box(members + "};");
    box.must("rdmaflags generate -o out" + Demo::input);
    const std::string more =
        box.must("cat out/rdmaflags/demo/structs.hpp " +
                 quote(source_dir() / "templates/members.j2") +
                 R"( | grep -oP 'detail::\K\w+' | sort -u | sed 's/.*/int &;/')")
            .out;
    CHECK_THAT(more, has("int big_endian;") && has("int Optional;"));
    box.write("demo/include/demo.h", members + more + "int unset; };");
    box.must("rdmaflags generate -o out" + Demo::input);
    box.write("use.cpp", R"(
        #include <rdmaflags/demo.hpp>
        int main() {
            rdmaflags::demo::All all;
            all.add_flags(DEMO_ALL_FLAG_LAST).title("a").id(0).bits(1).big_endian(2).unset(3);
            return all.flags() == DEMO_ALL_FLAG_LAST && all.title() == "a" && all.unset() == 3 ? 0 : 1;
        })");
    box.must(strict_compile() + "-isystem demo/include -Iout" + core_option() +
             "use.cpp && ./a.out");
}

TEST_CASE("a mask without bits is in the model as reserved, and nothing is generated for it") {
    const Demo box(Demo::simple_header +
                   std::string("struct demo_pool { int size; unsigned comp_mask; };"));
    const tool::Model model = scan(box, Demo::input);
    REQUIRE(model.structs.size() == 1);
    CHECK(model.structs[0].reserved_mask == "comp_mask");
    box.must("rdmaflags generate -o out" + Demo::input);
    CHECK_THAT(box.read("out/rdmaflags/demo/structs.hpp"), !has("demo_pool"));
}

TEST_CASE("efadv's external memory sets its flag") {
    const auto prefix = release_or_skip("rdma-core-65.0");
    if (!prefix) {
        return;
    }
    const Sandbox box;
    box.write("use.cpp", R"(
        #include <rdmaflags/efadv.hpp>
        int main() {
            const auto attr = rdmaflags::efadv::CqInitAttr().ext_mem_dmabuf_fd(0);
            return attr.get()->flags == EFADV_CQ_INIT_FLAGS_EXT_MEM_DMABUF ? 0 : 1;
        })");
    box.must(strict_compile() + include_options() + " -isystem " + quote(*prefix / "include") +
             " use.cpp && ./a.out");
}
