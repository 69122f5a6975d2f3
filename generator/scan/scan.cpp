#include "scan/scan.hpp"

#include "model/version.hpp"
#include "scan/collector.hpp"
#include "scan/conda.hpp"
#include "scan/macro_values.hpp"
#include "scan/ownership.hpp"
#include "scan/prefix.hpp"
#include "scan/release.hpp"
#include "support/failure.hpp"
#include "support/process.hpp"

namespace rdmaflags::tool {
namespace {

using Apis = std::vector<const Rules*>;

/// Empty without a prefix.
using Folders = std::vector<fs::path>;

bool is_in_prefix(const std::string& header, const Folders& prefix) {
    return prefix.empty() || any_of(prefix, [&](const fs::path& folder) {
               std::error_code missing;
               return fs::exists(folder / header, missing);
           });
}

/// An API counts as present if its first header is. Any other that is missing is then an error.
std::string includes_for(const Apis& apis, const Folders& prefix) {
    std::string text;
    for (const Rules* api : apis) {
        if (!is_in_prefix(api->headers[0], prefix)) {
            continue;
        }
        text += fmt::format("#if __has_include(<{}>)\n", api->headers[0]);
        for (const std::string& header : api->headers) {
            if (!is_in_prefix(header, prefix)) {
                fail("{} not found", (prefix.back() / header).string());
            }
            text += fmt::format("#include <{}>\n", header);
        }
        if (const std::string& header = api->release.header;
            !header.empty() && !contains(api->headers, header) && is_in_prefix(header, prefix)) {
            text += fmt::format("#if __has_include(<{0}>)\n#include <{0}>\n#endif\n", header);
        }
        for (const auto& [header, since] : api->later_headers) {
            text += fmt::format("#if {}\n#include <{}>\n#endif\n",
                                condition_for({header, since}, api->release.numbers), header);
        }
        text += "#endif\n";
    }
    return text;
}

Strings arguments_for(const HeaderSource& source, const Folders& prefix) {
    // Spell checking would give a broken macro the value of another, and an error limit would stop
    // at the macros that are no constants.
    Strings arguments = {"-w", "-fno-spell-checking", "-ferror-limit=0"};
    for (const fs::path& folder : prefix) {
        arguments.push_back("-I" + folder.string());
    }
    arguments.insert(arguments.end(), source.clang_arguments.begin(), source.clang_arguments.end());
    add_missing(arguments, conda_arguments(arguments));
    // Last, so that it holds: as C++, the declarations would hide inside extern "C".
    arguments.emplace_back("-xc");
    return arguments;
}

/// libclang may be installed without its stddef.h. The C compiler's will do, unless the user has
/// said where to look.
bool borrow_builtin_headers(const std::vector<Diagnostic>& errors, Strings& arguments) {
    const bool lacks_builtin = any_of(errors, [](const Diagnostic& error) {
        return ends_with(error.text, "'stddef.h' file not found") ||
               ends_with(error.text, "'stdarg.h' file not found") ||
               ends_with(error.text, "'stdbool.h' file not found");
    });
    const bool user_chose = any_of(arguments, [](const std::string& argument) {
        return is_any_of(argument, {"-nostdinc", "-nobuiltininc"}) ||
               starts_with(argument, "-resource-dir");
    });
    if (!lacks_builtin || user_chose) {
        return false;
    }
    const auto folder = Process({"cc", "-print-file-name=include"}).finish();
    if (folder) {
        arguments.push_back("-idirafter" + std::string(trim(*folder)));
    }
    return folder.has_value();
}

TranslationUnit parse(const std::string& includes, Strings& arguments) {
    TranslationUnit unit(includes, arguments, TranslationUnit::Macros::Record);
    if (borrow_builtin_headers(unit.errors(), arguments)) {
        unit = TranslationUnit(includes, arguments, TranslationUnit::Macros::Record);
    }
    const std::vector<Diagnostic> errors = unit.errors();
    if (errors.empty()) {
        return unit;
    }
    constexpr std::size_t shown = 5;
    Strings lines;
    for (std::size_t i = 0; i < std::min(errors.size(), shown); ++i) {
        lines.push_back(errors[i].text);
    }
    if (errors[0].source_line != 0) {
        // Only the headers' names are in our source, so an earlier header left something open.
        for (const std::string& line : split(includes, '\n')) {
            if (starts_with(line, "#include")) {
                lines.push_back("while reading " + line.substr(line.find('<')));
            }
        }
    }
    fail("{}", join(lines, "\n  "));
}

/// The compiler takes a header that the prefix lacks from the system, which would mix two releases.
void check_no_fallback(const Rules& api, const Declarations& declarations, const Folders& prefix) {
    const std::string inside = prefix.back().string() + '/';
    // If that is a link to a system folder, clang uses the system's name for it.
    const std::string real = fs::canonical(inside).string() + '/';
    const auto check = [&](const Constant& constant) {
        const std::string& path = declarations.files[constant.file];
        if (!starts_with(path, inside) && !starts_with(path, real) &&
            is_among_headers_of(api, path) && !prefix_of(constant.name, api).empty()) {
            fail("{} lacks a header of {}, and {} can't stand in for it", inside, api.api, path);
        }
    };
    std::for_each(declarations.macros.begin(), declarations.macros.end(), check);
    for (const Enumeration& decl : declarations.enumerations) {
        std::for_each(decl.members.begin(), decl.members.end(), check);
    }
}

Declarations read_declarations(const Apis& apis, const std::string& includes, Strings arguments) {
    const Interest interest{
        [&](std::string_view name) {
            return any_of(apis, [&](const Rules* api) {
                return !prefix_of(name, *api).empty() || contains(api->release.macros, name) ||
                       api->structs.count(std::string(name)) != 0;
            });
        },
        [&](const std::string& path) {
            return !has_system_name(path) ||
                   any_of(apis, [&](const Rules* api) { return is_among_headers_of(*api, path); });
        }};
    return collect(parse(includes, arguments), interest, [&](auto& macros, const auto& chosen) {
        evaluate_macros(macros, chosen, includes, arguments);
    });
}

}  // namespace

Scan scan(const RuleBook& book, const Strings& names, const HeaderSource& source) {
    Apis apis;
    Strings to_read = names;
    for (const std::string& name : names) {
        apis.push_back(&book.at(name));
        add_missing(to_read, apis.back()->also_through);
    }
    Apis read;
    for (const std::string& name : to_read) {
        read.push_back(&book.at(name));
    }
    const Folders prefix =
        source.prefix ? include_folders(*source.prefix, source.clang_arguments) : Folders();
    const std::string includes = includes_for(read, prefix);
    if (includes.empty()) {
        return {};
    }

    Scan result{read_declarations(apis, includes, arguments_for(source, prefix)), {}, {}};
    const Strings& files = result.declarations.files;
    result.dependencies = files;
    for (const Rules* api : apis) {
        const std::string ending = '/' + api->headers[0];
        const auto header = std::find_if(files.begin(), files.end(), [&](const std::string& path) {
            return ends_with(path, ending);
        });
        if (header == files.end() || !is_in_prefix(api->headers[0], prefix)) {
            continue;
        }
        if (source.prefix) {
            check_no_fallback(*api, result.declarations, prefix);
        }
        const std::string folder = header->substr(0, header->size() - ending.size());
        FoundApi found = part_of(result.declarations, *api, folder, book);
        found.release =
            find_release(api->release, fs::absolute(folder), source.clang_arguments, result);
        result.apis.push_back(std::move(found));
    }
    return result;
}

std::string why_not_found(const Rules& api, const HeaderSource& source) {
    if (source.prefix) {
        return (*source.prefix / "include" / api.headers[0]).string() +
               " not found; --prefix takes the folder that holds include/";
    }
    return api.headers[0] + " not found; install its development package, or give --prefix";
}

}  // namespace rdmaflags::tool
