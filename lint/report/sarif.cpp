// SARIF 2.1.0, with all that GitHub's code scanning requires.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "checks/checks.hpp"
#include "report/baseline.hpp"
#include "report/formats.hpp"
#include "source/paths.hpp"
#include "support/tokens.hpp"

namespace rdmaflags::tool::lint {
namespace {

using Sarif = nlohmann::ordered_json;

std::string uri_of(const std::string& path) {
    std::string uri = starts_with(path, "/") ? "file://" : "";
    for (const char c : path) {
        uri += is_identifier_char(c) || c == '/' || c == '.' || c == '-'
                   ? std::string(1, c)
                   : fmt::format("%{:02X}", static_cast<unsigned char>(c));
    }
    return uri;
}

Sarif sarif_text(std::string_view text) { return {{"text", text}}; }

/// Square brackets would make a link.
std::string without_links(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        escaped.append(c == '[' || c == ']' ? 1 : 0, '\\').push_back(c);
    }
    return escaped;
}

Sarif sarif_file(const std::string& file) {
    const std::string path = shown_path(file);
    Sarif artifact = {{"uri", uri_of(path)}};
    if (!starts_with(path, "/")) {
        artifact["uriBaseId"] = "%SRCROOT%";
    }
    return artifact;
}

Sarif sarif_region(const Text& text, std::size_t begin, std::size_t end) {
    const auto column = [&](std::size_t offset) {
        const std::size_t start = text.start_of(text.line_at(offset));
        const std::string_view before =
            std::string_view(text.bytes()).substr(start, offset - start);
        return characters_in(before) + (starts_with(before, "\xEF\xBB\xBF") ? 0 : 1);
    };
    return {{"startLine", text.line_at(begin)},
            {"startColumn", column(begin)},
            {"endLine", text.line_at(end)},
            {"endColumn", column(end)}};
}

/// It spans the name there, with the members that follow it.
Sarif sarif_location(const Remark& remark, Texts& texts) {
    const Text& text = texts.of(remark.file);
    const std::string_view bytes = text.bytes();
    const std::size_t begin = text.start_of(remark.line) + remark.column - 1;
    std::size_t end = begin;
    while (end < bytes.size() && (end == begin || is_identifier_char(bytes[end]) ||
                                  bytes[end] == '.' || bytes.substr(end, 2) == "->")) {
        end = end_of_token(bytes, end);
    }
    return {{"physicalLocation",
             {{"artifactLocation", sarif_file(remark.file)},
              {"region", sarif_region(text, begin, end)}}}};
}

Sarif sarif_fix(const Finding& finding, Texts& texts) {
    Sarif change = {{"artifactLocation", sarif_file(finding.remark.file)}};
    for (const Edit& edit : finding.fix.edits) {
        change["replacements"].push_back(
            {{"deletedRegion", sarif_region(texts.of(finding.remark.file), edit.begin, edit.end)},
             {"insertedContent", sarif_text(edit.text)}});
    }
    return {{"description", sarif_text("What rdmaflags lint --fix changes")},
            {"artifactChanges", Sarif::array({change})}};
}

/// FNV-1a, since it must be the same on every machine and in every release.
std::string stable_hash(std::string_view text) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char c : text) {
        hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
    }
    return fmt::format("{:016x}", hash);
}

Sarif sarif_result(const Finding& finding, const std::string& fingerprint, Texts& texts) {
    Sarif result = {{"ruleId", finding.check},
                    {"level", "warning"},
                    {"locations", Sarif::array({sarif_location(finding.remark, texts)})},
                    {"partialFingerprints", {{"primaryLocationLineHash", fingerprint}}}};
    // Code scanning shows a related location only if the message links to it.
    std::string message = without_links(finding.remark.message);
    int id = 0;
    for (const Remark& note : finding.notes) {
        Sarif related = sarif_location(note, texts);
        related["id"] = ++id;
        related["message"] = sarif_text(without_links(note.message));
        result["relatedLocations"].push_back(related);
        message += fmt::format("\n[{}]({})", without_links(note.message), id);
    }
    result["message"] = sarif_text(message);
    if (finding.fix) {
        result["fixes"].push_back(sarif_fix(finding, texts));
    }
    return result;
}

Sarif sarif_rule(const Check& check) {
    const std::string help = fmt::format(
        "{0}. See \"{1}\" in lint.md of the rdmaflags manual. To silence a finding, end its line "
        "with // NOLINT({1}).",
        check.finds, check.name);
    return {{"id", check.name},
            {"shortDescription", sarif_text(check.finds)},
            {"fullDescription", sarif_text(fmt::format("{}.", check.finds))},
            {"help", sarif_text(help)},
            {"defaultConfiguration", {{"enabled", check.is_default}, {"level", "warning"}}},
            {"properties", {{"tags", Sarif::array({"correctness"})}}}};
}

}  // namespace

std::string as_sarif(const Results& results, Texts& texts) {
    Sarif driver = {{"name", "rdmaflags lint"}, {"version", RDMAFLAGS_VERSION}};
    for (const Check& check : all_checks) {
        driver["rules"].push_back(sarif_rule(check));
    }
    Sarif invocation = {{"executionSuccessful", results.unjudged.empty()}};
    for (const auto& [file, cause] : results.unjudged) {
        const Sarif location = {{"physicalLocation", {{"artifactLocation", sarif_file(file)}}}};
        invocation["toolExecutionNotifications"].push_back(
            {{"level", "error"},
             {"message", sarif_text("not judged: " + without_links(cause))},
             {"locations", Sarif::array({location})}});
    }
    Sarif run = {{"tool", {{"driver", driver}}},
                 {"invocations", Sarif::array({invocation})},
                 {"columnKind", "unicodeCodePoints"},
                 {"results", Sarif::array()}};
    run["originalUriBaseIds"]["%SRCROOT%"]["uri"] = uri_of((fs::current_path() / "").string());
    std::map<std::string, int> copies;
    for (const Finding& finding : results.findings) {
        const std::string hash = stable_hash(join({shown_path(finding.remark.file), finding.check,
                                                   without_spaces(code_of(finding, texts))},
                                                  "\n"));
        run["results"].push_back(
            sarif_result(finding, fmt::format("{}:{}", hash, ++copies[hash]), texts));
    }
    const Sarif log = {{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                       {"version", "2.1.0"},
                       {"runs", Sarif::array({run})}};
    return log.dump(2, ' ', false, Sarif::error_handler_t::replace) + '\n';
}

}  // namespace rdmaflags::tool::lint
