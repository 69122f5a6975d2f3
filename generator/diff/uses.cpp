#include "diff/uses.hpp"

#include <deque>
#include <set>
#include <unordered_map>
#include <unordered_set>

#include "support/banner.hpp"
#include "support/failure.hpp"
#include "support/files.hpp"
#include "support/tokens.hpp"

namespace rdmaflags::tool {
namespace {

using Tokens = std::vector<std::string_view>;

constexpr std::size_t source_size_limit = 64 * mebibyte;

bool has_source_extension(const fs::path& file) {
    return is_any_of(
        lower_case(file.extension().string()),
        {".c",  ".cc",  ".cpp", ".cxx", ".c++", ".cppm", ".ixx", ".cu",  ".cuh", ".hip", ".h",
         ".hh", ".hpp", ".hxx", ".h++", ".inc", ".inl",  ".ipp", ".tpp", ".tcc", ".in"});
}

/// Each file once, by a path without links if it has one.
std::vector<fs::path> sources_below(const fs::path& top, Strings& left_out) {
    std::error_code error;
    if (const fs::directory_iterator first(top, error); error) {
        fail("{}: cannot read the folder: {}", top.string(), error.message());
    }
    std::vector<fs::path> files;
    std::set<fs::path> seen;
    // Links wait at the back.
    for (std::deque<fs::path> pending = {top}; !pending.empty();) {
        const fs::path path = std::move(pending.front());
        pending.pop_front();
        const fs::path real = fs::canonical(path, error);
        if (!error && !seen.insert(real).second) {
            continue;
        }
        if (!error && fs::is_directory(real)) {
            const fs::directory_iterator listing(path, error);
            for (const auto& entry : std::set<fs::directory_entry>(begin(listing), end(listing))) {
                if (!starts_with(entry.path().filename().string(), ".")) {
                    std::error_code gone;
                    pending.insert(entry.is_symlink(gone) ? pending.end() : pending.begin(), entry);
                }
            }
        } else if (!error && has_source_extension(path) && fs::is_regular_file(real)) {
            files.push_back(path);
        }
        if (error) {
            left_out.push_back(path.string() + ": " + error.message());
        }
    }
    std::sort(files.begin(), files.end());
    return files;
}

/// One file's tokens, with what it takes to judge whether one of them is a use.
class Source {
public:
    Source(std::string_view text, const Model& model) : model_(model), tokens_(tokens_of(text)) {
        for (std::size_t i = 0; i < tokens_.size(); ++i) {
            words_.insert(tokens_[i]);
            if (tokens_[i] == ";") {
                note_alias_ending_at(i);
            }
        }
    }

    [[nodiscard]] const Tokens& tokens() const { return tokens_; }

    [[nodiscard]] bool is_use(std::size_t at, const Spelled& spelled) const {
        if (!spelled.owners.empty()) {
            return is_any_of(before(at, 1), {".", "->"}) &&
                   any_of(spelled.owners,
                          [&](const auto& name) { return words_.count(name) != 0; });
        }
        if (spelled.scope.empty()) {
            return is_in_api(at, spelled.api);
        }
        if (before(at, 1) != "::") {
            return opened_enums_.count(spelled.scope) != 0;
        }
        const auto alias = aliases_.find(before(at, 2));
        return (before(at, 2) == spelled.scope && is_in_api(at - 2, spelled.api)) ||
               (alias != aliases_.end() && tokens_[alias->second] == spelled.scope &&
                is_in_api(alias->second, spelled.api));
    }

private:
    [[nodiscard]] std::string_view before(std::size_t at, std::size_t distance) const {
        return at < distance ? "" : tokens_[at - distance];
    }

    /// False only if another API's namespace stands before it: ucp and uct share some names.
    [[nodiscard]] bool is_in_api(std::size_t at, const std::string& api) const {
        return before(at, 1) != "::" || before(at, 2) == api ||
               find_api(model_, before(at, 2)) == nullptr;
    }

    /// `using A = x::Enum;`, `typedef x::Enum A;` and `using enum x::Enum;`.
    void note_alias_ending_at(std::size_t end) {
        std::size_t length = 1;
        while (length < 12 && length < end &&
               !is_any_of(before(end, length), {"using", "typedef"})) {
            ++length;
        }
        if (length < 3 || length > end) {
            return;
        }
        const std::size_t start = end - length;
        if (tokens_[start] == "typedef") {
            aliases_[tokens_[end - 1]] = end - 2;
        } else if (tokens_[start] == "using" && tokens_[start + 1] == "enum") {
            opened_enums_.insert(tokens_[end - 1]);
        } else if (tokens_[start] == "using" && tokens_[start + 2] == "=") {
            aliases_[tokens_[start + 1]] = end - 1;
        }
    }

    const Model& model_;
    Tokens tokens_;
    std::unordered_set<std::string_view> words_;
    std::unordered_set<std::string_view> opened_enums_;
    /// The position of the name that each alias stands for.
    std::unordered_map<std::string_view, std::size_t> aliases_;
};

using Wanted = std::unordered_multimap<std::string_view, std::pair<const Spelled*, Change*>>;

void search(const std::string& file, std::string_view text, const Model& model,
            const Wanted& wanted) {
    const Source source(text, model);
    std::size_t line = 1;
    std::size_t line_start = 0;
    std::size_t counted_to = 0;
    for (std::size_t at = 0; at < source.tokens().size(); ++at) {
        const std::string_view token = source.tokens()[at];
        const auto [first, last] = wanted.equal_range(token);
        for (auto entry = first; entry != last; ++entry) {
            if (!source.is_use(at, *entry->second.first)) {
                continue;
            }
            for (; text.data() + counted_to != token.data(); ++counted_to) {
                if (text[counted_to] == '\n') {
                    ++line;
                    line_start = counted_to + 1;
                }
            }
            std::vector<Use>& uses = entry->second.second->uses;
            if (uses.empty() || uses.back().line != line || uses.back().file != file) {
                const std::string_view start = text.substr(line_start, 200);
                uses.push_back({file, line, std::string(trim(start.substr(0, start.find('\n'))))});
            }
        }
    }
}

}  // namespace

Strings find_uses(const fs::path& folder, const Model& old_model, std::vector<Change>& changes) {
    Wanted wanted;
    for (Change& change : changes) {
        for (const Spelled& spelled : change.broken) {
            wanted.emplace(spelled.name, std::pair(&spelled, &change));
        }
    }
    Strings left_out;
    for (const fs::path& file : sources_below(folder, left_out)) {
        const std::string text = wanted.empty() ? "" : read_file(file, source_size_limit);
        if (!is_generated(text)) {
            search(file.string(), text, old_model, wanted);
        }
    }
    return left_out;
}

}  // namespace rdmaflags::tool
