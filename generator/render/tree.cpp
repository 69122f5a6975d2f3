#include "render/tree.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include "support/banner.hpp"
#include "support/failure.hpp"

namespace rdmaflags::tool {
namespace {

/// Held until it is closed or the process dies, so two runs into one folder take turns.
Descriptor lock(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) {
        fail("{}: cannot make the folder: {}", folder.string(), error.message());
    }
    Descriptor handle(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (handle.get() < 0) {
        fail("{}: cannot open the folder: {}", folder.string(), last_error());
    }
    // Some cluster file systems have no locks. Each file is still replaced in one step there.
    ::flock(handle.get(), LOCK_EX);
    return handle;
}

/// A link to a folder may lead into another tree, whose files start with the same lines as ours. It
/// is ours if this run writes through it, or an earlier one wrote the header beside it.
bool is_our_link(const Tree& tree, const fs::path& folder, const std::string& path) {
    const auto next = tree.lower_bound(path + '/');
    std::error_code missing;
    return (next != tree.end() && starts_with(next->first, path + '/')) ||
           fs::is_regular_file(fs::symlink_status(folder / (path + ".hpp"), missing));
}

void find_obsolete(const Tree& tree, const fs::path& folder, const std::string& below,
                   Strings& obsolete) {
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder / below, missing)) {
        const std::string path = below + '/' + entry.path().filename().string();
        if (entry.is_directory(missing)) {
            if (!entry.is_symlink() || is_our_link(tree, folder, path)) {
                find_obsolete(tree, folder, path, obsolete);
            }
        } else if (tree.count(path) == 0 && !entry.is_symlink() && entry.is_regular_file()) {
            // Without its line end, which a checkout on Windows changes.
            const std::string line(trim(banner(path)));
            if (ends_with(path, Replacement::temporary_suffix) ||
                read_start(entry.path(), line.size()) == line) {
                obsolete.push_back(path);
            }
        }
    }
}

}  // namespace

void remove_apis(Tree& tree, const Strings& apis) {
    for (auto file = tree.begin(); file != tree.end();) {
        const std::string api = fs::path(split(file->first, '/')[1]).stem().string();
        file = contains(apis, api) ? tree.erase(file) : std::next(file);
    }
}

Differences compare(const Tree& tree, const fs::path& folder) {
    Differences differences;
    for (const auto& [path, text] : tree) {
        if (!file_holds(folder / path, text)) {
            differences.outdated.push_back(path);
        }
    }
    find_obsolete(tree, folder, "rdmaflags", differences.obsolete);
    std::sort(differences.obsolete.begin(), differences.obsolete.end());
    return differences;
}

Differences update(const Tree& tree, const fs::path& folder, const Tree& beside) {
    const Descriptor held = lock(folder);
    Differences differences = compare(tree, folder);
    Replacement replacement;
    for (const std::string& path : differences.outdated) {
        replacement.stage(folder / path, tree.at(path));
    }
    for (const auto& [path, text] : beside) {
        replacement.stage(path, text);
    }
    replacement.commit();
    for (const std::string& path : differences.obsolete) {
        std::error_code error;
        if (fs::remove(folder / path, error); error) {
            fail("{}: cannot remove: {}", (folder / path).string(), error.message());
        }
        // Each folder goes with its last file.
        for (fs::path parent = fs::path(path).parent_path(); parent != "rdmaflags" &&
                                                             !fs::is_symlink(folder / parent) &&
                                                             fs::remove(folder / parent, error);) {
            parent = parent.parent_path();
        }
    }
    return differences;
}

}  // namespace rdmaflags::tool
