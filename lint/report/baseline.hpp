// The findings that a project has accepted, known by their code and not by their line's number.
#pragma once

#include "report/finding.hpp"
#include "source/texts.hpp"
#include "support/files.hpp"

namespace rdmaflags::tool::lint {

/// A finding's line, without its comments and indentation.
std::string code_of(const Finding& finding, Texts& texts);
std::string without_spaces(std::string text);

void write_baseline(const fs::path& file, const Results& results, Texts& texts);

class Baseline {
public:
    struct Entry {
        /// From the baseline's folder.
        std::string file;
        std::string function;
        std::string check;
        std::string code;
        std::string message;
    };

    explicit Baseline(const fs::path& file);

    /// Each entry stands for one finding, so a second copy of a fault is new.
    void drop_known(Results& results, Texts& texts) const;

private:
    fs::path folder_;
    std::vector<Entry> entries_;
    bool is_of_this_release_ = false;
};

}  // namespace rdmaflags::tool::lint
