#include "run/translate.hpp"

#include <cstdlib>

#include "parse/parse.hpp"
#include "support/failure.hpp"

namespace rdmaflags::tool::lint {
namespace {

bool is_present(const fs::path& path) {
    std::error_code missing;
    return fs::exists(path, missing);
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

/// "aarch64-linux-gnu" for aarch64-linux-gnu-gcc-12. Empty if the name has none.
std::string target_in(const fs::path& compiler) {
    const std::string name = compiler.filename();
    for (const std::string_view tool : {"-gcc", "-g++", "-clang", "-c++", "-cc"}) {
        const std::size_t end = name.rfind(tool);
        if (end != std::string::npos && is_target(name.substr(0, end))) {
            return name.substr(0, end);
        }
    }
    return {};
}

/// The value of the last one, which is then taken out with the others of its name.
std::string take(Options& options, std::string_view name) {
    std::string value;
    keep_if(options, [&](const Option& option) {
        value = option.name != name ? value : option.value.empty() ? option.name : option.value;
        return option.name != name;
    });
    return value;
}

/// As -x has it. Empty if clang can tell by itself.
std::string language_of(const fs::path& file, const std::string& stated,
                        const std::string& compiler) {
    const std::string extension = lower_case(file.extension().string());
    const bool is_cuda =
        stated.empty() ? is_any_of(extension, {".cu", ".cuh"}) : is_any_of(stated, {"cu", "cuda"});
    if (compiler == "hipcc" &&
        (is_cuda || (stated.empty() && is_source(file) && extension != ".c"))) {
        return "hip";
    }
    if (is_cuda || !stated.empty()) {
        return is_cuda ? "cuda" : stated;
    }
    if (is_any_of(extension, {".c", ".h", ".i", ".ii"})) {
        return {};
    }
    return extension == ".hip" ? "hip" : is_source(file) || is_header(file) ? "c++" : "unknown";
}

/// gcc has options for single features of C++20, where clang needs the whole standard.
void raise_standard(Options& options) {
    const std::string feature =
        take(options, "-fcoroutines") + take(options, "-fconcepts") + take(options, "-fmodules-ts");
    const bool is_new = any_of(options, [](const Option& option) {
        return option.name == "-std" && option.value.find("++2") != std::string::npos;
    });
    if (!feature.empty() && !is_new) {
        options.push_back({"-std", "gnu++20"});
    }
}

void add_flags(Options& options, std::string_view flags) {
    for (const std::string& flag : split(flags, ' ')) {
        options.push_back({flag, ""});
    }
}

/// The prefix of nvcc or hipcc.
fs::path toolkit_of(const fs::path& program, const fs::path& usual) {
    return is_any_of(program.filename().string(), {"nvcc", "hipcc"})
               ? program.parent_path().parent_path()
               : usual;
}

void add_cuda_folders(Options& options, const fs::path& toolkit) {
    // conda's toolkit has its headers only below `targets`.
    for (const char* below :
         {"include", "targets/x86_64-linux/include", "targets/sbsa-linux/include"}) {
        if (is_present(toolkit / below / "cuda_runtime.h")) {
            options.push_back({"-isystem", toolkit / below / "cccl"});
            options.push_back({"-idirafter", toolkit / below});
            return;
        }
    }
}

}  // namespace

std::optional<Options> for_this_machine(Options options) {
    if (take(options, "-target").empty()) {
        return std::nullopt;
    }
    keep_if(options, [](const Option& option) {
        return !starts_with(option.name, "-m") && !starts_with(option.name, "--gcc-") &&
               option.name != "--sysroot";
    });
    return options;
}

Translator::Translator(Adjustments adjustments)
    : adjustments_(std::move(adjustments)), default_folders_(default_folders()) {}

const fs::path& Translator::locate(const fs::path& compiler, const fs::path& directory) {
    const fs::path path = compiler.has_parent_path() ? directory / compiler : compiler;
    const auto [known, is_new] = locations_.try_emplace(path);
    const char* const search_path = std::getenv("PATH");
    for (const std::string& folder : split(is_new && search_path ? search_path : "/", ':')) {
        std::error_code missing;
        const fs::path real = is_new ? fs::canonical(folder / path, missing) : fs::path();
        // ccache stands in for a compiler by a link of its name.
        if (known->second.empty() && real.filename() != "ccache") {
            known->second = real;
        }
    }
    return known->second;
}

const Options& Translator::toolchain_of(const fs::path& compiler, const fs::path& directory) {
    const fs::path& program = locate(compiler, directory);
    const auto [known, is_new] = toolchains_.try_emplace({compiler, program});
    Options& options = known->second;
    if (!is_new) {
        return options;
    }
    const std::string target = target_in(target_in(compiler).empty() ? program : compiler);
    if (!target.empty()) {
        options.push_back({"-target", target});
    }
    const fs::path prefix = program.parent_path().parent_path();
    if (program.empty() || prefix == "/usr") {
        return options;
    }
    // mpicc has its own headers there, and conda's compilers have those of every package.
    options.push_back({"-idirafter", prefix / "include"});
    const std::string name = program.filename();
    if ((!target.empty() || starts_with(name, "g") || name == "c++") &&
        (is_present(prefix / "lib/gcc") || is_present(prefix / "lib/gcc-cross"))) {
        options.push_back({"--gcc-toolchain=" + prefix.string(), ""});
    }
    for (const char* root : {"sysroot", "sys-root", "libc"}) {
        if (!target.empty() && is_present(prefix / target / root)) {
            options.push_back({"--sysroot", prefix / target / root});
        }
    }
    return options;
}

Translation Translator::translate(const Command& command) {
    const fs::path compiler = compiler_of(command);
    const std::string name = compiler.filename();
    Options given =
        options_of_build(command.words, command.directory, name == "nvcc", adjustments_.removed);
    given.insert(given.end(), adjustments_.added.begin(), adjustments_.added.end());
    raise_standard(given);
    const std::string host = take(given, "-ccbin");
    const std::string stated = take(given, "-x");
    const std::string language = language_of(command.file, stated == "none" ? "" : stated, name);

    // Nor may what clang takes for an error, and gcc for a warning, keep a file from being judged.
    Options options;
    add_flags(options, "-fsyntax-only -Wno-everything");
    if (name.find("++") != std::string::npos || ends_with(name, "cxx") || name == "icpx") {
        add_flags(options, "--driver-mode=g++");
    }
    const Options& toolchain =
        toolchain_of(host.empty() ? compiler : fs::path(host), command.directory);
    options.insert(options.end(), toolchain.begin(), toolchain.end());
    if (language == "hip") {
        add_flags(options, "--cuda-host-only -nogpuinc -nogpulib -D__HIP_PLATFORM_AMD__");
        options.push_back({"-include", "__clang_hip_runtime_wrapper.h"});
    }
    options.insert(options.end(), given.begin(), given.end());

    const fs::path& program = locate(compiler, command.directory);
    if (language == "hip") {
        options.push_back({"-idirafter", toolkit_of(program, "/opt/rocm") / "include"});
    }
    if (language == "cuda" || name == "nvcc") {
        add_cuda_folders(options, toolkit_of(program, "/usr/local/cuda"));
    }
    if (language == "cuda") {
        add_flags(options, "--cuda-host-only -nocudainc -nocudalib");
        if (name.find("clang") == std::string::npos) {
            add_flags(options, "-D__NVCC__ -Xclang -fno-cuda-host-device-constexpr");
        }
    }
    if (!language.empty()) {
        options.push_back({"-x", language});
    }
    const bool is_c_family = language.empty() || starts_with(language, "c") || language == "hip";
    return {name, is_c_family, options};
}

std::vector<Folder> Translator::folders_of(const Options& options,
                                           const fs::path& directory) const {
    std::vector<Folder> folders;
    const auto add = [&](std::string_view name, Folder::Kind kind, const char* below = "") {
        for (const Option& option : options) {
            if (option.name == name) {
                folders.push_back({directory / option.value / below, kind});
            }
        }
    };
    add("-iquote", Folder::Kind::ForQuotes);
    add("-I", Folder::Kind::Project);
    add("-isystem", Folder::Kind::System);
    add("--sysroot", Folder::Kind::System, "usr/include");
    for (const std::string& folder : default_folders_) {
        folders.push_back({folder, Folder::Kind::System});
    }
    add("-idirafter", Folder::Kind::System);
    return folders;
}

Strings Translator::scan_arguments(const std::vector<Command>& commands) {
    Strings arguments = words_of(adjustments_.added);
    std::set<std::string> seen;
    for (const Command& command : commands) {
        try {
            for (const auto& [name, value] : translate(command).options) {
                const std::string folder = (command.directory / value).lexically_normal();
                if (is_any_of(name, {"-I", "-isystem"}) && seen.insert(folder).second) {
                    arguments.push_back(name + folder);
                } else if (name == "-D" && &command == &commands.front()) {
                    arguments.push_back(name + value);
                }
            }
        } catch (const Failure&) {
            continue;  // It is named when its file is to be read.
        }
    }
    return arguments;
}

}  // namespace rdmaflags::tool::lint
