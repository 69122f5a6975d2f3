#include "run/judge.hpp"

#include <fmt/format.h>

namespace rdmaflags::tool::lint {
namespace {

class Judge {
public:
    Judge(Build& build, const Request& request) : build_(build), request_(request) {
        results_.unjudged = request.unjudged;
    }

    Results run() && {
        choose_entries();
        Entries parsed;
        for (const std::size_t entry : chosen_) {
            if (is_excluded(entry)) {
                note(build_.file(entry), Fate::Excluded);
            } else if (!build_.reach(entry).may_use_api) {
                note(build_.file(entry), Fate::Skipped);
            } else {
                note(build_.file(entry), Fate::Parsed);
                parsed.insert(entry);
            }
        }
        take(conclude_with_context(parsed), parsed);
        for (const std::string& path : paths_) {
            account_for(path);
        }
        count_files();
        return std::move(results_);
    }

private:
    /// Of a file with several entries, the last of these that holds.
    enum class Fate { Excluded, Skipped, Parsed };

    void note(const std::string& file, Fate fate) {
        Fate& known = fates_.try_emplace(file, fate).first->second;
        known = std::max(known, fate);
    }

    [[nodiscard]] bool is_named(const std::string& file) const {
        for (fs::path path = file; path.has_relative_path(); path = path.parent_path()) {
            if (paths_.count(path) != 0) {
                return true;
            }
        }
        return request_.paths.empty() || paths_.count("/") != 0;
    }

    /// A unity build's file stands for the sources that it includes.
    bool is_excluded(std::size_t entry) {
        return request_.excluded.match(build_.file(entry)) &&
               !any_of(build_.reach(entry).files, [&](const Outline* file) {
                   return (is_source(file->path) || paths_.count(file->path) != 0) &&
                          is_named(file->path) && !request_.excluded.match(file->path);
               });
    }

    void choose_entries() {
        for (const std::string& given : request_.paths) {
            const std::string path = real_path(given);
            std::error_code error;
            if (request_.excluded.match(path)) {
                note(path, Fate::Excluded);
            } else if (fs::canonical(path, error).empty()) {
                results_.unjudged.push_back(
                    {path, error.message() + "; name only files that exist"});
            } else {
                paths_.insert(path);
            }
        }
        std::set<std::string> compiled;
        for (std::size_t entry = 0; entry < build_.size(); ++entry) {
            if (is_named(build_.file(entry))) {
                chosen_.insert(entry);
                compiled.insert(build_.file(entry));
            }
        }
        own_ = chosen_;
        if (any_of(paths_, [&](const std::string& path) { return compiled.count(path) == 0; })) {
            choose_includers();
        }
    }

    /// A header that is named is judged through all that include it. One that is only in a named
    /// folder needs them if the folder's own sources don't include it.
    void choose_includers() {
        std::set<std::string> covered;
        for (const std::size_t entry : own_) {
            for (const Outline* file : build_.reach(entry).files) {
                if (paths_.count(file->path) == 0) {
                    covered.insert(file->path);
                }
            }
        }
        std::map<const Outline*, bool> is_wanted;
        for (std::size_t entry = 0; entry < build_.size(); ++entry) {
            for (const Outline* file : build_.reach(entry).files) {
                const auto [wanted, is_new] = is_wanted.try_emplace(file);
                if (is_new) {
                    wanted->second = covered.count(file->path) == 0 && is_named(file->path) &&
                                     !request_.excluded.match(file->path);
                }
                if (wanted->second) {
                    chosen_.insert(entry);
                }
            }
        }
        // A macro may name the header, so only a parse can tell.
        const bool has_stray = any_of(paths_, [&](const std::string& path) {
            return (is_header(path) || is_source(path)) && build_.may_use_api(path) &&
                   build_.readers_of(path).empty();
        });
        for (std::size_t entry = 0; has_stray && entry < build_.size(); ++entry) {
            if (build_.reach(entry).is_opaque && chosen_.insert(entry).second) {
                guessed_.insert(entry);
            }
        }
    }

    /// For a header that has a wanted name, any entry that includes it will do.
    bool add_wanted_entries(const Conclusion& conclusion, Entries& entries) {
        const std::size_t before = entries.size();
        if (conclusion.wanted.empty() && conclusion.wanted_definitions.empty()) {
            return false;
        }
        std::set<const Outline*> seen;
        const auto see = [&](std::size_t entry) {
            seen.insert(build_.reach(entry).files.begin(), build_.reach(entry).files.end());
        };
        std::for_each(entries.begin(), entries.end(), see);
        for (std::size_t entry = 0; entry < build_.size(); ++entry) {
            const auto is_needed = [&](const Outline* file) {
                const bool is_own = file->path == build_.file(entry);
                const auto is_mentioned = [&](const auto& name) { return file->mentions(name); };
                const auto is_defined = [&](const auto& name) { return file->may_define(name); };
                return (seen.insert(file).second || is_own) &&
                       (any_of(conclusion.wanted, is_mentioned) ||
                        any_of(conclusion.wanted_definitions, is_defined));
            };
            if (entries.count(entry) == 0 && build_.reach(entry).may_use_api &&
                any_of(build_.reach(entry).files, is_needed)) {
                entries.insert(entry);
                see(entry);
            }
        }
        return entries.size() != before;
    }

    Conclusion conclude_with_context(const Entries& asked) {
        for (Entries entries = asked;;) {
            build_.parse_all(entries);
            std::vector<FileReport> reports;
            for (const std::size_t entry : entries) {
                if (build_.parsed(entry)->failure.empty()) {
                    reports.push_back(build_.parsed(entry)->report);
                    reports.back().is_context = asked.count(entry) == 0;
                }
            }
            Conclusion conclusion =
                conclude(reports, build_.criteria().catalog, build_.criteria().checks);
            if (!add_wanted_entries(conclusion, entries)) {
                return conclusion;
            }
        }
    }

    /// Keeps what is in the named files, and in the headers that the named sources include.
    void take(Conclusion conclusion, const Entries& parsed) {
        std::set<std::string> included;
        for (const std::size_t entry : parsed) {
            const Parsed& result = *build_.parsed(entry);
            if (!result.failure.empty() && guessed_.count(entry) == 0) {
                results_.unjudged.push_back({build_.file(entry), result.failure});
            }
            if (!result.caveat.empty()) {
                add_missing(results_.messages, {result.caveat});
            }
            if (own_.count(entry) != 0) {
                included.insert(result.files.begin(), result.files.end());
            }
        }
        const auto is_asked_for = [&](const std::string& file) {
            return (included.count(file) != 0 || is_named(file)) && !request_.excluded.match(file);
        };
        keep_if(conclusion.findings,
                [&](const Finding& one) { return is_asked_for(one.remark.file); });
        sort_findings(conclusion.findings);
        results_.findings = std::move(conclusion.findings);
        std::copy_if(conclusion.unjudged.begin(), conclusion.unjudged.end(),
                     std::back_inserter(results_.unjudged),
                     [&](const Unjudged& one) { return is_asked_for(one.file); });
        results_.coverage.calls = conclusion.calls;
        results_.coverage.followed = conclusion.followed;
    }

    /// Whether some entry read it, was shown to need no reading, or is named for failing.
    bool is_in_build(const std::string& path) {
        if (!covered_) {
            covered_.emplace();
            for (const std::size_t entry : chosen_) {
                covered_->insert(build_.file(entry));
                const std::optional<Parsed>& result = build_.parsed(entry);
                if (result && result->failure.empty()) {
                    covered_->insert(result->files.begin(), result->files.end());
                    continue;
                }
                for (const Outline* file : build_.reach(entry).files) {
                    covered_->insert(file->path);
                }
            }
        }
        const auto below = covered_->lower_bound(path + '/');
        return covered_->count(path) != 0 || path == "/" ||
               (below != covered_->end() && is_within(*below, path));
    }

    void account_for(const std::string& path) {
        const std::string& database = request_.database;
        std::error_code unknown;
        if (fs::is_directory(path, unknown)) {
            account_for_folder(path);
        } else if (is_in_build(path)) {
            return;
        } else if ((is_source(path) || is_header(path)) && build_.may_use_api(path)) {
            results_.unjudged.push_back(
                {path,
                 fmt::format("nothing in {} compiles it, or includes it as the project's own; "
                             "lint it without -p, or use --exclude",
                             database)});
        } else {
            note(path, Fate::Skipped);
            results_.messages.push_back(
                fmt::format("{}: skipped: it is not in {}, and has no code "
                            "that uses the APIs",
                            shown_path(path), database));
        }
    }

    void account_for_folder(const std::string& folder) {
        if (!is_in_build(folder)) {
            results_.unjudged.push_back(
                {folder, fmt::format("{} compiles no C or C++ there; lint it without -p",
                                     request_.database)});
            return;
        }
        std::set<fs::path> sources;
        std::vector<Unjudged> unreadable;  // What the build has there was named already.
        add_sources_below(folder, request_.excluded, sources, unreadable);
        for (const fs::path& source : sources) {
            const std::string file = real_path(source);
            if (!is_in_build(file) && !request_.excluded.match(file) && build_.may_use_api(file)) {
                results_.messages.push_back(fmt::format("{}: left out: it is not in {}",
                                                        shown_path(file), request_.database));
            }
        }
    }

    void count_files() {
        std::map<std::string, Unjudged> unjudged;
        for (const Unjudged& one : std::exchange(results_.unjudged, {})) {
            unjudged.emplace(one.file, one);
            note(one.file, Fate::Parsed);
        }
        for (const auto& [file, one] : unjudged) {
            results_.unjudged.push_back(one);
        }
        results_.coverage.files = fates_.size();
        for (const auto& [file, fate] : fates_) {
            results_.coverage.skipped += fate == Fate::Skipped ? 1 : 0;
            results_.coverage.excluded += fate == Fate::Excluded ? 1 : 0;
        }
    }

    Build& build_;
    const Request& request_;
    /// The real paths of what is named, exists and is not excluded.
    std::set<std::string> paths_;
    Entries chosen_;
    /// Those of `chosen_` whose source is named, and those that only might include what is.
    Entries own_;
    Entries guessed_;
    std::optional<std::set<std::string>> covered_;
    std::map<std::string, Fate> fates_;
    Results results_;
};

}  // namespace

Results judge(Build& build, const Request& request) { return Judge(build, request).run(); }

}  // namespace rdmaflags::tool::lint
