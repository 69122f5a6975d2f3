#include "diff/report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "support/quoting.hpp"

namespace rdmaflags::tool {
namespace {

std::size_t count_breaking(const Report& report) {
    return static_cast<std::size_t>(std::count_if(report.changes.begin(), report.changes.end(),
                                                  [](const Change& one) { return one.breaking; }));
}

std::string totals(const Report& report) {
    return report.changes.empty()
               ? "No changes."
               : fmt::format("{}, {} breaking.", counted(report.changes.size(), "change"),
                             count_breaking(report));
}

std::string kind_in_words(const Change& change) { return join(split(change.kind, '-'), " "); }

/// The heading before a change that is the first of its group, or nothing.
std::string_view heading_before(const Report& report, const Change& change) {
    if (&change != report.changes.data() && (&change - 1)->breaking == change.breaking) {
        return {};
    }
    return change.breaking ? "Breaking" : "Compatible";
}

}  // namespace

std::string as_text(const Report& report) {
    std::string text =
        fmt::format("Old: {}\nNew: {}\n", one_line(report.old_name), one_line(report.new_name));
    if (!report.not_compared.empty()) {
        text +=
            "Not compared, since one side lacks them: " + join(report.not_compared, ", ") + '\n';
    }
    for (const Change& change : report.changes) {
        if (const std::string_view heading = heading_before(report, change); !heading.empty()) {
            text += fmt::format("\n{}:\n", heading);
        }
        text += one_line(fmt::format("  {:19}  {}{}{}", kind_in_words(change), change.c_name,
                                     change.cpp_name.empty() ? "" : " (" + change.cpp_name + ')',
                                     change.detail.empty() ? "" : ": " + change.detail));
        text += '\n';
        for (const Use& use : change.uses) {
            text += one_line(fmt::format("    {}:{}: {}", use.file, use.line, use.text)) + '\n';
        }
    }
    return text + '\n' + totals(report) + '\n';
}

std::string as_markdown(const Report& report) {
    std::string text = fmt::format("# Flag changes\n\n- Old: {}\n- New: {}\n",
                                   markdown_text(report.old_name), markdown_text(report.new_name));
    if (!report.not_compared.empty()) {
        text += "- Not compared, since one side lacks them: " +
                markdown_text(join(report.not_compared, ", ")) + '\n';
    }
    text += '\n' + totals(report) + '\n';
    std::string uses;
    for (const Change& change : report.changes) {
        if (const std::string_view heading = heading_before(report, change); !heading.empty()) {
            text += fmt::format("\n## {}\n\n| Change | C | C++ | Detail |\n|---|---|---|---|\n",
                                heading);
        }
        text += fmt::format("| {} | {} | {} | {} |\n", kind_in_words(change),
                            markdown_code(change.c_name), markdown_code(change.cpp_name),
                            markdown_text(change.detail));
        for (const Use& use : change.uses) {
            uses += fmt::format("| {} | {} | {} |\n",
                                markdown_code(fmt::format("{}:{}", use.file, use.line)),
                                markdown_code(change.c_name), markdown_code(use.text));
        }
    }
    return uses.empty() ? text
                        : text + "\n## Uses\n\n| Place | Broken | Line |\n|---|---|---|\n" + uses;
}

std::string as_json(const Report& report) {
    using Json = nlohmann::ordered_json;
    Json changes = Json::array();
    for (const Change& change : report.changes) {
        Json uses = Json::array();
        for (const Use& use : change.uses) {
            uses.push_back({{"file", use.file}, {"line", use.line}, {"text", use.text}});
        }
        changes.push_back({{"kind", change.kind},
                           {"breaking", change.breaking},
                           {"c_name", change.c_name},
                           {"cpp_name", change.cpp_name},
                           {"detail", change.detail},
                           {"uses", std::move(uses)}});
    }
    const Json whole = {{"old", report.old_name},
                        {"new", report.new_name},
                        {"not_compared", report.not_compared},
                        {"breaking", count_breaking(report)},
                        {"changes", std::move(changes)}};
    return whole.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace rdmaflags::tool
