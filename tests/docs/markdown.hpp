// The README and the pages under docs/, taken apart.
#pragma once

#include <string>
#include <vector>

#include "support/sandbox.hpp"

namespace testing {

struct CodeBlock {
    /// "page:line"
    std::string place;
    std::string language;
    std::vector<std::string> lines;
};

struct Page {
    fs::path path;
    /// The lines outside code blocks.
    std::vector<std::string> prose;
    std::vector<CodeBlock> blocks;
};

std::vector<Page> all_pages();

}  // namespace testing
