// Which C types generated code may name. It must compile with a release that lacks some of them,
// and with a program's own copy of some of the C declarations.
#pragma once

#include <set>
#include <string>
#include <string_view>

#include "model/model.hpp"

namespace rdmaflags::tool {

/// Whether it is a word of a type that every C header has.
bool is_standard_type_word(std::string_view word);

/// For the typed calls of one API. A type that they can't name is left to deduction.
class Spellings {
public:
    Spellings(const Model& model, const Api& api);

    bool can_name(const std::string& type);
    /// The structs and unions of those types, which the header must declare.
    [[nodiscard]] const std::set<std::string>& tags() const { return tags_; }

private:
    void note(const std::string& type);

    std::set<std::string_view> in_every_release_;
    std::set<std::string> tags_;
};

}  // namespace rdmaflags::tool
