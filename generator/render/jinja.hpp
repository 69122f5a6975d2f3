#pragma once

#include <optional>
#include <string>

#include "support/process.hpp"

namespace rdmaflags::tool {

/// One Python process that renders the templates. It starts at once, so that it gets ready while
/// the caller reads the headers.
class Jinja {
public:
    Jinja();

    /// `job` is one line of JSON, as templates/render.py describes. Python starts on it at once.
    void add(const std::string& job);
    /// Gives the text of each job.
    Strings finish() &&;

private:
    void start(const std::string& python);

    Strings pythons_;
    std::optional<Process> process_;
    /// Kept for the next Python, in case that this one lacks Jinja2.
    std::string jobs_;
};

}  // namespace rdmaflags::tool
