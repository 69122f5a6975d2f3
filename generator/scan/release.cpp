#include "scan/release.hpp"

#include "model/validate.hpp"
#include "scan/prefix.hpp"
#include "support/words.hpp"

namespace rdmaflags::tool {
namespace {

Strings parts_from_macros(const Strings& names, const std::vector<Constant>& macros) {
    Strings parts;
    for (const std::string& name : names) {
        const auto macro = std::find_if(macros.begin(), macros.end(),
                                        [&](const Constant& one) { return one.name == name; });
        if (macro == macros.end() || (!macro->value && macro->spelling.text.empty())) {
            return {};
        }
        parts.push_back(macro->value ? std::to_string(*macro->value) : macro->spelling.text);
    }
    return parts;
}

Strings parts_from_pkg_config(const std::string& module, const fs::path& include_folder,
                              const Strings& clang_arguments, Strings& dependencies) {
    fs::path prefix = include_folder.parent_path();
    if (prefix.filename() == "include") {
        prefix = prefix.parent_path();  // The headers are in include/MACHINE.
    }
    std::vector<fs::path> folders = machine_folders(prefix / "lib", clang_arguments);
    folders.insert(folders.begin(), {prefix / "lib", prefix / "lib64"});
    folders.push_back(prefix / "share");
    for (const fs::path& folder : folders) {
        const fs::path file = folder / "pkgconfig" / (module + ".pc");
        for (const std::string& line : split(read_start(file, mebibyte), '\n')) {
            if (constexpr std::string_view key = "Version:"; starts_with(line, key)) {
                dependencies.push_back(file.string());
                return split(trim(std::string_view(line).substr(key.size())), '.');
            }
        }
    }
    return {};
}

}  // namespace

std::string find_release(const ReleaseRule& rule, const fs::path& include_folder,
                         const Strings& clang_arguments, Scan& scan) {
    const Strings parts = rule.pkg_config.empty()
                              ? parts_from_macros(rule.macros, scan.declarations.macros)
                              : parts_from_pkg_config(rule.pkg_config, include_folder,
                                                      clang_arguments, scan.dependencies);
    const std::string release = join(slice(parts, rule.drop_parts), ".");
    return is_label(release) ? release : std::string(unknown_release);
}

}  // namespace rdmaflags::tool
