#include "markdown.hpp"

#include "support/text.hpp"

namespace testing {
namespace {

namespace tool = rdmaflags::tool;

Page read_page(const fs::path& path) {
    Page page{path, {}, {}};
    bool in_block = false;
    int number = 0;
    for (const std::string& line : tool::split(read_file(path), '\n')) {
        ++number;
        if (const std::string_view bare = tool::trim(line); !tool::starts_with(bare, "```")) {
            (in_block ? page.blocks.back().lines : page.prose).push_back(line);
        } else if (in_block = !in_block; in_block) {
            page.blocks.push_back({path.filename().string() + ':' + std::to_string(number),
                                   std::string(bare.substr(3)),
                                   {}});
        }
    }
    return page;
}

}  // namespace

std::vector<Page> all_pages() {
    std::vector<Page> pages = {read_page(source_dir() / "README.md")};
    for (const fs::directory_entry& entry : fs::directory_iterator(source_dir() / "docs")) {
        pages.push_back(read_page(entry.path()));
    }
    return pages;
}

}  // namespace testing
