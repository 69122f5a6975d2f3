// Keeps a program's macros and warning options out of the generated headers.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <unordered_map>

#include "model/model.hpp"
#include "render/tree.hpp"

namespace rdmaflags::tool {

/// A shield is a file that a header includes before its code, to put macros aside, and again after
/// it, to bring them back. It covers the C constants, for which a program may have stand-ins, the
/// flags' own names, and the words of taken_words.hpp.
class Shields {
public:
    /// The model must outlive it.
    explicit Shields(const Model& model);

    /// Adds a header of `api` to the tree, with its shield if it has code.
    void add(const std::string& api, const fs::path& path, std::string header, Tree& tree);
    /// Adds the shield of names that each API's headers share.
    void finish(Tree& tree) const;

private:
    enum class Word { Constant, Name };

    std::unordered_map<std::string_view, Word> words_;
    /// By API.
    std::map<std::string, std::set<std::string_view>> used_names_;
};

}  // namespace rdmaflags::tool
