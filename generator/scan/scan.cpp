#include "scan/scan.hpp"

#include "scan/collector.hpp"
#include "scan/macro_values.hpp"
#include "scan/release.hpp"
#include "support/failure.hpp"
#include "support/process.hpp"

namespace rdmaflags::tool {
namespace {

using Apis = std::vector<const Rules*>;

fs::path include_folder(const fs::path& prefix) {
    return fs::absolute(prefix / "include").lexically_normal();
}

bool is_in_prefix(const std::string& header, const HeaderSource& source) {
    std::error_code missing;
    return !source.prefix || fs::exists(include_folder(*source.prefix) / header, missing);
}

/// An API counts as present if its first header is. Any other that is missing is then an error.
std::string includes_for(const Apis& apis, const HeaderSource& source) {
    std::string text;
    for (const Rules* api : apis) {
        if (!is_in_prefix(api->headers[0], source)) {
            continue;
        }
        text += fmt::format("#if __has_include(<{}>)\n", api->headers[0]);
        for (const std::string& header : api->headers) {
            if (!is_in_prefix(header, source)) {
                fail("{} not found", (include_folder(*source.prefix) / header).string());
            }
            text += fmt::format("#include <{}>\n", header);
        }
        if (const std::string& header = api->release.header;
            !header.empty() && !contains(api->headers, header) && is_in_prefix(header, source)) {
            text += fmt::format("#if __has_include(<{0}>)\n#include <{0}>\n#endif\n", header);
        }
        text += "#endif\n";
    }
    return text;
}

Strings arguments_for(const HeaderSource& source) {
    // Spell checking would give a broken macro the value of another, and an error limit would stop
    // at the macros that are no constants.
    Strings arguments = {"-w", "-fno-spell-checking", "-ferror-limit=0"};
    if (source.prefix) {
        arguments.push_back("-I" + include_folder(*source.prefix).string());
    }
    arguments.insert(arguments.end(), source.clang_arguments.begin(), source.clang_arguments.end());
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

/// Whether the file is a listed header, or is below the folder that one starts with.
bool is_file_of(const Rules& api, const std::string& path) {
    return any_of(api.headers, [&](const std::string& header) {
        const std::size_t slash = header.find('/');
        return slash == std::string::npos
                   ? ends_with(path, '/' + header)
                   : path.find('/' + header.substr(0, slash + 1)) != std::string::npos;
    });
}

/// The same, once it is known where the API's headers are. A prefix such as /opt/ucp/ then can't
/// make every file look like UCP's.
std::vector<bool> files_of(const Rules& api, const Strings& paths, const std::string& folder) {
    std::vector<bool> owned;
    for (const std::string& path : paths) {
        owned.push_back(starts_with(path, folder) && is_file_of(api, path.substr(folder.size())));
    }
    return owned;
}

std::vector<bool> files_reached_by(const Rules& api, const Declarations& declarations) {
    std::vector<std::size_t> pending;
    for (std::size_t file = 0; file < declarations.files.size(); ++file) {
        if (any_of(api.headers, [&](const std::string& header) {
                return ends_with(declarations.files[file], '/' + header);
            })) {
            pending.push_back(file);
        }
    }
    std::vector<bool> reached(declarations.files.size());
    while (!pending.empty()) {
        const std::size_t file = pending.back();
        pending.pop_back();
        if (!reached[file]) {
            reached[file] = true;
            const std::vector<std::size_t>& included = declarations.includes[file];
            pending.insert(pending.end(), included.begin(), included.end());
        }
    }
    return reached;
}

/// The compiler takes a header that the prefix lacks from the system, which would mix two releases.
void check_no_fallback(const Rules& api, const Declarations& declarations, const fs::path& prefix) {
    const std::string inside = include_folder(prefix).string() + '/';
    // If that is a link to a system folder, clang uses the system's name for it.
    const std::string real = fs::canonical(inside).string() + '/';
    const auto check = [&](const Constant& constant) {
        const std::string& path = declarations.files[constant.file];
        if (!starts_with(path, inside) && !starts_with(path, real) && is_file_of(api, path) &&
            !prefix_of(constant.name, api).empty()) {
            fail("{} lacks a header of {}, and {} can't stand in for it", inside, api.api, path);
        }
    };
    std::for_each(declarations.macros.begin(), declarations.macros.end(), check);
    for (const Enumeration& decl : declarations.enumerations) {
        std::for_each(decl.members.begin(), decl.members.end(), check);
    }
}

}  // namespace

Scan scan(const Apis& apis, const HeaderSource& source) {
    const std::string includes = includes_for(apis, source);
    if (includes.empty()) {
        return {};
    }
    Strings arguments = arguments_for(source);
    const Interest interest{
        [&](std::string_view name) {
            return any_of(apis, [&](const Rules* api) {
                return !prefix_of(name, *api).empty() || contains(api->release.macros, name);
            });
        },
        [&](const std::string& path) {
            return any_of(apis, [&](const Rules* api) { return is_file_of(*api, path); });
        }};
    Collected collected = collect(parse(includes, arguments), interest);
    evaluate_macros(collected.declarations.macros, collected.evaluable_macros, includes, arguments);

    Scan result{std::move(collected.declarations), {}, {}};
    const Strings& files = result.declarations.files;
    result.dependencies = files;
    for (const Rules* api : apis) {
        const std::string ending = '/' + api->headers[0];
        const auto header = std::find_if(files.begin(), files.end(), [&](const std::string& path) {
            return ends_with(path, ending);
        });
        if (header == files.end() || !is_in_prefix(api->headers[0], source)) {
            continue;
        }
        if (source.prefix) {
            check_no_fallback(*api, result.declarations, *source.prefix);
        }
        const std::string folder = header->substr(0, header->size() - ending.size());
        result.apis.push_back({api->api, find_release(api->release, fs::absolute(folder), result),
                               files_of(*api, files, folder),
                               files_reached_by(*api, result.declarations)});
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
