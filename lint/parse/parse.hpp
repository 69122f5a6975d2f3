// Runs clang on one file.
#pragma once

#include <functional>

#include "checks/conclusion.hpp"
#include "fix/rewrite.hpp"

namespace rdmaflags::tool::lint {

/// What is looked for.
struct Criteria {
    const Model& model;
    const Catalog& catalog;
    Checks checks;
};

/// The second argument has the real paths of the files that were read, without system headers.
using UseReport = std::function<void(const FileReport&, const Strings&)>;

/// `arguments` are for clang's driver, and name the file. If it has errors, this fails with the
/// first, and `use` is not called: clang drops what it can't read, and that may be the mask's bit.
void parse(const Strings& arguments, const Overlay& overlay, const Criteria& criteria,
           const UseReport& use);

/// Where clang looks for headers by itself, for C++ on this machine.
Strings default_folders();
/// What clang's driver has against these options, if anything.
std::string complaint_about(Strings options);
/// Whether it names a kind of machine, as "aarch64-linux-gnu" does.
bool is_target(const std::string& name);
std::string clang_release();
/// As a shell or gcc splits a command line.
Strings split_command(std::string_view text);

}  // namespace rdmaflags::tool::lint
