#include "source/includes.hpp"

#include <unistd.h>

#include <set>

#include "source/lexing.hpp"

namespace rdmaflags::tool::lint {
namespace {

std::size_t hash_of(std::string_view name) { return std::hash<std::string_view>()(name); }

void add_inclusion(std::string_view operand, Inclusion inclusion, Outline& outline) {
    inclusion.is_quoted = starts_with(operand, "\"");
    const std::size_t end = operand.find_first_of("\">\n", 1);
    if ((inclusion.is_quoted || starts_with(operand, "<")) && end != std::string_view::npos) {
        inclusion.name = operand.substr(1, end - 1);
        outline.inclusions.push_back(std::move(inclusion));
    } else {
        outline.is_opaque = true;
    }
}

std::vector<std::size_t> as_set(std::vector<std::size_t> hashes) {
    std::sort(hashes.begin(), hashes.end());
    return {hashes.begin(), std::unique(hashes.begin(), hashes.end())};
}

/// Names with brackets after them, which a body, initialisers or a word such as const follow.
std::vector<std::size_t> definitions_in(const Lexed& lexed) {
    std::vector<std::size_t> names;
    std::vector<std::string_view> open;
    for (std::size_t i = 1; i + 1 < lexed.tokens.size(); ++i) {
        const char first = lexed.tokens[i].text.front();
        if (first == '(') {
            open.push_back(lexed.at(i - 1));
        } else if (first == ')' && !open.empty()) {
            std::size_t next = i + 1;
            while (is_any_of(lexed.at(next), {"const", "noexcept", "override", "final", "try"})) {
                ++next;
            }
            if (is_any_of(lexed.at(next), {"{", ":", "->", "#"})) {
                names.push_back(hash_of(open.back()));
            }
            open.pop_back();
        }
    }
    return names;
}

void read_outline(std::string_view text, Outline& outline) {
    const Lexed lexed = lex(text);
    const bool has_guard = lexed.at(1) == "ifndef" && lexed.at(4) == "define";
    int depth = has_guard ? -1 : 0;
    for (std::size_t i = 0; i < lexed.tokens.size(); ++i) {
        const Token& token = lexed.tokens[i];
        if (is_identifier_char(token.text.front()) && !is_digit(token.text.front())) {
            outline.names.push_back(hash_of(token.text));
        }
        if (!token.starts_line) {
            continue;
        }
        const std::string_view next = lexed.at(i + 1);
        if (!token.is_in_directive) {
            outline.is_opaque |= (token.text == "import" && next != "std") ||
                                 (token.text == "export" && next == "import") ||
                                 (token.text == "module" && is_identifier(next));
        } else if (is_any_of(next, {"include", "include_next", "import"}) &&
                   i + 2 < lexed.tokens.size()) {
            const auto operand = static_cast<std::size_t>(lexed.at(i + 2).data() - text.data());
            add_inclusion(text.substr(operand), {"", false, next == "include_next", depth > 0},
                          outline);
        } else {
            depth += starts_with(next, "if") ? 1 : next == "endif" && depth > 0 ? -1 : 0;
        }
    }
    outline.names = as_set(std::move(outline.names));
    outline.definitions = as_set(definitions_in(lexed));
    outline.is_opaque |= is_beyond_lexing(text);
}

}  // namespace

bool Outline::mentions(std::string_view name) const {
    return std::binary_search(names.begin(), names.end(), hash_of(name));
}

bool Outline::may_define(std::string_view name) const {
    return std::binary_search(definitions.begin(), definitions.end(), hash_of(name));
}

Includes::Includes(const Strings& api_names) {
    for (const std::string& name : api_names) {
        api_names_.insert(hash_of(name));
    }
}

const Outline* Includes::outline(const std::string& path) {
    const auto [spelling, is_new] = spellings_.try_emplace(path, nullptr);
    std::error_code error;
    if (!is_new || ::access(path.c_str(), F_OK) != 0 || fs::is_directory(path, error)) {
        return spelling->second;
    }
    // A link to a header has neighbours of its own.
    const fs::path folder = fs::canonical(fs::path(path).parent_path(), error);
    const fs::path file = folder / fs::path(path).filename();
    const auto [entry, is_unread] = outlines_.try_emplace(file.string());
    Outline& found = entry->second;
    if (is_unread) {
        constexpr std::size_t size_limit = 64 * mebibyte;
        found.path = fs::is_symlink(file, error) ? fs::canonical(file, error) : file;
        found.folder = folder;
        const std::string text = read_start(file, size_limit);
        found.is_opaque = text.size() != fs::file_size(file, error);
        read_outline(text, found);
        found.names_api =
            any_of(found.names, [&](std::size_t name) { return api_names_.count(name) != 0; });
    }
    return spelling->second = &found;
}

Includes::Links Includes::links_of(const Outline& file, const std::vector<Folder>& folders) {
    Links links;
    for (const Inclusion& inclusion : file.inclusions) {
        const auto look_in = [&](const std::string& folder, bool is_system) {
            const std::string path =
                starts_with(inclusion.name, "/") ? inclusion.name : folder + '/' + inclusion.name;
            // The C++ library is large, and knows nothing of UCX or verbs.
            if (is_system && folder.find("/c++/") != std::string::npos) {
                return ::access(path.c_str(), F_OK) == 0;
            }
            const Outline* found = outline(path);
            if (found != nullptr) {
                links.files.emplace_back(found, is_system);
            }
            return found != nullptr;
        };
        bool is_found = inclusion.is_quoted && look_in(file.folder, false);
        for (const Folder& folder : folders) {
            if ((!is_found || inclusion.is_next) &&
                (inclusion.is_quoted || folder.kind != Folder::Kind::ForQuotes)) {
                is_found |= look_in(folder.path, folder.kind == Folder::Kind::System);
            }
        }
        links.is_broken |= !is_found && !inclusion.is_conditional;
    }
    return links;
}

Reach Includes::reach(const fs::path& source, const fs::path& directory, const Strings& forced,
                      const std::vector<Folder>& folders) {
    Outline command_line;
    command_line.folder = directory;
    command_line.inclusions.push_back({source, true});
    for (const std::string& header : forced) {
        command_line.inclusions.push_back({header, true});
    }

    Reach reach;
    std::unordered_map<const Outline*, Links>& known = links_[folders];
    std::set<std::pair<const Outline*, bool>> seen;
    std::vector<const Outline*> system_headers;
    const auto add = [&](const Links& links, bool is_in_system) {
        reach.is_opaque |= links.is_broken && !is_in_system;
        for (const auto& [file, is_system] : links.files) {
            if (seen.emplace(file, is_in_system || is_system).second) {
                (is_in_system || is_system ? system_headers : reach.files).push_back(file);
                reach.may_use_api |= file->names_api;
            }
        }
    };
    const auto follow = [&](const Outline* file, bool is_in_system) {
        const auto [links, is_new] = known.try_emplace(file);
        if (is_new) {
            links->second = links_of(*file, folders);
        }
        add(links->second, is_in_system);
    };
    add(links_of(command_line, folders), false);
    // NOLINTNEXTLINE(modernize-loop-convert): it grows.
    for (std::size_t i = 0; i < reach.files.size(); ++i) {
        reach.is_opaque |= reach.files[i]->is_opaque;
        follow(reach.files[i], false);
    }
    reach.may_use_api |= reach.is_opaque;
    for (std::size_t i = 0; i < system_headers.size() && !reach.may_use_api; ++i) {
        follow(system_headers[i], true);
    }
    return reach;
}

}  // namespace rdmaflags::tool::lint
