// Each tiny header in cases/ stands beside the model that it must give, and any rules of its own.
// To accept a change, run the test with RDMAFLAGS_UPDATE_CASES=1 and read the difference.
#include <cstdlib>

#include "fixtures.hpp"

using namespace testing;

namespace {

std::vector<fs::path> case_headers() {
    std::vector<fs::path> headers;
    for (const fs::directory_entry& entry : fs::directory_iterator(cases)) {
        if (entry.path().extension() == ".h") {
            headers.push_back(entry.path());
        }
    }
    std::sort(headers.begin(), headers.end());
    return headers;
}

std::string options_for(fs::path header) {
    const bool has_docs = header.stem() == "comments";
    const fs::path rules = header.replace_extension(".toml");
    return Demo::input + (fs::exists(rules) ? " --rules " + quote(rules) : "") +
           (has_docs ? "" : " --no-docs");
}

void check_expected(const Sandbox& box, const fs::path& expected, const std::string& actual) {
    if (std::getenv("RDMAFLAGS_UPDATE_CASES") != nullptr) {
        box.write(expected, actual);
    }
    CHECK(actual == read_file(expected));
}

}  // namespace

TEST_CASE("each tiny header gives its expected model") {
    fs::path header = GENERATE(from_range(case_headers()));
    INFO(header);
    const Demo box(read_file(header));
    const std::string model = box.must("rdmaflags scan" + options_for(header)).out;
    check_expected(box, header.replace_extension(".json"), model);
    CHECK(tool::format_model(tool::parse_model(model, "the scan")) == model);
}

TEST_CASE("each tiny header's output compiles, and agrees with the C compiler") {
    const fs::path header = GENERATE(from_range(case_headers()));
    INFO(header);
    const Demo box(read_file(header));
    box.must("rdmaflags generate -o out" + options_for(header));
    box.write("use.cpp", "#include <rdmaflags/demo/structs.hpp>\n");
    box.must(strict_compile() + "-fsyntax-only -isystem demo/include -Iout" + core_option() +
             "use.cpp");
}

TEST_CASE("comments become clean Doxygen, and stay comments") {
    const Demo box(read_file(cases / "comments.h"));
    box.must("rdmaflags generate -o docs" + Demo::input);
    check_expected(box, cases / "comments.expected", box.read("docs/rdmaflags/demo/flags.hpp"));

    box.must("rdmaflags generate -o bare --no-docs" + Demo::input);
    const auto code_of = [&](const std::string& tree) {
        return box
            .must("g++ -std=c++17 -E -P -xc++" + core_option() + "-I" + tree + " " + tree +
                  "/rdmaflags/demo/flags.hpp")
            .out;
    };
    CHECK((code_of("docs") == code_of("bare")));
}

TEST_CASE("a builder of a made-up API does what its header says") {
    const Demo box(read_file(cases / "masks.h"));
    box.must("rdmaflags generate -o out" + Demo::input);
    box.write("use.cpp", R"(
        #include <cstdio>
        #include <rdmaflags/demo.hpp>
        int main() {
            namespace demo = rdmaflags::demo;
            demo::OpenParams params;
            params.mode_port(7).device("disk", 2).flags(DEMO_OPEN_FLAG_SYNC).title("hi").get_(5);
            std::printf("%s; %d %u", rdmaflags::text(params).c_str(), params.device()->unit, params.get_());
        })");
    CHECK(box.must("g++ -std=c++17 -Idemo/include -Iout" + core_option() + "use.cpp && ./a.out")
              .out == "Flags | Device | Label; 2 5");
}
