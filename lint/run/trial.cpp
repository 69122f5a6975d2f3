#include "run/trial.hpp"

namespace rdmaflags::tool::lint {
namespace {

using Fixes = std::vector<Finding*>;
/// Findings by file, check and message, since a fix moves lines.
using Tally = std::map<Strings, long>;

Strings tally_key(const Finding& finding) {
    return {finding.remark.file, finding.check, finding.remark.message};
}

class Trial {
public:
    Trial(Build& build, Texts& texts) : build_(build), texts_(texts) {}

    /// Most fixes hold, so all are tried at once, and halves only after a failure.
    void accept_what_holds(const Fixes& group) {
        const char* const obstacle = obstacle_to(group);
        if (obstacle == nullptr) {
            accepted_.insert(accepted_.end(), group.begin(), group.end());
        } else if (group.size() == 1) {
            group.front()->fix.withdraw(obstacle);
        } else {
            const auto middle = group.begin() + static_cast<long>(group.size() / 2);
            accept_what_holds({group.begin(), middle});
            accept_what_holds({middle, group.end()});
        }
    }

    Entries readers_of(const std::string& file) {
        Entries readers = build_.readers_of(file);
        for (std::size_t entry = 0; entry < build_.size(); ++entry) {
            if (build_.parsed(entry) && build_.parsed(entry)->has_read(file)) {
                readers.insert(entry);
            }
        }
        return readers;
    }

private:
    [[nodiscard]] std::vector<Finding> findings_of(const std::vector<FileReport>& reports) const {
        std::vector<Finding> findings =
            conclude(reports, build_.criteria().catalog, build_.criteria().checks).findings;
        sort_findings(findings);
        return findings;
    }

    const char* obstacle_to(const Fixes& group) {
        std::set<std::string> files;
        Entries entries;
        for (const Finding* finding : group) {
            if (files.insert(finding->remark.file).second) {
                entries.merge(readers_of(finding->remark.file));
            }
        }
        Fixes fixes = accepted_;
        keep_if(fixes, [&](const Finding* one) { return files.count(one->remark.file) != 0; });
        fixes.insert(fixes.end(), group.begin(), group.end());
        const std::optional<Overlay> overlay = with_fixes(fixes, texts_);
        if (!overlay) {
            return "another fix changes the same text";
        }

        std::vector<FileReport> before;
        std::vector<FileReport> after;
        for (auto& [entry, result] : build_.parse_with(entries, *overlay)) {
            if (!result.failure.empty()) {
                return "the result would not compile";
            }
            before.push_back(build_.parsed(entry)->report);
            after.push_back(std::move(result.report));
        }
        Tally allowed;
        for (const Finding& finding : findings_of(before)) {
            ++allowed[tally_key(finding)];
        }
        std::set<Strings> fixed;
        for (const Finding* finding : fixes) {
            --allowed[tally_key(*finding)];
            fixed.insert(tally_key(*finding));
        }
        for (const Finding& finding : findings_of(after)) {
            const bool was_fixed = fixed.count(tally_key(finding)) != 0;
            // Once a mask has a value, it shows which bits it lacks.
            if (--allowed[tally_key(finding)] < 0 &&
                (was_fixed || finding.proposal.kind != Proposal::Kind::AddBit)) {
                return was_fixed ? "the finding would stay"
                                 : "the result would have another finding";
            }
        }
        return nullptr;
    }

    Build& build_;
    Texts& texts_;
    Fixes accepted_;
};

}  // namespace

void withdraw_disputed(Build& build, Results& results) {
    const auto key_of = [](const Finding& one) {
        return std::tie(one.remark.file, one.remark.line, one.remark.column, one.fix.file_hash,
                        one.fix.edits);
    };
    const Fixes fixes = fixable(results);
    for (std::size_t entry = 0; entry < build.size() && !fixes.empty(); ++entry) {
        const std::optional<Parsed>& result = build.parsed(entry);
        if (!result) {
            continue;
        }
        std::set<decltype(key_of(Finding()))> offered;
        for (const Finding& finding : result->report.findings) {
            offered.insert(key_of(finding));
        }
        for (Finding* finding : fixes) {
            const std::string& file = finding->remark.file;
            if (result->has_read(file) && offered.count(key_of(*finding)) == 0) {
                finding->fix.withdraw("another entry of the build reads this code otherwise");
            } else if (!result->failure.empty() &&
                       any_of(build.reach(entry).files,
                              [&](const Outline* one) { return one->path == file; })) {
                finding->fix.withdraw(
                    "another entry of the build has this code, and fails to parse");
            }
        }
    }
}

void try_fixes(Build& build, Results& results, Texts& texts) {
    Trial trial(build, texts);
    std::map<std::string, std::size_t> hashes;
    Entries readers;
    for (Finding* finding : fixable(results)) {
        const auto [hash, is_new] = hashes.try_emplace(finding->remark.file);
        if (is_new) {
            hash->second = std::hash<std::string_view>()(texts.of(hash->first).bytes());
            readers.merge(trial.readers_of(hash->first));
        }
        if (finding->fix.file_hash != hash->second) {
            finding->fix.withdraw("the file changed while it was judged");
        }
    }
    build.parse_all(readers);
    withdraw_disputed(build, results);
    if (const Fixes fixes = fixable(results); !fixes.empty()) {
        trial.accept_what_holds(fixes);
    }
}

}  // namespace rdmaflags::tool::lint
