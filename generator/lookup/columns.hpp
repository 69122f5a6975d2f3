#pragma once

#include <fmt/format.h>

#include "support/text.hpp"

namespace rdmaflags::tool {

using Rows = std::vector<Strings>;

/// The first row has the headings.
inline std::string as_columns(const Rows& rows) {
    std::vector<std::size_t> widths(rows[0].size());
    for (const Strings& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            widths[i] = std::max(widths[i], row[i].size());
        }
    }
    std::string text;
    for (const Strings& row : rows) {
        std::string line;
        for (std::size_t i = 0; i < row.size(); ++i) {
            line += fmt::format("{:{}}", row[i], widths[i] + 2);
        }
        text.append(trim(line)).push_back('\n');
    }
    return text;
}

}  // namespace rdmaflags::tool
