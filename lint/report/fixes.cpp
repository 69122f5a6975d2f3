#include "report/fixes.hpp"

#include <unistd.h>

#include <map>
#include <set>

#include "support/failure.hpp"
#include "support/files.hpp"

namespace rdmaflags::tool::lint {
namespace {

void fix_file(const std::string& file, const std::vector<const Finding*>& findings) {
    const std::string old = read_file(file, 1024 * mebibyte);
    // Two members may share a bit, and so a fix.
    std::set<Edit> edits;
    for (const Finding* finding : findings) {
        if (finding->file_hash != std::hash<std::string_view>()(old)) {
            fail("{}: not fixed, since it changed while it was judged", file);
        }
        edits.insert(finding->fix.begin(), finding->fix.end());
    }
    if (::access(file.c_str(), W_OK) != 0) {
        fail("{}: not fixed: {}", file, last_error());
    }
    std::string text;
    std::size_t done = 0;
    for (const Edit& edit : edits) {
        if (edit.begin < done) {
            fail("{}: not fixed, since two fixes change the same text", file);
        }
        text.append(old, done, edit.begin - done).append(edit.text);
        done = edit.end;
    }
    const fs::perms permissions = fs::status(file).permissions();
    write_file(file, text.append(old, done));
    fs::permissions(file, permissions);
}

}  // namespace

Fixed apply_fixes(const std::vector<Finding>& findings) {
    std::map<std::string, std::vector<const Finding*>> by_file;
    for (const Finding& finding : findings) {
        if (!finding.fix.empty()) {
            by_file[finding.remark.file].push_back(&finding);
        }
    }
    Fixed fixed;
    for (const auto& [file, fixable] : by_file) {
        try {
            fix_file(file, fixable);
            fixed.findings += fixable.size();
        } catch (const std::runtime_error& error) {
            fixed.failures.emplace_back(error.what());
        }
    }
    return fixed;
}

}  // namespace rdmaflags::tool::lint
