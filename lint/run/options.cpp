#include "run/options.hpp"

#include <array>
#include <set>

#include "parse/parse.hpp"
#include "support/failure.hpp"

namespace rdmaflags::tool::lint {
namespace {

struct Option {
    std::string name;
    std::string value;
};

/// Each has a value, as the next word or in its own. The second name is clang's.
constexpr std::array<std::pair<std::string_view, std::string_view>, 22> valued_options = {{
    {"-include-pch", ""},
    {"-mllvm", ""},
    {"-Xlinker", ""},
    {"--include-path", "-I"},
    {"--system-include", "-isystem"},
    {"--define-macro", "-D"},
    {"--pre-include", "-include"},
    {"-I", "-I"},
    {"-D", "-D"},
    {"-U", "-U"},
    {"-isystem", "-isystem"},
    {"-iquote", "-iquote"},
    {"-idirafter", "-idirafter"},
    {"-include", "-include"},
    {"-imacros", "-imacros"},
    {"-isysroot", "-isysroot"},
    {"--sysroot", "--sysroot"},
    {"-target", "-target"},
    {"--target", "-target"},
    {"--std", "-std"},
    {"-std", "-std"},
    {"-x", "-x"},
}};

bool is_kept_flag(const std::string& word) {
    static const Strings patterns = split(
        "-O* -m* -ansi -pthread -nostd*inc* -stdlib=* --gcc-* --*system-header-prefix=* "
        "-fopenmp -fms-extensions -f*-exceptions -fexceptions -f*rtti -f*signed-char -fshort-* "
        "-fgnu89-inline -fPI* -fpi* -ffreestanding -fblocks -f*char8_t -fno-operator-names "
        "-ftemplate-depth=* -fconstexpr-depth=*",
        ' ');
    return !starts_with(word, "-mtune") &&
           any_of(patterns, [&](const std::string& pattern) { return matches(pattern, word); });
}

void expand(const Strings& words, const fs::path& directory, int depth, Strings& expanded) {
    constexpr int deepest = 8;
    constexpr std::size_t most_words = 1'000'000;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string& word = words[i];
        const bool names_next =
            is_any_of(word, {"--options-file", "-optf"}) && i + 1 < words.size();
        if (names_next || starts_with(word, "@")) {
            const fs::path file = directory / (names_next ? words[++i] : word.substr(1));
            if (depth == deepest || expanded.size() > most_words) {
                fail("{}: response files include one another without end", file.string());
            }
            expand(split_command(read_file(file, 16 * mebibyte)), directory, depth + 1, expanded);
        } else if (starts_with(word, "-Wp,")) {
            expand(split(word.substr(4), ','), directory, depth, expanded);
        } else if (word != "-Xclang" && word != "-Xpreprocessor") {
            expanded.push_back(word);
        }
    }
}

std::vector<Option> options_of(const Command& command) {
    Strings words;
    expand(command.words, command.directory, 0, words);
    std::vector<Option> options;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string& word = words[i];
        const auto* valued =
            std::find_if(valued_options.begin(), valued_options.end(),
                         [&](const auto& names) { return starts_with(word, names.first); });
        if (valued == valued_options.end() || starts_with(word, "-stdlib")) {
            if (is_kept_flag(word)) {
                options.push_back({word, ""});
            }
            continue;
        }
        std::string value = word.substr(valued->first.size());
        value = value.empty() && i + 1 < words.size()
                    ? words[++i]
                    : value.substr(starts_with(value, "=") ? 1 : 0);
        if (!valued->second.empty() && !value.empty()) {
            options.push_back({std::string(valued->second), value});
        }
    }
    return options;
}

/// The last word before the options, since a launcher such as ccache stands before it.
fs::path compiler_of(const Command& command) {
    fs::path compiler;
    for (const std::string& word : command.words) {
        if (starts_with(word, "-") || starts_with(word, "@") ||
            fs::path(word).filename() == command.file.filename()) {
            break;
        }
        compiler = word;
    }
    return compiler;
}

}  // namespace

Strings clang_arguments(const Command& command, const Strings& more) {
    const fs::path compiler = compiler_of(command);
    // Nor may what clang takes for an error, and gcc for a warning, keep a file from being judged.
    Strings arguments = {"-fsyntax-only", "-Wno-everything"};
    if (compiler.filename().string().find("++") != std::string::npos) {
        arguments.emplace_back("--driver-mode=g++");
    }
    bool is_cuda = command.file.extension() == ".cu";
    for (const auto& [name, value] : options_of(command)) {
        if (name == "-x" && is_any_of(value, {"cu", "cuda"})) {
            is_cuda = true;
        } else if (name == "-include") {
            // The driver would take gcc's precompiled header in its place.
            arguments.insert(arguments.end(), {"-Xclang", name, "-Xclang", value});
        } else if (name == "-std") {
            arguments.push_back("-std=" + value);
        } else if (value.empty()) {
            arguments.push_back(name);
        } else {
            arguments.insert(arguments.end(), {name, value});
        }
    }
    if (is_cuda) {
        arguments.insert(arguments.end(),
                         {"-x", "cuda", "--cuda-host-only", "-nocudainc", "-nocudalib"});
        const fs::path toolkit = compiler.has_parent_path() && compiler.filename() == "nvcc"
                                     ? (command.directory / compiler).parent_path().parent_path()
                                     : "/usr/local/cuda";
        arguments.insert(arguments.end(), {"-idirafter", (toolkit / "include").string()});
    }
    arguments.insert(arguments.end(), more.begin(), more.end());
    arguments.push_back(command.file.string());
    return arguments;
}

Strings scan_arguments(const std::vector<Command>& commands, const Strings& more) {
    Strings arguments = more;
    std::set<std::string> seen;
    for (const Command& command : commands) {
        for (const auto& [name, value] : options_of(command)) {
            const std::string folder = (command.directory / value).lexically_normal().string();
            if (is_any_of(name, {"-I", "-isystem"}) && seen.insert(folder).second) {
                arguments.push_back(name + folder);
            } else if (name == "-D" && &command == &commands.front()) {
                arguments.push_back(name + value);
            }
        }
    }
    return arguments;
}

}  // namespace rdmaflags::tool::lint
