// What a run does to the output folder, also when it goes wrong.
#include <unistd.h>

#include <csignal>

#include "fixtures.hpp"

using namespace testing;

namespace {

const std::string portable_input = " --model " + quote(source_dir() / "generated/model.json");

}  // namespace

TEST_CASE("a file that would not change is not touched") {
    const Demo box;
    box.must("rdmaflags generate -o out" + Demo::input);
    box.must("find out -type f -exec touch -d 2001-01-01 {} +");
    box.replace("demo/include/demo.h", "For reading.", "To read.");
    CHECK_THAT(box.must("rdmaflags generate -o out" + Demo::input).err, has("; 1 file written, "));
    CHECK(box.must("find out -type f -newermt 2002-01-01").out == "out/rdmaflags/demo/flags.hpp\n");
}

TEST_CASE("a check names each stale file, and writes nothing") {
    const Sandbox box;
    const std::string check = "rdmaflags generate -o out --check --api ucp" + portable_input;
    CHECK(box.run(check).status == 1);
    CHECK_FALSE(fs::exists(box.path() / "out"));

    box.must("rdmaflags generate -o out --api ucp,ibv" + portable_input);
    box.must("echo >>out/rdmaflags/ucp/flags.hpp && rm out/rdmaflags/ucs.hpp");
    const auto before = box.snapshot("out");
    const Outcome outcome = box.run(check);
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.out, has("stale: out/rdmaflags/ucp/flags.hpp\n") &&
                                has("stale (missing): out/rdmaflags/ucs.hpp\n") &&
                                has("stale (no longer generated): out/rdmaflags/ibv.hpp\n") &&
                                !has("ucp/verify.hpp"));
    CHECK((box.snapshot("out") == before));

    box.must("rdmaflags generate -o out --api ucp" + portable_input);
    CHECK(box.must(check).out.empty());
}

TEST_CASE("a regeneration removes its own leftovers, and nothing else") {
    const Sandbox box;
    box.must("rdmaflags generate -o out --with-core" + portable_input);
    box.must(
        "cd out && echo mine | tee notes.txt rdmaflags/mine.hpp >rdmaflags/uct/mine.hpp && "
        "cp rdmaflags/uct/flags.hpp rdmaflags/uct/saved.hpp");
    box.must("rdmaflags generate -o out --api ibv" + portable_input);
    box.must("rdmaflags generate -o fresh --api ibv" + portable_input);
    CHECK(box.run("LC_ALL=C diff -r fresh out").out ==
          "Only in out: notes.txt\nOnly in out/rdmaflags: mine.hpp\nOnly in out/rdmaflags: uct\n");
    CHECK(box.must("ls out/rdmaflags/uct").out == "mine.hpp\nsaved.hpp\n");
}

TEST_CASE("leftovers are removed from a linked folder, unless it is another tree's") {
    const Sandbox box;
    box.must("rdmaflags generate -o other --api ibv" + portable_input);
    const auto other = box.snapshot("other");
    box.must(
        "mkdir -p out/rdmaflags ucp uct && cd out/rdmaflags && "
        "ln -s ../../{ucp,uct,other/rdmaflags/ibv} . && ln -s . ../../ucp/loop");
    box.must("rdmaflags generate -o out --api ucp,uct --with-core" + portable_input);
    CHECK(fs::exists(box.path() / "ucp/runtime.hpp"));
    CHECK(fs::exists(box.path() / "uct/flags.hpp"));

    const std::string smaller = "rdmaflags generate -o out --api ucp" + portable_input;
    CHECK_THAT(box.run(smaller + " --check").out, has("generated): out/rdmaflags/uct/flags.hpp"));
    box.must(smaller);
    CHECK_FALSE(fs::exists(box.path() / "ucp/runtime.hpp"));
    CHECK(fs::exists(box.path() / "ucp/flags.hpp"));
    CHECK(fs::is_empty(box.path() / "uct"));
    CHECK((box.snapshot("other") == other));
}

TEST_CASE("scan writes into a pipe, a device or a link, and replaces none") {
    const Demo box;
    const std::string scan = "rdmaflags scan" + Demo::input;
    const std::string model = box.must(scan).out;
    CHECK_THAT(model, has("DEMO_OPEN_READ"));

    CHECK(box.must("mkfifo pipe; timeout 60 cat pipe & " + scan + " -o pipe && wait $!").out ==
          model);
    CHECK(fs::is_fifo(box.path() / "pipe"));
    CHECK(box.must(scan + " -o >(cat) && wait $!").out == model);
    CHECK(box.must(scan + " -o /dev/null").out.empty());
    CHECK(fs::is_character_file("/dev/null"));
    check_refused(box, scan + " -o /dev/full", {"/dev/full: cannot write: No space left"});

    box.must("{ echo before; " + scan + " -o /dev/stdout; echo after; } >log");
    CHECK(box.read("log") == "before\n" + model + "after\n");
    box.must("echo before >log; " + scan + " -o /dev/fd/3 3>>log");
    CHECK(box.read("log") == "before\n" + model);

    box.must("mkdir real && echo old >real/old.json && ln -s real/{old,new}.json .");
    const std::string scan_into = scan + " -o ";
    for (const std::string link : {"old.json", "new.json"}) {
        box.must(scan_into + link);
        CHECK(fs::is_symlink(box.path() / link));
        CHECK(box.read("real/" + link) == model);
    }
    check_refused(box, "ln -s loop loop && " + scan + " -o loop", {"loop: cannot write"});
}

TEST_CASE("the depfile leaves out a folder above whose name Ninja can't read") {
    const Demo box;
    box.write("R&D's/build.ninja",
              "rule generate\n  depfile = out.d\n  command = rdmaflags generate -o out" +
                  Demo::input + " --depfile out.d --stamp $out\nbuild stamp: generate\n");
    const std::string ninja = "ninja -C R\\&*";
    box.must("mv demo* R\\&* && " + ninja);
    CHECK_THAT(box.must(ninja).out, has("no work to do"));
    CHECK_THAT(box.must("touch -d tomorrow R*/demo/include/demo.h && " + ninja).out, has("1 set"));
}

TEST_CASE("the depfile names every input, as Make reads it") {
    const Demo box;
    box.must("mv demo 'a b#$c'");
    box.write("Makefile",
              "out.stamp:\n\t@rdmaflags generate -o out --prefix 'a b#$$c' --rules demo.toml "
              "--depfile out.d --stamp out.stamp\n-include out.d\n");
    box.must("make");
    for (const char* input : {"'a b#$c/include/demo.h'", "demo.toml"}) {
        box.must("make -q");
        box.must(std::string("touch -d 2002-01-01 demo.toml a*/include/* && touch -d 2003-01-01 "
                             "out.stamp && touch ") +
                 input);
        CHECK(box.run("make -q").status == 1);
        box.must("make");
    }
    box.must("rdmaflags generate -o out --prefix a* --rules demo.toml --depfile plain.d");
    CHECK_THAT(box.read("plain.d"),
               has(" out/rdmaflags/demo/flags.hpp ") && has(" out/rdmaflags/demo/structs.hpp "));
}

TEST_CASE("a failed write changes nothing, and the next run puts everything right") {
    const Sandbox box;
    box.must("rdmaflags generate -o expected" + portable_input);
    box.must("rdmaflags generate -o out --api ucp");
    // The first files fit, and a later one doesn't.
    check_refused(box, "ulimit -f 60; rdmaflags generate -o out" + portable_input,
                  {"out/rdmaflags/ibv/", "cannot write: File too large"});
    CHECK_FALSE(fs::exists(box.path() / "out/rdmaflags/ibv"));
    check_refused(box, "rdmaflags generate -o out --depfile out" + portable_input,
                  {"out: cannot write"});
    box.must("rdmaflags generate -o out" + portable_input);
    CHECK((box.snapshot("out") == box.snapshot("expected")));

    box.write("out/model.json", "earlier");
    check_refused(box, "ulimit -f 8; rdmaflags scan -o out/model.json" + portable_input,
                  {"File too large"});
    check_refused(box, "rdmaflags list >/dev/full", {"cannot write to standard output"});
}

TEST_CASE("an output folder that can't be written is an error") {
    const Sandbox box;
    box.write("file", "");
    check_refused(box, "rdmaflags generate -o file/sub" + portable_input,
                  {"file/sub", "Not a directory"});
    box.must("mkdir -p out && chmod a-w out");
    // Root may write anywhere, unless it gives that up.
    const std::string plain = ::geteuid() == 0 ? "setpriv --bounding-set -dac_override " : "";
    check_refused(box, plain + "rdmaflags generate -o out" + portable_input,
                  {"out/rdmaflags", "Permission denied"});
}

TEST_CASE("a run that is killed leaves no file half-written") {
    const Sandbox box;
    box.must("rdmaflags generate -o old --api ibv && rdmaflags generate -o new --api ibv" +
             portable_input);
    // Half-way through writing the second file, before any rename, and between two renames.
    const std::string point = GENERATE("KILL_AT_WRITE=2", "KILL_AT_RENAME=1", "KILL_AT_RENAME=3");
    INFO(point);
    CHECK(box.run("cp -r old out && " + point + " LD_PRELOAD=" + quote(RDMAFLAGS_KILLER) +
                  " rdmaflags generate -o out --api ibv" + portable_input + "; exit $?")
              .status == 128 + SIGKILL);
    const auto left = box.snapshot("out");
    CHECK(left.size() > box.snapshot("old").size());  // It was stopped with files staged.
    for (const auto& [path, text] : box.snapshot("old")) {
        INFO(path);
        CHECK((left.at(path) == text || left.at(path) == box.read("new/" + path)));
    }
    box.must("rdmaflags generate -o out --api ibv" + portable_input);
    CHECK((box.snapshot("out") == box.snapshot("new")));
}

TEST_CASE("runs at the same time into one folder leave the whole output of one") {
    const Sandbox box;
    const std::string first = " --with-core --api ucp" + portable_input;
    const std::string second = " --api uct" + portable_input;
    box.must("rdmaflags generate -o first" + first + " && rdmaflags generate -o second" + second);
    const std::string both = "rdmaflags generate -o out" + first + " & rdmaflags generate -o out" +
                             second + " && wait $!";
    for (int round = 0; round < 4; ++round) {
        box.must(both);
        const auto out = box.snapshot("out");
        CHECK((out == box.snapshot("first") || out == box.snapshot("second")));
    }
    // While another holds the folder, a run waits.
    CHECK(box.run("flock out timeout 2 rdmaflags generate -o out --api ucs" + portable_input)
              .status == 124);
    CHECK(fs::exists(box.path() / "out/rdmaflags/ucp.hpp") !=
          fs::exists(box.path() / "out/rdmaflags/uct.hpp"));
}
