#include "checks/conclusion.hpp"

#include "checks/judge.hpp"

namespace rdmaflags::tool::lint {
namespace {

Strings names_in(const Symbols& symbols) {
    std::set<std::string> names;
    for (const auto& [symbol, name] : symbols) {
        if (is_identifier(name)) {
            names.insert(name);
        }
    }
    return {names.begin(), names.end()};
}

/// The file's own finding may have got a fix since.
const Finding& own_form_of(const Finding& finding, const FileReport& report) {
    const auto key = [](const Finding& one) {
        const Remark& at = one.remark;
        return std::tie(at.line, at.column, one.check, at.file, at.message);
    };
    const auto own = std::find_if(report.findings.begin(), report.findings.end(),
                                  [&](const Finding& one) { return key(one) == key(finding); });
    return own != report.findings.end() ? *own : finding;
}

}  // namespace

FileReport report_on(const Program& program, const Catalog& catalog, const Checks& checks) {
    Units none(catalog);
    Judgement judgement = judge(program, none, catalog, checks);
    FileReport report;
    report.findings = std::move(judgement.findings);
    report.unjudged = std::move(judgement.unjudged);
    report.facts = pack(judgement.ties, program, catalog);
    return report;
}

Conclusion conclude(const std::vector<FileReport>& reports, const Catalog& catalog,
                    const Checks& checks) {
    Units all_units(catalog);
    std::vector<const FileReport*> units;
    for (const FileReport& report : reports) {
        if (!report.facts.empty()) {
            all_units.add(report.facts);
            units.push_back(&report);
        }
    }
    Conclusion conclusion;
    Ties all;
    for (std::size_t unit = 0; unit < units.size(); ++unit) {
        const FileReport& report = *units[unit];
        if (report.is_context) {
            continue;
        }
        const bool is_tied = all_units.has_more_for(unit);
        Judgement judgement =
            is_tied ? judge(all_units.program(unit), all_units, catalog, checks)
                    : Judgement{report.findings, report.unjudged, all_units.ties(unit)};
        for (const Finding& finding : judgement.findings) {
            conclusion.findings.push_back(is_tied ? own_form_of(finding, report) : finding);
        }
        conclusion.unjudged.insert(conclusion.unjudged.end(), judgement.unjudged.begin(),
                                   judgement.unjudged.end());
        conclusion.calls += judgement.ties.calls;
        conclusion.followed += judgement.ties.followed;
        all.wanted.merge(judgement.ties.wanted);
        all.offered.merge(judgement.ties.offered);
    }
    conclusion.wanted = names_in(all.offered);
    conclusion.wanted_definitions = names_in(all.wanted);
    return conclusion;
}

}  // namespace rdmaflags::tool::lint
