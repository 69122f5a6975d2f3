// Every code block in the docs is checked, according to its language. DOCS_PAGE=flags.md checks one
// page alone.
//
//   cpp, with #include   It compiles without a warning, and runs if it has main(). A line that
//                        ends in "// error" is left out for that, and must fail when put back.
//   console              Its "$ " commands run in an empty folder, and print what follows them.
//                        "..." stands for any lines. A release's name is a prefix that holds it.
//   toml                 It is a rules file, and each of its rules matches something. With [lint],
//                        it is lint's settings, and counts as any other.
//   text                 It is output or a diagram.
//   any other            Its lines stand in one file that the tests build or run.
#include <cstdlib>
#include <regex>
#include <set>

#include "markdown.hpp"
#include "support/catch.hpp"
#include "support/text.hpp"

using namespace testing;
namespace tool = rdmaflags::tool;

namespace {

enum class Kind { Program, Session, Rules, Text, Excerpt };

Kind kind_of(const CodeBlock& block) {
    if (block.language == "cpp" && tool::any_of(block.lines, [](const std::string& line) {
            return tool::starts_with(line, "#include");
        })) {
        return Kind::Program;
    }
    if (tool::contains(block.lines, "[lint]")) {
        return Kind::Excerpt;
    }
    const std::map<std::string, Kind> kinds = {
        {"console", Kind::Session}, {"toml", Kind::Rules}, {"text", Kind::Text}};
    return kinds.count(block.language) != 0 ? kinds.at(block.language) : Kind::Excerpt;
}

std::vector<CodeBlock> blocks_of(Kind kind) {
    std::vector<CodeBlock> blocks;
    for (const Page& page : all_pages()) {
        if (const char* only = std::getenv("DOCS_PAGE"); only && page.path.filename() != only) {
            continue;
        }
        std::copy_if(page.blocks.begin(), page.blocks.end(), std::back_inserter(blocks),
                     [&](const CodeBlock& block) { return kind_of(block) == kind; });
    }
    return blocks;
}

bool is_meant_to_fail(const std::string& line) { return tool::ends_with(line, "// error"); }

/// Without the lines that are meant to fail, but for one.
std::string source_of(const CodeBlock& block, const std::string* kept = nullptr) {
    std::string source;
    for (const std::string& line : block.lines) {
        source += (is_meant_to_fail(line) && &line != kept ? "" : line) + '\n';
    }
    return source;
}

bool matches(const tool::Strings& expected, std::size_t i, const tool::Strings& actual,
             std::size_t j) {
    if (i == expected.size()) {
        return j == actual.size();
    }
    if (expected[i] == "...") {
        return matches(expected, i + 1, actual, j) ||
               (j < actual.size() && matches(expected, i, actual, j + 1));
    }
    return j < actual.size() && expected[i] == actual[j] && matches(expected, i + 1, actual, j + 1);
}

/// False if one is not installed.
bool link_releases_in(const std::string& command, const Sandbox& box) {
    const std::regex name("(ucx|rdma-core)-[0-9.]+");
    for (std::sregex_iterator at(command.begin(), command.end(), name), end; at != end; ++at) {
        const auto prefix = release_or_skip(at->str());
        if (!prefix) {
            return false;
        }
        box.must("ln -sfn " + quote(*prefix) + ' ' + at->str());
    }
    return true;
}

std::set<std::string> trimmed_lines(const tool::Strings& lines) {
    std::set<std::string> trimmed;
    for (const std::string& line : lines) {
        trimmed.emplace(tool::trim(line));
    }
    trimmed.erase("");
    return trimmed;
}

}  // namespace

TEST_CASE("each program in the docs compiles and runs") {
    for (const CodeBlock& block : blocks_of(Kind::Program)) {
        INFO(block.place);
        const Sandbox box;
        const std::string compile = "g++ -std=c++17 -Wall -Wextra -Wpedantic -Wconversion " +
                                    include_options() + " example.cpp ";
        const std::string source = source_of(block);
        box.write("example.cpp", source);
        box.must(compile +
                 (source.find("int main") == std::string::npos
                      ? "-Werror -fsyntax-only"
                      : "-Werror -lucp -luct -lucs -libverbs -lfmt && UCX_NET_DEVICES=lo ./a.out"));
        for (const std::string& line : block.lines) {
            if (is_meant_to_fail(line)) {
                INFO(line);
                box.write("example.cpp", source_of(block, &line));
                CHECK(box.run(compile + "-fsyntax-only").status == 1);
            }
        }
    }
}

TEST_CASE("each command in the docs prints what the page says") {
    for (const CodeBlock& block : blocks_of(Kind::Session)) {
        const Sandbox box;
        for (auto line = block.lines.begin(); line != block.lines.end();) {
            INFO(block.place << ": " << *line);
            REQUIRE(tool::starts_with(*line, "$ "));
            const std::string command = line->substr(2);
            const auto next = std::find_if(line + 1, block.lines.end(), [](const std::string& one) {
                return tool::starts_with(one, "$ ");
            });
            if (!link_releases_in(command, box)) {
                return;
            }
            const Outcome outcome = box.run("exec 2>&1; " + command);
            tool::Strings printed = tool::split(outcome.out, '\n');
            printed.pop_back();
            INFO(outcome.out);
            // A finding is for the page to show.
            CHECK((outcome.status == 0 || (outcome.status == 1 && next - line > 2)));
            CHECK(matches({line + 1, next}, 0, printed, 0));
            line = next;
        }
    }
}

TEST_CASE("each rules file in the docs is valid, and has its effect") {
    for (const CodeBlock& block : blocks_of(Kind::Rules)) {
        INFO(block.place);
        const Sandbox box;
        box.write("rules.toml", source_of(block));
        CHECK_THAT(box.must("rdmaflags scan --rules rules.toml").err, !has("matches nothing"));
    }
}

TEST_CASE("each other example in the docs comes from a file that is built or run") {
    std::vector<std::set<std::string>> files;
    for (const char* folder : {"tests", "examples", "scripts", ".ci"}) {
        for (const auto& entry : fs::recursive_directory_iterator(source_dir() / folder)) {
            if (entry.is_regular_file()) {
                files.push_back(trimmed_lines(tool::split(read_file(entry.path()), '\n')));
            }
        }
    }
    for (const CodeBlock& block : blocks_of(Kind::Excerpt)) {
        INFO(block.place);
        const std::set<std::string> lines = trimmed_lines(block.lines);
        CHECK(tool::any_of(files, [&](const std::set<std::string>& file) {
            return std::includes(file.begin(), file.end(), lines.begin(), lines.end());
        }));
    }
}
