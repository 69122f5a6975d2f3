#pragma once

#include <cstdint>
#include <string_view>
#include <unordered_map>

#include "scan/declarations.hpp"

namespace rdmaflags::tool {

/// Every enumerator and integer macro that a rule may name.
inline std::unordered_map<std::string_view, std::uint64_t> values_of_constants(
    const Declarations& declarations) {
    std::unordered_map<std::string_view, std::uint64_t> values;
    const auto note = [&](const Constant& constant) {
        if (constant.value) {
            values.emplace(constant.name, *constant.value);
        }
    };
    std::for_each(declarations.macros.begin(), declarations.macros.end(), note);
    for (const Enumeration& decl : declarations.enumerations) {
        std::for_each(decl.members.begin(), decl.members.end(), note);
    }
    return values;
}

}  // namespace rdmaflags::tool
