// The files in formats/ are as users saved them with a released format. Every later release must
// open them whole, so they are never edited. A new format gets a folder of its own.
#include "fixtures.hpp"

using namespace testing;

namespace {

const fs::path format_1 = source_dir() / "tests/generator/formats/1";
const fs::path format_2 = source_dir() / "tests/generator/formats/2";
const fs::path format_3 = source_dir() / "tests/generator/formats/3";

void check_compiles(const Sandbox& box, const std::string& source,
                    const fs::path& format = format_1) {
    box.write("use.cpp", source);
    box.must(strict_compile() + "-fsyntax-only -Iout -I" + quote(format / "include") + " use.cpp");
}

}  // namespace

TEST_CASE("a model of format 1 opens whole") {
    const Sandbox box;
    const std::string model = " --model " + quote(format_1 / "model.json");
    // Format 2 adds lists, and says for which releases it doesn't know what belongs in them.
    box.write("expected.json", read_file(format_1 / "model.json"));
    box.replace("expected.json", R"({"format": 1)", R"({"format": 3)");
    box.replace("expected.json", R"(["1.0"])", R"(["1.0"],"partial_releases":["1.0"])");
    box.replace("expected.json", R"("3.0"]}],)", R"("3.0"],"partial_releases":["2.5","3.0"]}],)");
    box.replace("expected.json", R"("structs":[)", "\"enums\":[],\n\"structs\":[");
    box.replace("expected.json", R"("skipped":[)", "\"calls\":[],\n\"skipped\":[");
    CHECK(box.must("rdmaflags scan" + model).out == box.read("expected.json"));
    CHECK(box.must("rdmaflags scan --model expected.json").out == box.read("expected.json"));
    box.must("rdmaflags generate -o out --with-core" + model);
    check_compiles(box, R"(#include <rdmaflags/sample.hpp>
        using namespace rdmaflags;
        static_assert(sample::Modes::all() == sample::Mode::Both);
        auto job = sample::Job{}.low(1).hurry(true).lanes(base::Lane::Right);)");
}

TEST_CASE("a model of format 2 opens whole") {
    const Sandbox box;
    const std::string model = " --model " + quote(format_2 / "model.json");
    box.write("expected.json", read_file(format_2 / "model.json"));
    box.replace("expected.json", R"({"format": 2)", R"({"format": 3)");
    CHECK(box.must("rdmaflags scan" + model).out == box.read("expected.json"));
    box.must("rdmaflags generate -o out --with-core" + model);
    check_compiles(box, R"(#include <rdmaflags/sample/calls.hpp>
        using namespace rdmaflags;
        sample::RunFlagsEs former = sample::RunFlag::Timed;
        auto step = sample::Step{}.copy(nullptr).deadline(1);
        int stopped = sample::stop(sample::StopJob{}.flags(sample::StopFlag::Force));
        int modified = sample::modify_port(sample::Port{}.mtu(1));)",
                   format_2);
}

TEST_CASE("a model of format 3 opens whole") {
    const Sandbox box;
    const std::string model = " --model " + quote(format_3 / "model.json");
    CHECK(box.must("rdmaflags scan" + model).out == read_file(format_3 / "model.json"));
    box.must("rdmaflags generate -o out --with-core" + model);
    check_compiles(box, R"(#include <rdmaflags/sample/calls.hpp>
        #include <rdmaflags/sample/describe.hpp>
        using namespace rdmaflags;
        auto text = describe(sample::Step{}.copy(nullptr).deadline(1));
        auto verdict = sample::check_run(sample::Job{}.lane(9));
        int stopped = sample::stop(sample::StopJob{}.flags(sample::StopFlag::Force));
        int status = sample::query<sample::StateField::Done>().status();)",
                   format_2);
}

TEST_CASE("the sample of format 3 has every key that the manual lists") {
    const std::string page = read_file(source_dir() / "docs/formats.md");
    const std::string sample = read_file(format_3 / "model.json");
    const std::size_t table = page.find("| Object | Keys |");
    const tool::Strings parts =
        tool::split(page.substr(table, page.find("| Key | Meaning |") - table), '`');
    REQUIRE(parts.size() > 100);
    for (std::size_t i = 1; i < parts.size(); i += 2) {
        INFO(parts[i]);
        CHECK((parts[i] == "RDMAFLAGS_HAS" || sample.find('"' + parts[i] + "\":") != sample.npos));
    }
}

TEST_CASE("a model with only the required keys opens") {
    const Sandbox box;
    box.must("rdmaflags generate -o out --with-core --model " + quote(format_1 / "minimal.json"));
    check_compiles(
        box,
        "#include <rdmaflags/ibv.hpp>\nstatic_assert(rdmaflags::ibv::AccessFlags::all().bits() == "
        "1);");
    CHECK_THAT(box.must("rdmaflags scan --model " + quote(format_1 / "minimal.json")).out,
               has(R"({"c_name":"ibv_mw_type","reason":"not flags"})"));
}

TEST_CASE("a rules file of format 1 has every effect that it had") {
    const Sandbox box;
    const Outcome outcome =
        box.must("rdmaflags generate -o out --with-core --rules " + quote(format_1 / "rules.toml") +
                 " -- -I" + quote(format_1 / "include"));
    CHECK_THAT(outcome.err, !has("warning"));
    CHECK_THAT(box.read("out/rdmaflags/sample/flags.hpp"), has("(Sample 2.5)") && !has("TRACE"));
    check_compiles(box, R"(#include <rdmaflags/sample.hpp>
        using namespace rdmaflags;
        static_assert(sizeof(sample::ModeSet) == 8 && sample::ModeSet{sample::Mode::Careful}.bits() == 2);
        static_assert(sample::Lanes{SAMPLE_LANE_RIGHT}.bits() == 2);
        static_assert(sample::PartFlags::all() == (sample::PartFlag::Head | sample::PartFlag::Last));
        auto task = sample::Task{sample::Present::Range}.range(1, 2).lowest(0).hurry(true)
                        .lanes(sample::Lane::Left).memory(ucs::MemoryType::Host).odd_flags(3);)");
}

TEST_CASE("what refers to a set or a bit that was taken out of a model is reported as unlinked") {
    const Sandbox box;
    box.must(
        "sed -e '/\"c_name\":\"SAMPLE_HAS_HURRY/d' -e 's/\"set\":\"Lanes/&2/' "
        "-e 's/\"set\":\"Modes/&2/' " +
        quote(format_1 / "model.json") + " >edited.json");
    CHECK_THAT(box.must("rdmaflags generate -o out --with-core --model edited.json").err,
               has("warning: sample_job::hurry: it needs \"SAMPLE_HAS_HURRY\", which the model") &&
                   has("warning: sample_job::lanes: it needs \"base::Lanes\"") &&
                   has("warning: sample_note_t: it needs \"sample::Modes\""));
    check_compiles(box,
                   "#include <rdmaflags/sample.hpp>\nauto job = rdmaflags::sample::Job{}.low(1);");
    CHECK(box.run("rdmaflags diff " + quote(format_1 / "model.json") + " edited.json").status == 1);
}
