#include "fix/rewrite.hpp"

#include <set>

#include "fix/replace_file.hpp"
#include "source/paths.hpp"
#include "support/failure.hpp"

namespace rdmaflags::tool::lint {
namespace {

/// Two members may share a bit, and so an edit.
using Edits = std::set<Edit>;

std::map<std::string, Edits> edits_by_file(const std::vector<Finding*>& findings) {
    std::map<std::string, Edits> edits;
    for (const Finding* finding : findings) {
        edits[finding->remark.file].insert(finding->fix.edits.begin(), finding->fix.edits.end());
    }
    return edits;
}

/// The text from `begin` to `end`, which holds all the edits.
std::string edited(const Text& old, const Edits& edits, std::size_t begin, std::size_t end) {
    std::string text;
    for (const Edit& edit : edits) {
        text.append(old.bytes(), begin, edit.begin - begin).append(edit.text);
        begin = edit.end;
    }
    return text.append(old.bytes(), begin, end - begin);
}

/// The lines from `first` to before `last` become `text`.
struct Change {
    unsigned first = 0;
    unsigned last = 0;
    Edits edits;
    std::string text{};
};

std::vector<Change> changes_of(const Text& old, const Edits& edits) {
    std::vector<Change> changes;
    for (const Edit& edit : edits) {
        if (changes.empty() || old.line_at(edit.begin) >= changes.back().last) {
            changes.push_back({old.line_at(edit.begin), 0, {}});
        }
        changes.back().last = old.line_at(edit.end) + 1;
        changes.back().edits.insert(edit);
    }
    for (Change& change : changes) {
        const std::size_t begin = old.start_of(change.first);
        const std::size_t size = old.start_of(change.last) - begin;
        change.text = edited(old, change.edits, begin, begin + size);
        if (starts_with(change.text, std::string_view(old.bytes()).substr(begin, size))) {
            change.text.erase(0, size);
            change.first = change.last;
        }
    }
    return changes;
}

std::string marked_lines(char mark, const Text& text, unsigned first, unsigned last) {
    std::string lines;
    for (unsigned line = first; line < last; ++line) {
        const std::size_t start = text.start_of(line);
        lines += mark + text.bytes().substr(start, text.start_of(line + 1) - start);
        lines += ends_with(lines, "\n") ? "" : "\n\\ No newline at end of file\n";
    }
    return lines;
}

std::string hunks_of(const Text& old, const Edits& edits) {
    constexpr unsigned context = 3;
    const std::vector<Change> changes = changes_of(old, edits);
    std::string hunks;
    unsigned growth = 0;
    for (auto change = changes.begin(); change != changes.end();) {
        const unsigned first = std::max(change->first, context + 1) - context;
        const unsigned earlier_growth = growth;
        std::string lines;
        unsigned done = first;
        for (; change != changes.end() && change->first <= done + 2 * context; ++change) {
            const Text added(change->text);
            lines += marked_lines(' ', old, done, change->first) +
                     marked_lines('-', old, change->first, change->last) +
                     marked_lines('+', added, 1, added.lines() + 1);
            growth += added.lines() - (change->last - change->first);
            done = change->last;
        }
        const unsigned last = std::min(done + context, old.lines() + 1);
        hunks += fmt::format("@@ -{},{} +{},{} @@\n{}{}", first, last - first,
                             first + earlier_growth, last - first + growth - earlier_growth, lines,
                             marked_lines(' ', old, done, last));
    }
    return hunks;
}

/// As git writes it: in quotes, with escapes, if it has a space or worse.
std::string patch_name(const std::string& path) {
    std::string escaped;
    for (const char c : path) {
        const auto byte = static_cast<unsigned char>(c);
        escaped +=
            byte < ' ' || c == '"' || c == '\\' ? fmt::format("\\{:03o}", byte) : std::string(1, c);
    }
    return escaped == path && path.find(' ') == std::string::npos ? path : '"' + escaped + '"';
}

}  // namespace

std::optional<Overlay> with_fixes(const std::vector<Finding*>& findings, Texts& texts) {
    Overlay overlay;
    for (const auto& [file, edits] : edits_by_file(findings)) {
        const auto overlap = [](const Edit& a, const Edit& b) { return b.begin < a.end; };
        if (std::adjacent_find(edits.begin(), edits.end(), overlap) != edits.end()) {
            return std::nullopt;
        }
        const Text& old = texts.of(file);
        overlay[file] = edited(old, edits, 0, old.bytes().size());
    }
    return overlay;
}

std::vector<Finding*> fixable(Results& results) {
    std::vector<Finding*> findings;
    for (Finding& finding : results.findings) {
        if (finding.fix) {
            findings.push_back(&finding);
        }
    }
    return findings;
}

std::string as_patch(Results& results, Texts& texts) {
    const std::map<std::string, Edits> by_file = edits_by_file(fixable(results));
    // patch refuses a name that leads upwards.
    fs::path root = fs::current_path();
    for (const auto& [file, edits] : by_file) {
        while (!is_within(file, root.string())) {
            root = root.parent_path();
        }
    }
    if (root != fs::current_path()) {
        results.messages.push_back("apply the patch in " + root.string());
    }
    std::string patch;
    for (const auto& [file, edits] : by_file) {
        const std::string name = fs::path(file).lexically_relative(root);
        patch += fmt::format("--- {}\n+++ {}\n{}", patch_name("a/" + name), patch_name("b/" + name),
                             hunks_of(texts.of(file), edits));
    }
    return patch;
}

Strings write_fixes(Results& results, Texts& texts) {
    Strings failures;
    std::set<std::string> written;
    for (const auto& [file, edits] : edits_by_file(fixable(results))) {
        const Text& old = texts.of(file);
        try {
            replace_file(file, old.bytes(), edited(old, edits, 0, old.bytes().size()));
            written.insert(file);
        } catch (const Failure& failure) {
            failures.push_back(fmt::format("{}: not fixed: {}", shown_path(file), failure.what()));
        }
    }
    for (Finding* finding : fixable(results)) {
        finding->fix.is_made = written.count(finding->remark.file) != 0;
    }
    return failures;
}

}  // namespace rdmaflags::tool::lint
