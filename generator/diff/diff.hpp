// What changes for a program when one model replaces another.
#pragma once

#include <string>
#include <vector>

#include "model/model.hpp"

namespace rdmaflags::tool {

/// A name by which source code may use something. With a `scope`, it counts only after `scope::`.
struct Spelled {
    std::string api;
    std::string scope;
    std::string name;
    /// A struct's member or accessor counts only after `.` or `->`, in a file that names one of
    /// these.
    Strings owners;
};

struct Use {
    std::string file;
    std::size_t line = 0;
    std::string text;
};

struct Change {
    /// One of the words that docs/commands.md lists, such as "member-removed".
    std::string kind;
    bool breaking = false;
    std::string c_name;
    /// Empty for something that has none.
    std::string cpp_name;
    std::string detail;
    /// The names that it breaks.
    std::vector<Spelled> broken;
    std::vector<Use> uses;
};

/// Makes a change that is breaking if it breaks any name.
Change make_change(std::string kind, std::string c_name, std::string cpp_name, std::string detail,
                   std::vector<Spelled> broken = {});

/// The breaking changes come first.
std::vector<Change> diff(const Model& old_model, const Model& new_model);

}  // namespace rdmaflags::tool
