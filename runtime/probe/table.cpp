#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "report.hpp"

namespace probe {
namespace {

constexpr std::size_t line_width = 100;

using Row = std::array<std::string, 5>;

Row row_of(const Entry& entry) {
    const auto or_dash = [](const std::string& text) { return text.empty() ? "-" : text; };
    return {entry.api, or_dash(entry.transport), entry.device, or_dash(entry.memory_domain),
            entry.opened ? or_dash(fmt::to_string(fmt::join(entry.memory, ", "))) : "not opened"};
}

/// The flags under their name, on as many lines as they need.
std::string lines_of(const Capability& capability) {
    std::string lines;
    std::string line = fmt::format("    {:<12}", capability.name);
    const std::size_t indent = line.size();
    for (const std::string& flag : capability.flags) {
        if (line.size() + 1 + flag.size() > line_width) {
            lines += line + '\n';
            line.assign(indent, ' ');
        }
        line += ' ' + flag;
    }
    return capability.flags.empty() ? "" : lines + line + '\n';
}

}  // namespace

std::string as_table(const Report& report) {
    const Row heading{"API", "TRANSPORT", "DEVICE", "DOMAIN", "MEMORY"};
    std::array<std::size_t, std::tuple_size_v<Row>> widths{};
    const auto measure = [&widths](const Row& row) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            widths[i] = std::max(widths[i], row[i].size());
        }
    };
    const auto line = [&widths](const Row& row) {
        return fmt::format("{:{}}  {:{}}  {:{}}  {:{}}  {}\n", row[0], widths[0], row[1], widths[1],
                           row[2], widths[2], row[3], widths[3], row[4]);
    };
    measure(heading);
    for (const Entry& entry : report.entries) {
        measure(row_of(entry));
    }

    std::string table = report.entries.empty() ? "" : line(heading);
    for (const Entry& entry : report.entries) {
        table += '\n' + line(row_of(entry));
        for (const Capability& capability : entry.capabilities) {
            table += lines_of(capability);
        }
        for (const std::string& error : entry.errors) {
            table += fmt::format("    {:<12} {}\n", "error", error);
        }
    }
    if (!report.notes.empty()) {
        table += fmt::format("{}{}\n", table.empty() ? "" : "\n", fmt::join(report.notes, "\n"));
    }
    return table;
}

}  // namespace probe
