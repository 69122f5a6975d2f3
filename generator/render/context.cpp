#include "render/context.hpp"

#include <fmt/format.h>

#include "render/doc_lines.hpp"

namespace rdmaflags::tool {

Context api_context(const Api& api) {
    const std::string releases = describe_releases(api, api.releases);
    return {{"api", api.name},
            {"API", upper_case(api.name)},
            {"origin", releases.empty() ? api.name : api.name + " (" + releases + ')'}};
}

Strings doc_with(const std::string& comment, const std::string& own_line) {
    return doc_lines(comment.empty() ? own_line : comment + "\n\n" + own_line);
}

std::string release_note(const Api& api, const Releases& releases, const Releases& inherited) {
    const std::string text = releases == inherited ? "" : describe_releases(api, releases);
    return text.empty() ? "" : ", in " + text;
}

std::string digest(std::string_view text) {
    // FNV-1a. std::hash may differ between two builds of the generator.
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char c : text) {
        hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
    }
    return fmt::format("{:08x}", hash >> 32);
}

}  // namespace rdmaflags::tool
