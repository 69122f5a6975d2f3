// The entries of a build. Each is looked into, and parsed, only when that is asked for.
#pragma once

#include <optional>

#include "parse/parse.hpp"
#include "run/translate.hpp"
#include "run/workers.hpp"

namespace rdmaflags::tool::lint {

/// What came of parsing one entry.
struct Parsed {
    FileReport report;
    /// The real paths of the files that were read, sorted, and without system headers.
    Strings files;
    /// What the user should know of how it was read.
    std::string caveat;
    /// The cause and the way on, if it was not judged.
    std::string failure;

    [[nodiscard]] bool has_read(const std::string& file) const {
        return std::binary_search(files.begin(), files.end(), file);
    }
};

/// Indices into a build.
using Entries = std::set<std::size_t>;

class Build {
public:
    Build(std::vector<Command> commands, Translator& translator, const Criteria& criteria,
          Limits limits);

    [[nodiscard]] std::size_t size() const { return entries_.size(); }
    /// The real path of its source.
    [[nodiscard]] const std::string& file(std::size_t entry) const { return entries_[entry].file; }
    const Reach& reach(std::size_t entry);
    /// For a file that is in no entry.
    bool may_use_api(const std::string& file);
    /// Those that may use the APIs, and may read that file.
    const Entries& readers_of(const std::string& file);

    /// Parses those that have not been.
    void parse_all(const Entries& entries);
    /// Empty until it has been parsed.
    [[nodiscard]] const std::optional<Parsed>& parsed(std::size_t entry) const {
        return entries_[entry].parsed;
    }
    /// As they would be with those texts. Nothing is kept.
    std::map<std::size_t, Parsed> parse_with(const Entries& entries, const Overlay& overlay);

    [[nodiscard]] const Criteria& criteria() const { return criteria_; }

private:
    struct Entry {
        Command command;
        std::string file;
        std::optional<Reach> reach{};
        std::optional<Parsed> parsed{};
    };

    Reach reach_of(const Command& command);
    void parse_one(const Command& command, const Overlay& overlay, const Finish& finish);

    std::vector<Entry> entries_;
    Translator& translator_;
    const Criteria& criteria_;
    Limits limits_;
    Includes includes_;
    std::optional<std::map<std::string, Entries>> readers_;
};

/// Sorted by their places. A header is seen from many files, and a file may be built twice.
void sort_findings(std::vector<Finding>& findings);

}  // namespace rdmaflags::tool::lint
