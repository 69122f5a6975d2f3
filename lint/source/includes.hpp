// Follows #include without a preprocessor, through both sides of every #if. That shows, for far
// less than a parse, which files can't see the APIs and which may include a header.
#pragma once

#include <map>
#include <tuple>
#include <unordered_map>
#include <unordered_set>

#include "support/files.hpp"
#include "support/text.hpp"

namespace rdmaflags::tool::lint {

struct Folder {
    enum class Kind { ForQuotes, Project, System };

    /// Absolute.
    std::string path;
    Kind kind = Kind::Project;

    friend bool operator<(const Folder& a, const Folder& b) {
        return std::tie(a.path, a.kind) < std::tie(b.path, b.kind);
    }
};

struct Inclusion {
    std::string name;
    bool is_quoted = false;
    bool is_next = false;
    bool is_conditional = false;
};

struct Outline {
    /// Without links.
    std::string path;
    /// Where its quoted includes are looked for first.
    std::string folder;
    std::vector<Inclusion> inclusions;
    /// The hashes of its identifiers, sorted.
    std::vector<std::size_t> names;
    /// The same for those that look like the name in a function's definition.
    std::vector<std::size_t> definitions;
    bool names_api = false;
    /// It can't be read, imports a module, or has a macro say what to include.
    bool is_opaque = false;

    [[nodiscard]] bool mentions(std::string_view name) const;
    [[nodiscard]] bool may_define(std::string_view name) const;
};

/// What a source may include.
struct Reach {
    /// With the source, and without system headers.
    std::vector<const Outline*> files;
    /// Whether there may be others.
    bool is_opaque = false;
    bool may_use_api = false;
};

class Includes {
public:
    /// A file that has none of these identifiers, and includes none that has, uses no API.
    explicit Includes(const Strings& api_names);

    /// Null if there is no such file.
    const Outline* outline(const std::string& path);
    /// `forced` are the headers of -include, which are looked for in `directory` first.
    Reach reach(const fs::path& source, const fs::path& directory, const Strings& forced,
                const std::vector<Folder>& folders);

private:
    struct Links {
        /// Each with whether it is found as a system header.
        std::vector<std::pair<const Outline*, bool>> files;
        /// A header that is surely needed was not found. It may be yet to be generated.
        bool is_broken = false;
    };

    Links links_of(const Outline& file, const std::vector<Folder>& folders);

    std::unordered_set<std::size_t> api_names_;
    std::unordered_map<std::string, Outline> outlines_;
    std::unordered_map<std::string, const Outline*> spellings_;
    std::map<std::vector<Folder>, std::unordered_map<const Outline*, Links>> links_;
};

}  // namespace rdmaflags::tool::lint
