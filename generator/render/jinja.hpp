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

    /// `jobs` is one line of JSON, as templates/render.py describes. Gives the text of each job.
    Strings render(const std::string& jobs) &&;

private:
    void start(const std::string& python);

    Strings pythons_;
    std::optional<Process> process_;
};

}  // namespace rdmaflags::tool
