#include "run/commands.hpp"

#include <nlohmann/json.hpp>

#include "parse/parse.hpp"
#include "support/failure.hpp"

namespace rdmaflags::tool::lint {
namespace {

constexpr std::size_t database_size_limit = 1024 * mebibyte;

Command command_of(const nlohmann::json& entry, const fs::path& database) {
    Command command;
    command.directory = database.parent_path() / entry.at("directory").get<std::string>();
    command.file = command.directory / entry.at("file").get<std::string>();
    command.words = entry.contains("arguments")
                        ? entry.at("arguments").get<Strings>()
                        : split_command(entry.at("command").get<std::string>());
    return command;
}

std::vector<Command> read_database(const fs::path& database) {
    const std::string text = read_file(database, database_size_limit);
    std::vector<Command> commands;
    std::string place = database.string();
    try {
        const nlohmann::json entries = nlohmann::json::parse(text);
        if (!entries.is_array()) {
            fail("{}: it is not a list of commands", place);
        }
        for (const nlohmann::json& entry : entries) {
            place = fmt::format("{}: command {}", database.string(), commands.size() + 1);
            commands.push_back(command_of(entry, fs::absolute(database)));
        }
    } catch (const nlohmann::json::exception& error) {
        const std::string_view what = error.what();
        fail("{}: {}", place, what.substr(what.find(']') + 2));
    }
    return commands;
}

/// Meson names a precompiled header by its output alone, and has another entry that makes it.
void note_precompiled_headers(std::vector<Command>& commands) {
    std::map<std::string, std::string> sources;
    for (const Command& command : commands) {
        const auto option = std::find(command.words.begin(), command.words.end(), "-o");
        if (command.words.end() - option > 1 &&
            (ends_with(option[1], ".gch") || ends_with(option[1], ".pch"))) {
            sources[(command.directory / option[1]).lexically_normal()] = command.file;
        }
    }
    for (Command& command : commands) {
        Strings& words = command.words;
        for (std::size_t i = 1; i < words.size() && !sources.empty(); ++i) {
            Strings outputs;
            if (words[i - 1] == "-include-pch" && !starts_with(words[i], "-")) {
                outputs.push_back(words[i]);
            }
            for (std::size_t j = 0; j < words.size() && words[i - 1] == "-include"; ++j) {
                if (starts_with(words[j], "-I")) {
                    outputs.push_back(fs::path(words[j].substr(2)) / (words[i] + ".gch"));
                }
            }
            for (const std::string& output : outputs) {
                const auto source = sources.find((command.directory / output).lexically_normal());
                if (source != sources.end() && is_header(source->second)) {
                    words[i - 1] = "-include";
                    words[i] = source->second;
                    break;
                }
            }
        }
    }
}

}  // namespace

fs::path database_of(const fs::path& build) {
    std::error_code missing;
    return fs::is_regular_file(build, missing) ? build : build / "compile_commands.json";
}

std::vector<Command> commands_of_build(const fs::path& build) {
    const fs::path database = database_of(build);
    if (!fs::exists(database)) {
        fail(
            "{}: there is no such file. CMake writes it with -DCMAKE_EXPORT_COMPILE_COMMANDS=ON, "
            "Meson always does, and `bear -- make` does for any other build",
            database.string());
    }
    std::vector<Command> commands = read_database(database);
    if (commands.empty()) {
        fail("{}: it compiles no C or C++", database.string());
    }
    note_precompiled_headers(commands);
    return commands;
}

void add_sources_below(const fs::path& folder, const Globs& excluded, std::set<fs::path>& sources,
                       std::vector<Unjudged>& unjudged) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        std::error_code unknown;
        if (!entry->is_directory(unknown)) {
            if (is_source(entry->path())) {
                sources.insert(entry->path());
            }
        } else if (!entry->is_symlink(unknown)) {
            add_sources_below(entry->path(), excluded, sources, unjudged);
        }
    }
    if (error && !excluded.match(folder)) {
        unjudged.push_back({folder, error.message() + "; make the folder readable, or exclude it"});
    }
}

std::vector<Command> commands_of_paths(const Strings& paths, const Globs& excluded,
                                       std::vector<Unjudged>& unjudged) {
    std::set<fs::path> files;
    for (const std::string& path : paths) {
        if (std::error_code unknown; !fs::is_directory(path, unknown)) {
            files.insert(fs::absolute(path));
            continue;
        }
        std::set<fs::path> below;
        const std::size_t problems = unjudged.size();
        add_sources_below(real_path(path), excluded, below, unjudged);
        if (below.empty() && unjudged.size() == problems && !excluded.match(real_path(path))) {
            unjudged.push_back({real_path(path), "there is no C or C++ in it; name its files"});
        }
        files.merge(below);
    }
    std::vector<Command> commands;
    commands.reserve(files.size());
    for (const fs::path& file : files) {
        commands.push_back({fs::current_path(), file, {"cc"}});
    }
    return commands;
}

}  // namespace rdmaflags::tool::lint
