#include "report/formats.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "source/paths.hpp"
#include "support/quoting.hpp"

namespace rdmaflags::tool::lint {
namespace {

std::string advice_for(const Proposal& proposal) {
    switch (proposal.kind) {
        case Proposal::Kind::AddBit:
            return fmt::format("add {} to {} where the member has its value", proposal.constant,
                               proposal.member);
        case Proposal::Kind::Assign:
            return fmt::format("set {} to 0 where the struct is declared", proposal.member);
        default:
            return fmt::format("write (1ULL << {}) here, and wherever the result is compared",
                               proposal.constant);
    }
}

std::string place_of(const Remark& remark) {
    return one_line(fmt::format("{}:{}:{}:", shown_path(remark.file), remark.line, remark.column));
}

nlohmann::ordered_json json_of(const Remark& remark) {
    return {{"file", shown_path(remark.file)},
            {"line", remark.line},
            {"column", remark.column},
            {"message", remark.message}};
}

}  // namespace

void note_fixes(Results& results) {
    for (Finding& finding : results.findings) {
        Remark note = finding.remark;
        if (finding.fix.is_made) {
            note.message = "fixed";
        } else if (!finding.fix && finding.proposal.kind != Proposal::Kind::None) {
            note.message = fmt::format(
                "there is no fix, since {}; {}",
                finding.fix.obstacle.empty() ? "the fault crosses files" : finding.fix.obstacle,
                advice_for(finding.proposal));
        } else {
            continue;
        }
        finding.notes.push_back(std::move(note));
    }
}

std::string as_text(const Results& results) {
    std::string text;
    for (const Finding& finding : results.findings) {
        text += fmt::format("{} warning: {} [{}]\n", place_of(finding.remark),
                            one_line(finding.remark.message), finding.check);
        for (const Remark& note : finding.notes) {
            text += fmt::format("{} note: {}\n", place_of(note), one_line(note.message));
        }
    }
    return text;
}

std::string as_display(const Results& results, Texts& texts, bool in_colour) {
    const auto painted = [&](std::string_view style, std::string_view text) {
        return in_colour ? fmt::format("\033[{}m{}\033[0m", style, text) : std::string(text);
    };
    const auto excerpt = [&](const Remark& remark) {
        const std::string line = one_line(texts.of(remark.file).line(remark.line));
        const std::string indent(characters_in(line.substr(0, remark.column - 1)), ' ');
        return fmt::format("{:5} | {}\n      | {}{}\n", remark.line, line, indent,
                           painted("1;32", "^"));
    };
    std::string text;
    for (const Finding& finding : results.findings) {
        const Remark& at = finding.remark;
        text += fmt::format("{} {} {} [{}]\n{}", painted("1", place_of(at)),
                            painted("1;35", "warning:"), painted("1", one_line(at.message)),
                            finding.check, excerpt(at));
        for (const Remark& note : finding.notes) {
            text += fmt::format("{} {} {}\n{}", painted("1", place_of(note)),
                                painted("1;36", "note:"), one_line(note.message),
                                note.file == at.file && note.line == at.line ? "" : excerpt(note));
        }
    }
    return text;
}

std::string as_json(const Results& results) {
    using Json = nlohmann::ordered_json;
    const Coverage& coverage = results.coverage;
    Json json = {
        {"files", coverage.files}, {"findings", Json::array()}, {"unjudged", Json::array()}};
    for (const Finding& finding : results.findings) {
        Json one = {{"check", finding.check}};
        one.update(json_of(finding.remark));
        one["notes"] = Json::array();
        for (const Remark& note : finding.notes) {
            one["notes"].push_back(json_of(note));
        }
        one["has_fix"] = static_cast<bool>(finding.fix);
        one["fixed"] = finding.fix.is_made;
        json["findings"].push_back(one);
    }
    for (const auto& [file, cause] : results.unjudged) {
        json["unjudged"].push_back({{"file", shown_path(file)}, {"cause", cause}});
    }
    json["in_baseline"] = results.in_baseline;
    json["coverage"] = {{"files", coverage.files},
                        {"skipped", coverage.skipped},
                        {"excluded", coverage.excluded},
                        {"calls", coverage.calls},
                        {"followed", coverage.followed}};
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string as_summary(const Results& results, bool counts_fixes) {
    const Coverage& coverage = results.coverage;
    const std::size_t unjudged = results.unjudged.size();
    std::string text = fmt::format("{} in {}", counted(results.findings.size(), "finding"),
                                   counted(coverage.files - unjudged, "file"));
    if (counts_fixes) {
        text += fmt::format(", {} fixed",
                            std::count_if(results.findings.begin(), results.findings.end(),
                                          [](const Finding& one) { return one.fix.is_made; }));
    }
    if (unjudged != 0) {
        text += fmt::format("; {} not judged", counted(unjudged, "file"));
    }
    if (results.in_baseline != 0) {
        text += fmt::format("; {} in the baseline", counted(results.in_baseline, "finding"));
    }
    if (coverage.excluded != 0) {
        text += fmt::format("; {} excluded", counted(coverage.excluded, "file"));
    }
    return text + fmt::format("; {} skipped; {} of {} followed", counted(coverage.skipped, "file"),
                              coverage.followed, counted(coverage.calls, "call"));
}

}  // namespace rdmaflags::tool::lint
