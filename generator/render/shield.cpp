#include "render/shield.hpp"

#include <fmt/format.h>

#include "support/text.hpp"
#include "support/tokens.hpp"

namespace rdmaflags::tool {
namespace {

constexpr std::string_view layout =
    R"(// A header includes this before its code, and again after it.
#ifndef RDMAFLAGS_DETAIL_SHIELDED
#define RDMAFLAGS_DETAIL_SHIELDED

#pragma GCC diagnostic push
// Only a program that uses a deprecated name should be warned.
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
// `void(int(NAME))` asks whether NAME is a type.
#pragma GCC diagnostic ignored "-Wparentheses"
// g++ thinks that a member can shadow a set of the same name.
#pragma GCC diagnostic ignored "-Wshadow"
#ifdef __clang__
#pragma clang diagnostic ignored "-Wgcc-compat"  // For diagnose_if.
#endif

// Each word of the header, in case that the program has made a macro of it.
#if {0}
#include "{1}"
#endif

#else
#undef RDMAFLAGS_DETAIL_SHIELDED

#ifdef RDMAFLAGS_DETAIL_PUSHED
#include "{1}"
#endif
#pragma GCC diagnostic pop
#endif
)";

// A file of its own, since even skipping these lines would cost a program 1% of its compile time.
constexpr std::string_view macros_layout =
    R"(// A shield includes this before a header's code, and again after it.
#ifndef RDMAFLAGS_DETAIL_PUSHED
#define RDMAFLAGS_DETAIL_PUSHED

{}
#else
#undef RDMAFLAGS_DETAIL_PUSHED

{}
#endif
)";

bool may_be_macro(std::string_view word) {
    return is_identifier(word) && word[0] != '_' && !starts_with(word, "RDMAFLAGS_") &&
           word != "defined" && !is_cpp_keyword(word);
}

std::vector<std::string_view> words_to_shield(std::string_view code,
                                              const std::unordered_set<std::string_view>& c_names) {
    std::unordered_set<std::string_view> used;
    std::unordered_set<std::string_view> in_directives;
    const char* directive_end = code.data();
    for (const std::string_view token : tokens_of(code)) {
        if (token == "#") {
            directive_end = std::find(token.data(), code.data() + code.size(), '\n');
        } else if (is_identifier_char(token[0])) {
            (token.data() < directive_end ? in_directives : used).insert(token);
        }
    }
    std::vector<std::string_view> words(used.begin(), used.end());
    keep_if(words, [&](std::string_view word) {
        return in_directives.count(word) == 0 && c_names.count(word) == 0 && may_be_macro(word);
    });
    std::sort(words.begin(), words.end());
    return words;
}

}  // namespace

Tree shield(std::string& header, const std::string& name,
            const std::unordered_set<std::string_view>& c_names) {
    // The includes end with a blank line, since the last may be inside an #if.
    const std::size_t last_include = header.rfind("\n#include ");
    const std::size_t start = std::min(header.find("\n\n", last_include), header.size());
    const auto words = words_to_shield(std::string_view(header).substr(start), c_names);
    if (words.empty()) {
        return {};
    }
    std::string tests;
    std::string pushes;
    std::string pops;
    for (std::size_t i = 0; i < words.size(); ++i) {
        tests += fmt::format("{}defined({})",
                             i == 0       ? ""
                             : i % 3 == 0 ? " || \\\n    "
                                          : " || ",
                             words[i]);
        pushes += fmt::format("#pragma push_macro(\"{0}\")\n#undef {0}\n", words[i]);
        // g++ searches from the last push.
        pops += fmt::format("#pragma pop_macro(\"{}\")\n", words[words.size() - 1 - i]);
    }
    const std::string path = "detail/" + name + "_shield.hpp";
    const std::string macros = name + "_macros.hpp";
    header.insert(start, fmt::format("\n\n#include \"{}\"  // Puts macros aside.", path));
    header += fmt::format("\n#include \"{}\"  // Brings them back.\n", path);
    return {{path, fmt::format(layout, tests, macros)},
            {"detail/" + macros, fmt::format(macros_layout, pushes, pops)}};
}

}  // namespace rdmaflags::tool
