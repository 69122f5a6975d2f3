#include "source/paths.hpp"

namespace rdmaflags::tool::lint {
namespace {

/// Whether the parts match the first names.
bool match_start(const Strings& parts, const Strings& names) {
    // For each count of names, whether the parts so far can match that many.
    std::vector<bool> reached(names.size() + 1);
    reached[0] = true;
    for (const std::string& part : parts) {
        std::vector<bool> next(reached.size());
        next[0] = part == "**" && reached[0];
        for (std::size_t i = 1; i < next.size(); ++i) {
            next[i] = part == "**" ? reached[i] || next[i - 1]
                                   : reached[i - 1] && matches(part, names[i - 1]);
        }
        reached = std::move(next);
    }
    return contains(reached, true);
}

}  // namespace

fs::path real_path(const fs::path& path) {
    std::error_code error;
    const fs::path real = fs::weakly_canonical(fs::current_path() / path, error);
    return error ? (fs::current_path() / path).lexically_normal() : real;
}

std::string shown_path(const std::string& path) {
    const std::string folder = (fs::current_path() / "").string();
    return starts_with(path, folder) ? path.substr(folder.size()) : path;
}

bool is_within(std::string_view file, std::string_view folder) {
    return starts_with(file, folder) &&
           (file.size() == folder.size() || ends_with(folder, "/") || file[folder.size()] == '/');
}

bool is_source(const fs::path& file) {
    return is_any_of(lower_case(file.extension().string()),
                     {".c", ".cc", ".cp", ".cpp", ".cxx", ".c++", ".cu", ".hip", ".cppm", ".ccm",
                      ".cxxm", ".c++m", ".ixx", ".mpp"});
}

bool is_header(const fs::path& file) {
    return is_any_of(lower_case(file.extension().string()),
                     {".h", ".hh", ".hpp", ".hxx", ".h++", ".cuh", ".inl", ".inc", ".ipp", ".tcc",
                      ".tpp", ".def"});
}

void Globs::add(std::string_view pattern, const fs::path& base) {
    while (pattern.size() > 1 && ends_with(pattern, "/")) {
        pattern.remove_suffix(1);
    }
    Glob glob;
    if (pattern.find('/') == std::string_view::npos && !is_any_of(pattern, {".", ".."})) {
        glob.parts.emplace_back("**");
    }
    // Its plain start may lead through links, or upwards.
    fs::path start = starts_with(pattern, "/") ? "/" : base;
    for (const std::string& part : split(pattern, '/')) {
        if (glob.parts.empty() && part.find_first_of("*?[\\") == std::string::npos) {
            start /= part;
        } else if (!part.empty()) {
            glob.parts.push_back(part);
        }
    }
    glob.base = real_path(start);
    globs_.push_back(std::move(glob));
}

bool Globs::match(const std::string& file) const {
    return any_of(globs_, [&](const Glob& glob) {
        if (!is_within(file, glob.base)) {
            return false;
        }
        Strings names = split(file.substr(glob.base.size()), '/');
        keep_if(names, [](const std::string& name) { return !name.empty(); });
        return match_start(glob.parts, names);
    });
}

}  // namespace rdmaflags::tool::lint
