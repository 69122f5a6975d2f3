#include "run/trial.hpp"

#include "fix/edits.hpp"

namespace rdmaflags::tool::lint {
namespace {

using Fixes = std::vector<Finding*>;

/// Tells a finding from the others, by where it is once some fixes are made.
class Keys {
public:
    Keys(const Fixes& fixes, Texts& texts) {
        std::set<std::pair<std::string, Edit>> edits;
        for (const Finding* finding : fixes) {
            for (const Edit& edit : finding->fix.edits) {
                edits.emplace(finding->remark.file, edit);
            }
        }
        for (const auto& [file, edit] : edits) {
            if (starts_with(edit.text, "\n") || starts_with(edit.text, "\r\n")) {
                added_after_[file].push_back(texts.of(file).line_at(edit.begin));
            }
        }
    }

    Strings of_old(const Finding& finding) {
        const std::vector<unsigned>& lines = added_after_[finding.remark.file];
        const auto above = std::lower_bound(lines.begin(), lines.end(), finding.remark.line);
        return key(finding, finding.remark.line + static_cast<unsigned>(above - lines.begin()));
    }
    static Strings of_new(const Finding& finding) { return key(finding, finding.remark.line); }

private:
    static Strings key(const Finding& finding, unsigned line) {
        return {finding.remark.file, std::to_string(line), finding.check, finding.remark.message};
    }

    /// The lines that get a new one below them, sorted.
    std::map<std::string, std::vector<unsigned>> added_after_;
};

class Trial {
public:
    Trial(Build& build, Texts& texts) : build_(build), texts_(texts) {}

    /// Most fixes hold, so all are tried at once, and halves only after a failure.
    void accept_what_holds(Fixes group) {
        const char* obstacle = nullptr;
        for (std::size_t tried = 0; tried != group.size() && !group.empty();) {
            tried = group.size();
            obstacle = obstacle_to(group);
            keep_if(group, [](const Finding* one) { return static_cast<bool>(one->fix); });
        }
        if (obstacle == nullptr || group.empty()) {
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

    /// Withdraws those whose own finding stays, since that needs no search for the culprit.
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
        Keys keys(fixes, texts_);
        // For each key, how many findings have gone.
        std::map<Strings, long> gone;
        for (const Finding& finding : findings_of(before)) {
            ++gone[keys.of_old(finding)];
        }
        bool has_new = false;
        for (const Finding& finding : findings_of(after)) {
            // Once a mask has a value, it shows which bits it lacks.
            has_new |= --gone[Keys::of_new(finding)] < 0 &&
                       finding.proposal.kind != Proposal::Kind::AddBit;
        }
        for (Finding* finding : group) {
            if (gone[keys.of_old(*finding)]-- <= 0) {
                finding->fix.withdraw("the finding would stay");
            }
        }
        return has_new ? "the result would have another finding" : nullptr;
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
        bool stores_number = false;
        for (const Finding& finding : result->report.findings) {
            offered.insert(key_of(finding));
            stores_number |= finding.fix.obstacle == number_is_stored;
        }
        for (Finding* finding : fixes) {
            const std::string& file = finding->remark.file;
            if (result->has_read(file) && offered.count(key_of(*finding)) == 0) {
                finding->fix.withdraw("another entry of the build reads this code otherwise");
            } else if (stores_number && finding->proposal.kind == Proposal::Kind::Shift) {
                // Such a store and such a test work together, until only one is changed.
                finding->fix.withdraw("other code stores a bit's number as a mask");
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
    trial.accept_what_holds(fixable(results));
}

}  // namespace rdmaflags::tool::lint
