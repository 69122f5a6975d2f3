// Reads all that can be called: functions, macros that stand for one, and pointers to one.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "scan/declarations.hpp"
#include "scan/types.hpp"

namespace rdmaflags::tool {

class FunctionReader {
public:
    /// `comment_above` gives the comment of a declaration.
    FunctionReader(const TypeNames& types, std::function<std::string(CXCursor)> comment_above)
        : types_(types), comment_above_(std::move(comment_above)) {}

    /// Any function may be what a macro calls.
    void note_function(const std::string& name, CXCursor cursor) { functions_[name] = cursor; }

    /// From a function, a typedef or a struct's member. Nothing if it can't be called, or if it
    /// only repeats a type that a typedef has named.
    [[nodiscard]] std::optional<Function> read(std::string name, CXCursor cursor) const;
    /// `definition` starts with the macro's parameters. Nothing unless it is one call of a
    /// function, which gets each parameter as it is and so gives it a type.
    [[nodiscard]] std::optional<Function> read_macro(std::string name,
                                                     std::string_view definition) const;

private:
    const TypeNames& types_;
    std::function<std::string(CXCursor)> comment_above_;
    std::unordered_map<std::string, CXCursor> functions_;
};

}  // namespace rdmaflags::tool
