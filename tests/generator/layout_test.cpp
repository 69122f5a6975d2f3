// How the generator's source is arranged.
#include "fixtures.hpp"
#include "rules/rules.hpp"

using namespace testing;

TEST_CASE("a folder of the generator includes only those that come before it") {
    const tool::Strings order = {"support", "model",    "rules",  "scan", "classify", "name",
                                 "link",    "pipeline", "render", "diff", "lookup",   "cli"};
    const auto rank_of = [&](const fs::path& file) {
        const auto place = std::find(order.begin(), order.end(), file.begin()->stem().string());
        REQUIRE(place != order.end());
        return place - order.begin();
    };
    const Sandbox box;
    const std::string grep = "cd " + quote(source_dir() / "generator") + " && grep -r ";
    // A brace starts a placeholder, in text that the generator writes.
    const std::string includes = box.must(grep + "--include '*pp' '^#include \"[^{]'").out;
    for (const std::string& line : tool::split(tool::trim(includes), '\n')) {
        CAPTURE(line);
        const std::string file = line.substr(0, line.find(':'));
        CHECK(rank_of(tool::split(line, '"').at(1)) <= rank_of(file));
    }
    CHECK(box.must(grep + "-l '#include <clang-c/' | cut -d/ -f1 | sort -u").out == "scan\n");
}

TEST_CASE("the list of built-in APIs agrees with their rules") {
    const Sandbox box;
    const std::string rows = box.must("awk '/^[a-z]/ { print $1, $4 }' " +
                                      quote(source_dir() / "cmake/rdmaflags-apis.txt") + " | sort")
                                 .out;
    const tool::RuleBook book;
    std::string expected;
    for (const auto& [name, rules] : book.all()) {
        expected += name + ' ' + rules.headers.at(0) + '\n';
    }
    CHECK(rows == expected);
}
