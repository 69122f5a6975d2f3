#include "report/formats.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "checks/checks.hpp"
#include "support/files.hpp"
#include "support/quoting.hpp"

namespace rdmaflags::tool::lint {
namespace {

using Json = nlohmann::ordered_json;

std::string dump(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string line_of(const Remark& remark, std::string_view kind) {
    return one_line(fmt::format("{}:{}:{}: {}: {}", shown_path(remark.file), remark.line,
                                remark.column, kind, remark.message));
}

Json json_of(const Remark& remark) {
    return {{"file", shown_path(remark.file)},
            {"line", remark.line},
            {"column", remark.column},
            {"message", remark.message}};
}

std::string uri_of(const std::string& path) {
    std::string uri = starts_with(path, "/") ? "file://" : "";
    for (const char c : path) {
        uri += is_identifier_char(c) || c == '/' || c == '.' || c == '-'
                   ? std::string(1, c)
                   : fmt::format("%{:02X}", static_cast<unsigned char>(c));
    }
    return uri;
}

Json sarif_text(std::string_view text) { return {{"text", text}}; }

Json sarif_file(const std::string& file) {
    const std::string path = shown_path(file);
    Json artifact = {{"uri", uri_of(path)}};
    if (!starts_with(path, "/")) {
        artifact["uriBaseId"] = "%SRCROOT%";
    }
    return artifact;
}

Json sarif_location(const Remark& remark) {
    const Json region = {{"startLine", remark.line}, {"startColumn", remark.character}};
    return {
        {"physicalLocation", {{"artifactLocation", sarif_file(remark.file)}, {"region", region}}}};
}

Json sarif_result(const Finding& finding) {
    Json result = {{"ruleId", finding.check},
                   {"level", "warning"},
                   {"message", sarif_text(finding.remark.message)},
                   {"locations", Json::array({sarif_location(finding.remark)})}};
    for (const Remark& note : finding.notes) {
        Json related = sarif_location(note);
        related["message"] = sarif_text(note.message);
        result["relatedLocations"].push_back(related);
    }
    return result;
}

}  // namespace

std::string shown_path(const std::string& path) {
    const std::string folder = (fs::current_path() / "").string();
    return starts_with(path, folder) ? path.substr(folder.size()) : path;
}

std::string as_text(const Results& results) {
    std::string text;
    for (const Finding& finding : results.findings) {
        text += fmt::format("{} [{}]\n", line_of(finding.remark, "warning"), finding.check);
        for (const Remark& note : finding.notes) {
            text += line_of(note, "note") + '\n';
        }
    }
    return text;
}

std::string as_json(const Results& results) {
    Json json = {
        {"files", results.files}, {"findings", Json::array()}, {"unjudged", Json::array()}};
    for (const Finding& finding : results.findings) {
        Json one = {{"check", finding.check}};
        one.update(json_of(finding.remark));
        one["notes"] = Json::array();
        for (const Remark& note : finding.notes) {
            one["notes"].push_back(json_of(note));
        }
        one["has_fix"] = !finding.fix.empty();
        json["findings"].push_back(one);
    }
    for (const auto& [file, cause] : results.unjudged) {
        json["unjudged"].push_back({{"file", shown_path(file)}, {"cause", cause}});
    }
    return dump(json);
}

std::string as_sarif(const Results& results) {
    Json driver = {{"name", "rdmaflags lint"}, {"version", RDMAFLAGS_VERSION}};
    for (const Check& check : all_checks) {
        driver["rules"].push_back({{"id", check.name},
                                   {"shortDescription", sarif_text(check.finds)},
                                   {"defaultConfiguration", {{"enabled", check.is_default}}}});
    }
    Json invocation = {{"executionSuccessful", results.unjudged.empty()}};
    for (const auto& [file, cause] : results.unjudged) {
        const Json location = {{"physicalLocation", {{"artifactLocation", sarif_file(file)}}}};
        invocation["toolExecutionNotifications"].push_back(
            {{"level", "error"},
             {"message", sarif_text("not judged: " + cause)},
             {"locations", Json::array({location})}});
    }
    Json run = {{"tool", {{"driver", driver}}},
                {"invocations", Json::array({invocation})},
                {"columnKind", "unicodeCodePoints"},
                {"results", Json::array()}};
    run["originalUriBaseIds"]["%SRCROOT%"]["uri"] = uri_of((fs::current_path() / "").string());
    for (const Finding& finding : results.findings) {
        run["results"].push_back(sarif_result(finding));
    }
    return dump({{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                 {"version", "2.1.0"},
                 {"runs", Json::array({run})}});
}

}  // namespace rdmaflags::tool::lint
