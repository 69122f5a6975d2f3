#pragma once

#include <string_view>
#include <unordered_map>
#include <vector>

#include "scan/declarations.hpp"

namespace rdmaflags::tool {

using Tokens = std::vector<std::string_view>;

/// Works out how expressions are written. It refers to the headers' text, and copies none.
class SpellingReader {
public:
    /// `body` is all that follows the macro's name.
    void define(std::string_view macro, std::string_view body);
    Spelling read(const Tokens& expression);

private:
    struct Macro {
        std::string_view body;
        bool examined = false;
        bool shifts = false;
    };

    bool shifts(const Tokens& expression, int depth);

    std::unordered_map<std::string_view, Macro> macros_;
};

/// Whether it can stand in brackets without disturbing what follows. One macro that can't would
/// spoil the evaluation of all the others.
bool is_self_contained(const Tokens& expression);

}  // namespace rdmaflags::tool
