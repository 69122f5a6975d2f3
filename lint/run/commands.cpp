#include "run/commands.hpp"

#include <nlohmann/json.hpp>
#include <set>

#include "parse/parse.hpp"
#include "support/failure.hpp"

namespace rdmaflags::tool::lint {
namespace {

constexpr std::size_t database_size_limit = 1024 * mebibyte;

bool is_source(const fs::path& file) {
    return is_any_of(lower_case(file.extension().string()),
                     {".c", ".cc", ".cp", ".cpp", ".cxx", ".c++", ".cu"});
}

fs::path existing(const std::string& path) {
    std::error_code error;
    fs::path found = fs::canonical(path, error);
    if (error) {
        fail("{}: {}", path, error.message());
    }
    return found;
}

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

bool is_within(const fs::path& file, const fs::path& folder) {
    return std::mismatch(folder.begin(), folder.end(), file.begin(), file.end()).first ==
           folder.end();
}

}  // namespace

std::vector<Command> commands_of_build(const fs::path& build, const Strings& paths) {
    const fs::path database = fs::is_regular_file(build) ? build : build / "compile_commands.json";
    if (!fs::exists(database)) {
        fail(
            "{}: there is no such file. CMake writes it with -DCMAKE_EXPORT_COMPILE_COMMANDS=ON, "
            "Meson always does, and `bear -- make` does for any other build",
            database.string());
    }
    std::vector<Command> commands = read_database(database);
    std::map<std::string, fs::path> wanted;
    for (const std::string& path : paths) {
        wanted[path] = existing(path);
    }
    std::set<std::string> unmatched(paths.begin(), paths.end());
    keep_if(commands, [&](const Command& command) {
        std::error_code ignored;
        const fs::path file = fs::weakly_canonical(command.file, ignored);
        bool is_wanted = paths.empty();
        for (const auto& [path, real] : wanted) {
            if (is_source(command.file) && is_within(file, real)) {
                is_wanted = true;
                unmatched.erase(path);
            }
        }
        return is_wanted && is_source(command.file);
    });
    if (!unmatched.empty()) {
        fail("{}: {} compiles no C or C++ there", *unmatched.begin(), database.string());
    }
    if (commands.empty()) {
        fail("{}: it compiles no C or C++", database.string());
    }
    return commands;
}

std::vector<Command> commands_of_paths(const Strings& paths) {
    std::set<fs::path> files;
    for (const std::string& path : paths) {
        if (!fs::is_directory(path)) {
            files.insert(fs::absolute(path).lexically_normal());
            continue;
        }
        bool has_source = false;
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(existing(path))) {
            if (entry.is_regular_file() && is_source(entry.path())) {
                files.insert(entry.path());
                has_source = true;
            }
        }
        if (!has_source) {
            fail("{}: there is no C or C++ in it", path);
        }
    }
    std::vector<Command> commands;
    commands.reserve(files.size());
    for (const fs::path& file : files) {
        commands.push_back({fs::current_path(), file, {"cc"}});
    }
    return commands;
}

}  // namespace rdmaflags::tool::lint
