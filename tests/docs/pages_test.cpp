// The pages agree with one another, and with the product.
#include <regex>

#include "markdown.hpp"
#include "model/model_file.hpp"
#include "support/catch.hpp"

using namespace testing;
namespace tool = rdmaflags::tool;

namespace {

bool has_heading(const fs::path& page, const std::string& anchor) {
    return tool::any_of(tool::split(read_file(page), '\n'), [&](const std::string& line) {
        std::string slug;
        for (const char c : tool::lower_case(line.substr(line.find(' ') + 1))) {
            slug.append(tool::is_identifier_char(c) || c == '-' || c == ' ' ? 1 : 0,
                        c == ' ' ? '-' : c);
        }
        return tool::starts_with(line, "#") && slug == anchor;
    });
}

}  // namespace

TEST_CASE("every link leads somewhere, and the README leads to every page") {
    const std::regex link(R"(\]\(([^)#: ]*)#?([^): ]*)\))");
    const std::string readme = read_file(source_dir() / "README.md");
    for (const Page& page : all_pages()) {
        if (page.path.filename() != "README.md") {
            CHECK_THAT(readme, has("(docs/" + page.path.filename().string() + ')'));
        }
        for (const std::string& line : page.prose) {
            for (std::sregex_iterator at(line.begin(), line.end(), link), end; at != end; ++at) {
                INFO(page.path << ": " << at->str());
                const fs::path target =
                    at->length(1) == 0 ? page.path : page.path.parent_path() / at->str(1);
                REQUIRE(fs::exists(target));
                CHECK((at->length(2) == 0 || has_heading(target, at->str(2))));
            }
        }
    }
}

TEST_CASE("the page of commands has every option") {
    const std::string page = read_file(source_dir() / "docs/commands.md");
    const Sandbox box;
    const std::string options = box.must(
                                       "for command in generate scan diff list decode; do "
                                       "rdmaflags $command --help; done | grep -oE '^ +--[a-z-]+'")
                                    .out;
    for (const std::string& option : tool::split(tool::trim(options), '\n')) {
        CHECK_THAT(page, has('`' + std::string(tool::trim(option))));
    }
}
