// From a compiler's options, which may be those of gcc, nvcc or icx, to those of clang.
#pragma once

#include "support/files.hpp"
#include "support/text.hpp"

namespace rdmaflags::tool::lint {

/// As clang spells it. One without a value has it all in its name.
struct Option {
    std::string name;
    std::string value;
};

using Options = std::vector<Option>;

/// Keeps only the options that change how a file is read. So nothing is written, no plugin is
/// loaded, and no option of another compiler gets in the way. `removed` are patterns of words.
Options options_of_build(const Strings& words, const fs::path& directory, bool is_nvcc,
                         const Strings& removed);
/// Keeps all but those about output and warnings.
Options options_of_user(const Strings& words, const fs::path& directory);

/// Whether its value is a folder of headers.
bool names_folder(const Option& option);
Strings words_of(const Options& options);

}  // namespace rdmaflags::tool::lint
