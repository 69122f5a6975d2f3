#include "scan/prefix.hpp"

#include <sys/utsname.h>

namespace rdmaflags::tool {
namespace {

/// The first part of a triplet, in one spelling: compilers, kernels and Debian each have their own.
std::string processor_of(const std::string& triplet) {
    std::string name = triplet.substr(0, triplet.find('-'));
    for (const auto& [pattern, usual] : {std::pair("i*86", "i386"), std::pair("armv*", "arm"),
                                         std::pair("ppc64le", "powerpc64le")}) {
        if (matches(pattern, name)) {
            return usual;
        }
    }
    return name;
}

std::string target_processor(const Strings& arguments) {
    utsname host{};
    ::uname(&host);
    std::string target = static_cast<const char*>(host.machine);
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        if (constexpr std::string_view option = "--target="; starts_with(arguments[i], option)) {
            target = arguments[i].substr(option.size());
        } else if (i > 0 && arguments[i - 1] == "-target") {
            target = arguments[i];
        }
    }
    const std::string processor = processor_of(target);
    return processor == "x86_64" && contains(arguments, "-m32") ? "i386" : processor;
}

}  // namespace

std::vector<fs::path> machine_folders(const fs::path& folder, const Strings& clang_arguments) {
    const std::string processor = target_processor(clang_arguments);
    std::vector<fs::path> folders;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, missing)) {
        const std::string name = entry.path().filename().string();
        if (matches("*-linux*", name) && processor_of(name) == processor) {
            folders.push_back(entry.path());
        }
    }
    std::sort(folders.begin(), folders.end());
    return folders;
}

std::vector<fs::path> include_folders(const fs::path& prefix, const Strings& clang_arguments) {
    const fs::path include = fs::absolute(prefix / "include").lexically_normal();
    std::vector<fs::path> folders = machine_folders(include, clang_arguments);
    // Any others are for another C library or calling convention.
    folders.resize(std::min<std::size_t>(folders.size(), 1));
    folders.push_back(include);
    return folders;
}

}  // namespace rdmaflags::tool
