#include "report/nolint.hpp"

#include <fmt/format.h>

#include "source/lexing.hpp"
#include "source/paths.hpp"

namespace rdmaflags::tool::lint {
namespace {

struct Silence {
    unsigned first_line = 0;
    unsigned last_line = 0;
    Strings patterns;

    [[nodiscard]] bool covers(const Finding& finding) const {
        return finding.remark.line >= first_line && finding.remark.line <= last_line &&
               any_of(patterns, [&](const std::string& pattern) {
                   return matches(pattern, finding.check) ||
                          matches(pattern, std::string(check_prefix) + finding.check);
               });
    }
};

/// `rest` follows the marker.
Strings patterns_in(std::string_view rest) {
    if (!starts_with(rest, "(")) {
        return {"*"};
    }
    Strings patterns;
    for (const std::string& item : split(rest.substr(1, rest.find(')') - 1), ',')) {
        patterns.push_back(lower_case(trim(item)));
    }
    std::sort(patterns.begin(), patterns.end());
    return patterns;
}

std::vector<Silence> silences_in(const std::string& file, const Text& text, Strings& messages) {
    constexpr std::string_view stem = "NOLINT";
    std::vector<Silence> silences;
    std::vector<Silence> open;
    for (const std::string_view comment : lex(text.bytes()).comments) {
        for (std::size_t at = 0; (at = comment.find(stem, at)) != std::string_view::npos;) {
            const std::size_t suffix = at += stem.size();
            while (at < comment.size() && is_identifier_char(comment[at])) {
                ++at;
            }
            const std::string_view kind = comment.substr(suffix, at - suffix);
            const unsigned line =
                text.line_at(static_cast<std::size_t>(kind.data() - text.bytes().data()));
            const Strings patterns = patterns_in(comment.substr(at));
            const auto begun = std::find_if(open.rbegin(), open.rend(), [&](const Silence& one) {
                return one.patterns == patterns;
            });
            if (kind.empty()) {
                silences.push_back({line, line, patterns});
            } else if (kind == "NEXTLINE") {
                silences.push_back({line + 1, line + 1, patterns});
            } else if (kind == "BEGIN") {
                open.push_back({line, line, patterns});
            } else if (kind == "END" && begun != open.rend()) {
                silences.push_back({begun->first_line, line, patterns});
                open.erase(std::next(begun).base());
            }
        }
    }
    for (const Silence& unended : open) {
        messages.push_back(
            fmt::format("{}:{}: NOLINTBEGIN silences nothing without a NOLINTEND of the same list",
                        shown_path(file), unended.first_line));
    }
    return silences;
}

}  // namespace

void drop_silenced(Results& results, Texts& texts) {
    std::map<std::string, std::vector<Silence>> by_file;
    keep_if(results.findings, [&](const Finding& finding) {
        const std::string& file = finding.remark.file;
        const auto [silences, is_new] = by_file.try_emplace(file);
        if (is_new) {
            silences->second = silences_in(file, texts.of(file), results.messages);
        }
        return !any_of(silences->second, [&](const Silence& one) { return one.covers(finding); });
    });
}

}  // namespace rdmaflags::tool::lint
