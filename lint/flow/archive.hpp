// Plain values and programs as bytes, which one process of a run hands to another. They are never
// saved, so the format has no version.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "flow/program.hpp"

namespace rdmaflags::tool::lint {

/// From the symbols of functions to their plain names.
using Symbols = std::map<std::string, std::string>;

/// What ties a translation unit to others. It is read without the program.
struct Ties {
    /// From each symbol that it defines to where: two entries of a build may compile one file.
    std::map<std::string, std::string> defined;
    Symbols called;
    /// Functions of other files that its flags and structs go to, or come from.
    Symbols wanted;
    /// Its own functions that hand flags or structs back to their callers.
    Symbols offered;
    /// The library's calls that take a set or a masked struct, and those whose arguments are known.
    std::size_t calls = 0;
    std::size_t followed = 0;
};

std::string pack(const Ties& ties, const Program& program, const Catalog& catalog);
Ties unpack_ties(std::string_view bytes, const Catalog& catalog);
std::unique_ptr<Program> unpack_program(std::string_view bytes, const Catalog& catalog);

}  // namespace rdmaflags::tool::lint
