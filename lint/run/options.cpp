#include "run/options.hpp"

#include <array>

#include "parse/parse.hpp"
#include "support/failure.hpp"

namespace rdmaflags::tool::lint {
namespace {

/// Each has a value, as the next word or in its own. The second name is clang's, and an option
/// without one is dropped. A name comes before those that it starts with.
constexpr std::array<std::pair<std::string_view, std::string_view>, 42> valued_options = {{
    {"-include-pch", ""},
    {"-mllvm", ""},
    {"-Xlinker", ""},
    {"-Xassembler", ""},
    {"-Xptxas", ""},
    {"-Xcudafe", ""},
    {"-Xfatbin", ""},
    {"-Xarch_device", ""},
    {"-MF", ""},
    {"-MT", ""},
    {"-MQ", ""},
    {"-o", ""},
    {"-ccbin", "-ccbin"},
    {"--compiler-bindir", "-ccbin"},
    {"--include-path", "-I"},
    {"--include-directory-after", "-idirafter"},
    {"--include-directory", "-I"},
    {"--include", "-include"},
    {"--system-include", "-isystem"},
    {"--define-macro", "-D"},
    {"--undefine-macro", "-U"},
    {"--pre-include", "-include"},
    {"-I", "-I"},
    {"-D", "-D"},
    {"-U", "-U"},
    {"-isystem", "-isystem"},
    {"-cxx-isystem", "-isystem"},
    {"-iquote", "-iquote"},
    {"-idirafter", "-idirafter"},
    {"-include", "-include"},
    {"-imacros", "-imacros"},
    {"--imacros", "-imacros"},
    {"-iprefix", "-iprefix"},
    {"-iwithprefixbefore", "-iwithprefixbefore"},
    {"-iwithprefix", "-iwithprefix"},
    {"-isysroot", "-isysroot"},
    {"--sysroot", "--sysroot"},
    {"-target", "-target"},
    {"--target", "-target"},
    {"--std", "-std"},
    {"-std", "-std"},
    {"-x", "-x"},
}};

bool matches_any(const Strings& patterns, const std::string& word) {
    return any_of(patterns, [&](const std::string& pattern) { return matches(pattern, word); });
}

/// What clang is given for an option of a build that has no value. Empty for most.
std::string flag_for(const std::string& word) {
    static const Strings kept = split(
        "-O* -m* -ansi -pthread -nostd*inc* -stdlib=* --gcc-* --*system-header-prefix=* -undef "
        "-trigraphs -fms-extensions -fdeclspec -f*-exceptions -fexceptions -f*rtti -f*signed-char "
        "-fshort-* -fgnu89-inline -fPI* -fpi* -ffreestanding -fblocks -f*char8_t -ffast-math "
        "-fno-operator-names -f*sized-deallocation -f*aligned-new -f*gnu-keywords -fopenmp "
        "-ftemplate-depth=* -fconstexpr-depth=* -fconstexpr-steps=* -fbracket-depth=* "
        "-fmodule-file=* -fprebuilt-module-path=* -fcoroutines -fconcepts -fmodules-ts "
        "--rocm-path=*",
        ' ');
    if (is_any_of(word, {"-qopenmp", "-fiopenmp", "-mp"}) || starts_with(word, "-fopenmp=")) {
        return "-fopenmp";
    }
    if (starts_with(word, "-") && ends_with(word, "-extended-lambda")) {
        return "-D__CUDACC_EXTENDED_LAMBDA__";
    }
    return starts_with(word, "-") && !starts_with(word, "-mtune") && matches_any(kept, word) ? word
                                                                                             : "";
}

/// nvcc takes a list, with commas, wherever other compilers take one value.
Strings items_of(std::string_view list) {
    Strings items(1);
    bool is_quoted = false;
    for (std::size_t i = 0; i < list.size(); ++i) {
        is_quoted ^= list[i] == '"';
        if (list[i] == ',' && !is_quoted) {
            items.emplace_back();
        } else {
            items.back() += list[list.substr(i, 2) == "\\," ? ++i : i];
        }
    }
    return items;
}

/// The value of that option, if it is the word at `i`. That then moves to the value's word.
std::optional<std::string> value_of(std::string_view name, const Strings& words, std::size_t& i) {
    if (!starts_with(words[i], name)) {
        return std::nullopt;
    }
    const std::string rest = words[i].substr(name.size());
    return rest.empty() && i + 1 < words.size() ? words[++i]
                                                : rest.substr(starts_with(rest, "=") ? 1 : 0);
}

/// Other options begin as ours do: Intel's -xHost, NVIDIA's -stdpar, clang's -target-cpu.
bool is_value_for(std::string_view name, const std::string& value) {
    if (name == "-x") {
        return value == lower_case(value) && value != "host";
    }
    if (name == "-std") {
        return starts_with(value, "c") || starts_with(value, "gnu") || starts_with(value, "iso");
    }
    return !name.empty() && !starts_with(value, "-");
}

class OptionReader {
public:
    OptionReader(const fs::path& directory, const Strings& removed, bool keeps_unknown)
        : directory_(directory), removed_(removed), keeps_unknown_(keeps_unknown) {}

    void read(const Strings& given, bool is_nvcc) {
        Strings words;
        expand(given, 0, words);
        for (std::size_t i = 0; i < words.size(); ++i) {
            std::optional<std::string> passed_on = value_of("-Xcompiler", words, i);
            passed_on = passed_on ? passed_on : value_of("--compiler-options", words, i);
            if (passed_on) {
                read(split_command(join(items_of(*passed_on), " ")), false);
            } else if (words[i] == "-Xclang" && i + 1 < words.size()) {
                options.push_back({words[i], words[i + 1]});
                ++i;
            } else if (!read_valued(words, i, is_nvcc)) {
                read_flag(words[i]);
            }
        }
    }

    Options options;

private:
    void expand(const Strings& words, int depth, Strings& expanded) const {
        constexpr int deepest = 8;
        constexpr std::size_t most_words = 1'000'000;
        for (std::size_t i = 0; i < words.size(); ++i) {
            const std::string& word = words[i];
            if (matches_any(removed_, word)) {
                continue;
            }
            std::optional<std::string> file = value_of("--options-file", words, i);
            file = file ? file : value_of("-optf", words, i);
            if (file || starts_with(word, "@")) {
                const fs::path path = directory_ / (file ? *file : word.substr(1));
                if (depth == deepest || expanded.size() > most_words) {
                    fail("{}: response files include one another without end", path.string());
                }
                expand(split_command(read_file(path, 16 * mebibyte)), depth + 1, expanded);
            } else if (starts_with(word, "-Wp,")) {
                expand(split(word.substr(4), ','), depth, expanded);
            } else if ((word != "-Xclang" || keeps_unknown_) && word != "-Xpreprocessor") {
                expanded.push_back(word);
            }
        }
    }

    bool read_valued(const Strings& words, std::size_t& i, bool is_nvcc) {
        if (starts_with(words[i], "-stdlib")) {
            return false;
        }
        for (const auto& [name, clang_name] : valued_options) {
            if (const std::optional<std::string> list = value_of(name, words, i)) {
                for (const std::string& value : is_nvcc ? items_of(*list) : Strings{*list}) {
                    if (!value.empty() && is_value_for(clang_name, value)) {
                        options.push_back({std::string(clang_name), value});
                    }
                }
                return true;
            }
        }
        return false;
    }

    void read_flag(const std::string& word) {
        static const Strings about_output = split("-W* -M* -c -*save-temps* -pedantic*", ' ');
        if (const std::string flag = flag_for(word); !flag.empty()) {
            options.push_back({flag, ""});
        } else if (keeps_unknown_ && !matches_any(about_output, word)) {
            options.push_back({word, ""});
        }
    }

    const fs::path& directory_;
    const Strings& removed_;
    bool keeps_unknown_;
};

}  // namespace

Options options_of_build(const Strings& words, const fs::path& directory, bool is_nvcc,
                         const Strings& removed) {
    OptionReader reader(directory, removed, false);
    reader.read(words, is_nvcc);
    return reader.options;
}

Options options_of_user(const Strings& words, const fs::path& directory) {
    const Strings removed;
    OptionReader reader(directory, removed, true);
    reader.read(words, false);
    return reader.options;
}

bool names_folder(const Option& option) {
    return is_any_of(option.name, {"-I", "-isystem", "-iquote", "-idirafter"});
}

Strings words_of(const Options& options) {
    Strings words;
    for (const auto& [name, value] : options) {
        if (name == "-include") {
            // The driver would take gcc's precompiled header in its place.
            words.insert(words.end(), {"-Xclang", name, "-Xclang", value});
        } else if (name == "-std") {
            words.push_back("-std=" + value);
        } else if (value.empty()) {
            words.push_back(name);
        } else if (name != "-ccbin") {
            words.insert(words.end(), {name, value});
        }
    }
    return words;
}

}  // namespace rdmaflags::tool::lint
