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

/// Calls `use` with each word outside comments and literals, and whether it is in a directive.
template <class Use>
void for_each_word(std::string_view code, Use use) {
    bool is_directive = false;
    for (std::size_t at = 0, end = 0; at < code.size(); at = end) {
        const char c = code[at];
        end = c == '/' || c == '"' ? end_of_token(code, at) : at + 1;
        is_directive = c == '#' || (is_directive && c != '\n');
        if (is_identifier_char(c)) {
            while (end < code.size() && is_identifier_char(code[end])) {
                ++end;
            }
            use(code.substr(at, end - at), is_directive);
        }
    }
}

}  // namespace

Shields::Shields(const Model& model) {
    for (const std::string_view list : {commonly_taken_words, words_taken_by_x11}) {
        for (const std::string_view word : identifiers_in(list)) {
            words_[word] = Word::Name;
        }
    }
    for (const Set& set : model.sets) {
        for (const Member& member : set.members) {
            words_[member.c_name] = Word::Constant;
            words_.emplace(member.name, Word::Name);
        }
    }
    for (const Enum& plain : model.enums) {
        for (const Enumerator& member : plain.members) {
            words_[member.c_name] = Word::Constant;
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
    for_each_word(code, [&](std::string_view word, bool is_in_directive) {
        const auto found = words_.find(word);
        if (found == words_.end()) {
            return;
        }
        if (is_in_directive) {
            asked_about.push_back(word);
        } else {
            (found->second == Word::Constant ? constants : used_names).insert(found->first);
        }
    });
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
