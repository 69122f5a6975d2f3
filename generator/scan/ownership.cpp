#include "scan/ownership.hpp"

#include <functional>

namespace rdmaflags::tool {
namespace {

/// A mark for each of Declarations::files.
using Files = std::vector<bool>;

/// The headers, and what they include at any depth. It goes through no file that `may_enter`
/// refuses.
Files reached_from(const Strings& headers, const Declarations& all,
                   const std::function<bool(std::size_t)>& may_enter = nullptr) {
    std::vector<std::size_t> pending;
    for (std::size_t file = 0; file < all.files.size(); ++file) {
        if (any_of(headers, [&](const std::string& header) {
                return ends_with(all.files[file], '/' + header);
            })) {
            pending.push_back(file);
        }
    }
    Files reached(all.files.size());
    while (!pending.empty()) {
        const std::size_t file = pending.back();
        pending.pop_back();
        if (!reached[file] && (!may_enter || may_enter(file))) {
            reached[file] = true;
            pending.insert(pending.end(), all.includes[file].begin(), all.includes[file].end());
        }
    }
    return reached;
}

/// A later header may include another API's, as UCP's device header does UCT's, and those stay that
/// API's own.
Files reached_by(const Rules& api, const Declarations& all,
                 const std::function<bool(std::size_t)>& may_enter = nullptr) {
    Files reached = reached_from(api.headers, all, may_enter);
    for (const auto& [header, since] : api.later_headers) {
        const Files later = reached_from({header}, all, [&](std::size_t file) {
            return is_among_headers_of(api, all.files[file]);
        });
        std::transform(later.begin(), later.end(), reached.begin(), reached.begin(),
                       std::logical_or<>());
    }
    return reached;
}

/// Those that `-include` put in front of every API's headers.
Files forced_files(const Declarations& all, const RuleBook& book) {
    Strings headers;
    for (const auto& [name, api] : book.all()) {
        add_missing(headers, api.headers);
        add_missing(headers, {api.release.header});
        for (const auto& [header, since] : api.later_headers) {
            headers.push_back(header);
        }
    }
    Files files = reached_from(headers, all);
    files.flip();
    return files;
}

/// For each file of the API that only another API's headers reach, the name of that one.
Strings reached_through_others(const Declarations& all, const Rules& api, const RuleBook& book) {
    const Files own = reached_from(api.headers, all);
    Strings through(all.files.size());
    for (const std::string& other : api.also_through) {
        const Files reached = reached_from(book.at(other).headers, all);
        for (std::size_t file = 0; file < all.files.size(); ++file) {
            if (reached[file] && !own[file] && is_among_headers_of(api, all.files[file])) {
                through[file] = other;
            }
        }
    }
    return through;
}

Files files_seen_by(const Rules& api, const Declarations& all, const RuleBook& book) {
    Files seen = reached_by(api, all);
    const Strings through = reached_through_others(all, api, book);
    for (std::size_t file = 0; file < seen.size(); ++file) {
        seen[file] = seen[file] || !through[file].empty();
    }
    return seen;
}

/// Some are in folders that libraries use too, such as rdma/. All have the kernel's licence note.
bool is_kernel_header(const fs::path& path) {
    constexpr std::size_t first_line = 100;
    return read_start(path, first_line).find("Linux-syscall-note") != std::string::npos;
}

/// What the API's headers reach without passing through a header of the system.
Files library_files(const Declarations& all, const Rules& api, const std::string& folder) {
    return reached_by(api, all, [&](std::size_t file) {
        const std::string& path = all.files[file];
        // Without the folder, so that a prefix such as /opt/ucp/ can't make every file UCP's.
        const bool is_below = starts_with(path, folder + '/');
        const std::string name = is_below ? path.substr(folder.size()) : path;
        return (is_below && is_among_headers_of(api, name)) ||
               !(has_system_name(name) || is_kernel_header(path));
    });
}

}  // namespace

bool is_among_headers_of(const Rules& api, const std::string& path) {
    return any_of(api.headers, [&](const std::string& header) {
        const std::size_t slash = header.find('/');
        return slash == std::string::npos
                   ? ends_with(path, '/' + header)
                   : path.find('/' + header.substr(0, slash + 1)) != std::string::npos;
    });
}

bool has_system_name(const fs::path& header) {
    const std::string name = header.stem().string();
    return is_any_of(header.parent_path().filename().string(),
                     {"arpa", "asm", "asm-generic", "bits", "gnu", "linux", "net", "netinet",
                      "netpacket", "sys"}) ||
           ends_with(name, "intrin") ||
           is_any_of(
               name,
               {"aio",      "alloca",   "arm_neon", "assert",    "byteswap",  "complex", "cpuid",
                "ctype",    "dirent",   "dlfcn",    "elf",       "endian",    "errno",   "fcntl",
                "features", "fenv",     "float",    "fnmatch",   "getopt",    "glob",    "grp",
                "iconv",    "ifaddrs",  "inttypes", "langinfo",  "limits",    "link",    "locale",
                "malloc",   "math",     "memory",   "mqueue",    "netdb",     "poll",    "pthread",
                "pwd",      "regex",    "sched",    "search",    "semaphore", "setjmp",  "signal",
                "spawn",    "stdalign", "stdarg",   "stdatomic", "stdbool",   "stddef",  "stdint",
                "stdio",    "stdlib",   "string",   "strings",   "syscall",   "syslog",  "termios",
                "threads",  "time",     "ucontext", "unistd",    "wchar",     "wctype"});
}

FoundApi part_of(const Declarations& all, const Rules& api, const std::string& folder,
                 const RuleBook& book) {
    FoundApi found;
    found.name = api.api;
    found.reached_through = reached_through_others(all, api, book);
    found.owns_file = library_files(all, api, folder);

    std::vector<std::pair<const Rules*, Files>> required;
    for (const std::string& name : book.with_required(api.required_apis)) {
        if (name != api.api) {
            required.emplace_back(&book.at(name), files_seen_by(book.at(name), all, book));
        }
    }
    for (std::size_t file = 0; file < all.files.size(); ++file) {
        found.owns_file[file] =
            (found.owns_file[file] || !found.reached_through[file].empty()) &&
            !any_of(required, [&](const auto& other) { return other.second[file]; });
    }

    const Files seen = files_seen_by(api, all, book);
    const Files forced = forced_files(all, book);
    const auto is_in_part = [&](const std::string& name, std::size_t file) {
        if (!seen[file]) {
            return static_cast<bool>(forced[file]);
        }
        // What a required API declares stays in sight, unless it would pass for this API's own.
        const std::size_t claim = found.owns_file[file] ? 0 : prefix_of(name, api).size();
        return claim == 0 || !any_of(required, [&](const auto& other) {
                   return other.second[file] && prefix_of(name, *other.first).size() >= claim;
               });
    };
    const auto take = [&](const auto& items, auto& part) {
        std::copy_if(items.begin(), items.end(), std::back_inserter(part),
                     [&](const auto& item) { return is_in_part(item.name, item.file); });
    };
    Declarations& part = found.declarations;
    part.files = all.files;
    part.includes = all.includes;
    std::copy_if(all.enumerations.begin(), all.enumerations.end(),
                 std::back_inserter(part.enumerations), [&](const Enumeration& decl) {
                     const bool is_nameless = decl.name.empty() && !decl.members.empty();
                     return is_in_part(is_nameless ? decl.members[0].name : decl.name, decl.file);
                 });
    take(all.macros, part.macros);
    take(all.structures, part.structures);
    // A typed call needs its declaration, which the API's own headers must bring.
    std::copy_if(all.functions.begin(), all.functions.end(), std::back_inserter(part.functions),
                 [&](const Function& function) {
                     return is_in_part(function.name, function.file) &&
                            found.reached_through[function.file].empty();
                 });
    return found;
}

}  // namespace rdmaflags::tool
