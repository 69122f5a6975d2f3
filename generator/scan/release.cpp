#include "scan/release.hpp"

#include "model/validate.hpp"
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

Strings parts_from_pkg_config(const std::string& module, const fs::path& prefix,
                              Strings& dependencies) {
    for (const char* folder : {"lib", "lib64", "lib/" RDMAFLAGS_LIBRARY_ARCHITECTURE, "share"}) {
        const fs::path file = prefix / folder / "pkgconfig" / (module + ".pc");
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

std::string find_release(const ReleaseRule& rule, const fs::path& include_folder, Scan& scan) {
    const Strings parts = rule.pkg_config.empty()
                              ? parts_from_macros(rule.macros, scan.declarations.macros)
                              : parts_from_pkg_config(rule.pkg_config, include_folder.parent_path(),
                                                      scan.dependencies);
    const std::string release = join(slice(parts, rule.drop_parts), ".");
    return is_label(release) ? release : std::string(unknown_release);
}

}  // namespace rdmaflags::tool
