#include "render/shield.hpp"

#include <fmt/format.h>

#include "render/taken_words.hpp"
#include "support/banner.hpp"
#include "support/tokens.hpp"

namespace rdmaflags::tool {
namespace {

constexpr std::string_view core_shield = "rdmaflags/detail/flags/shield.hpp";

std::string shield_path(const std::string& api, const std::string& name) {
    return fmt::format("rdmaflags/{}/detail/{}_shield.hpp", api, name);
}

/// `inner` is the shield that this one adds to.
std::string shield_text(std::string_view inner, const std::set<std::string_view>& words) {
    std::string text = fmt::format("#include <{}>\n\n#ifdef RDMAFLAGS_DETAIL_SHIELDED\n", inner);
    for (const std::string_view word : words) {
        text += fmt::format("#pragma push_macro(\"{0}\")\n#undef {0}\n", word);
    }
    text += "#else\n";
    // g++ searches from the last push.
    for (auto word = words.rbegin(); word != words.rend(); ++word) {
        text += fmt::format("#pragma pop_macro(\"{}\")\n", *word);
    }
    return text + "#endif\n";
}

}  // namespace

Shields::Shields(const Model& model) {
    for (const std::string_view list : {commonly_taken_words, words_taken_by_x11}) {
        for (const std::string_view word : identifiers_in(list)) {
            names_.insert(word);
        }
    }
    for (const Set& set : model.sets) {
        for (const Member& member : set.members) {
            constants_.insert(member.c_name);
            names_.insert(member.name);
        }
    }
    for (const Enum& plain : model.enums) {
        for (const Enumerator& member : plain.members) {
            constants_.insert(member.c_name);
        }
    }
}

void Shields::add(const std::string& api, const fs::path& path, std::string header, Tree& tree) {
    const std::size_t first_code = header.find("\nnamespace ");
    if (first_code == std::string::npos) {
        tree[path] = banner(path) + header;
        return;
    }
    // The includes end with a blank line, since the last may be inside an #if.
    const std::size_t start = header.find("\n\n", header.rfind("\n#include ", first_code));
    const std::string_view code = std::string_view(header).substr(start);
    std::set<std::string_view>& used_names = used_names_[api];
    std::set<std::string_view> constants;
    std::vector<std::string_view> asked_about;
    const char* directive_end = code.data();
    for (const std::string_view token : tokens_of(code)) {
        if (token == "#") {
            directive_end = std::find(token.data(), code.data() + code.size(), '\n');
        } else if (token.data() < directive_end) {
            asked_about.push_back(token);
        } else if (constants_.count(token) != 0) {
            constants.insert(token);
        } else if (const auto name = names_.find(token); name != names_.end()) {
            used_names.insert(*name);
        }
    }
    // An #ifdef must see the macro.
    for (const std::string_view word : asked_about) {
        constants.erase(word);
    }
    std::string shield = shield_path(api, "names");
    if (!constants.empty()) {
        const std::string text = shield_text(shield, constants);
        shield = shield_path(api, path.stem());
        tree[shield] = banner(shield) + text;
    }
    header.insert(start, fmt::format("\n\n#include <{}>  // Puts macros aside.", shield));
    tree[path] =
        fmt::format("{}{}\n#include <{}>  // Brings them back.\n", banner(path), header, shield);
}

void Shields::finish(Tree& tree) const {
    for (const auto& [api, names] : used_names_) {
        const std::string path = shield_path(api, "names");
        tree[path] = banner(path) + shield_text(core_shield, names);
    }
}

}  // namespace rdmaflags::tool
