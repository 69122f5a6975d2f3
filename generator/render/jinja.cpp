#include "render/jinja.hpp"

#include <unistd.h>

#include <climits>
#include <cstdlib>

#include "support/embedded.hpp"
#include "support/failure.hpp"

namespace rdmaflags::tool {
namespace {

/// The exit status of templates/render.py.
constexpr int no_jinja2 = 3;

/// The first python3 on PATH often lacks Jinja2, so all are tried. Before them come the one that
/// the build found, that of our own prefix, and the system's.
Strings find_pythons() {
    if (const char* chosen = std::getenv("RDMAFLAGS_PYTHON");
        chosen != nullptr && *chosen != '\0') {
        return {chosen};
    }
    std::error_code error;
    const fs::path bin = fs::read_symlink("/proc/self/exe", error).parent_path();
    Strings candidates = {
        std::string(trim(read_start(bin / "../share/rdmaflags/python", PATH_MAX)))};
    add_missing(candidates, {(bin / "python3").string(), "/usr/bin/python3"});
    const char* const path = std::getenv("PATH");
    for (const std::string& folder : split(path == nullptr ? "" : path, ':')) {
        if (!folder.empty()) {
            add_missing(candidates, {folder + "/python3"});
        }
    }
    Strings found;
    std::copy_if(candidates.begin(), candidates.end(), std::back_inserter(found),
                 [](const std::string& file) { return ::access(file.c_str(), X_OK) == 0; });
    return found.empty() ? Strings{"python3"} : found;
}

}  // namespace

Jinja::Jinja() : pythons_(find_pythons()) { start(pythons_[0]); }

void Jinja::start(const std::string& python) {
    // -I keeps the working folder and PYTHONPATH from supplying modules.
    process_.emplace(Strings{python, "-I", "-c", std::string(embedded_renderer().at(0).text)});
    process_->send(embedded_templates().at(0).text);
    process_->send(jobs_);
}

void Jinja::add(const std::string& job) {
    const std::string line = job + '\n';
    process_->send(line);
    jobs_ += line;
}

Strings Jinja::finish() && {
    Strings causes;
    for (const std::string& python : pythons_) {
        if (!causes.empty()) {
            start(python);
        }
        process_->send("\n");
        std::string texts = process_->finish().value_or("");
        if (!texts.empty() && texts.back() == '\0') {
            texts.pop_back();
            return split(texts, '\0');
        }
        const int status = process_->status();
        if (status == no_jinja2 || status == Process::not_started) {
            causes.push_back(python + (status == no_jinja2 ? " lacks Jinja2" : " does not run"));
        } else {
            causes.push_back(fmt::format("{} gave no headers (exit status {})", python, status));
        }
    }
    fail(
        "writing headers needs Python 3 with Jinja2: {}; install it (python3-jinja2 on Debian), or "
        "set RDMAFLAGS_PYTHON to a Python that has it",
        join(causes, ", "));
}

}  // namespace rdmaflags::tool
