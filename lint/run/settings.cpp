#include "run/settings.hpp"

#include "rules/toml_reader.hpp"
#include "support/failure.hpp"
#include "support/nesting.hpp"

namespace rdmaflags::tool::lint {
namespace {

constexpr std::uint64_t settings_format = 1;

toml::table parse_settings(const std::string& file) {
    const std::string text = read_file(file, mebibyte);
    check_nesting(text, file);
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        fail("{}:{}: not valid TOML: {}", file, error.source().begin.line, error.description());
    }
}

void read_lint_table(const TomlReader& reader, const toml::table& lint, const fs::path& folder,
                     Settings& settings) {
    reader.check_keys(lint,
                      {"checks", "exclude", "baseline", "extra_args", "remove_args", "wrappers"});
    const auto texts = [&](std::string_view key) {
        return reader.texts(lint.get(key), forms::any_text);
    };
    settings.checks = split(join(texts("checks"), ","), ',');
    for (const std::string& pattern : texts("exclude")) {
        settings.excluded.add(pattern, folder);
    }
    if (const toml::node* baseline = lint.get("baseline")) {
        settings.baseline = folder / reader.text(*baseline, forms::any_text);
    }
    settings.adjustments = {texts("remove_args"), options_of_user(texts("extra_args"), folder)};
    for (Option& option : settings.adjustments.added) {
        // A header that is not there is looked for as #include does.
        if (std::error_code missing; names_folder(option) || option.name == "--sysroot" ||
                                     (is_any_of(option.name, {"-include", "-imacros"}) &&
                                      fs::exists(folder / option.value, missing))) {
            option.value = folder / option.value;
        }
    }
    if (const toml::node* wrappers = lint.get("wrappers")) {
        for (const auto& [name, call] : reader.table(*wrappers)) {
            reader.require(name.str(), forms::c_name, name.source());
            settings.wrappers[std::string(name.str())] = reader.text(call, forms::c_name);
        }
    }
}

Settings read_settings(const fs::path& path) {
    Settings settings;
    settings.file = shown_path(path);
    const toml::table root = parse_settings(settings.file);
    const TomlReader reader(settings.file);
    const toml::node* format = root.get("format");
    if (format != nullptr && reader.number(*format) != settings_format) {
        fail("{}: its format is {}, and this rdmaflags reads format {}",
             reader.where(format->source()), reader.number(*format), settings_format);
    }
    reader.check_keys(root, {"format", "lint"});
    if (const toml::node* lint = root.get("lint")) {
        read_lint_table(reader, reader.table(*lint), path.parent_path(), settings);
    }
    if (format == nullptr) {
        fail("{}: it must start with format = {}", settings.file, settings_format);
    }
    return settings;
}

}  // namespace

Settings find_settings() {
    for (fs::path folder = fs::current_path();; folder = folder.parent_path()) {
        if (std::error_code missing; fs::exists(folder / ".rdmaflags.toml", missing)) {
            return read_settings(folder / ".rdmaflags.toml");
        }
        if (!folder.has_relative_path()) {
            return {};
        }
    }
}

}  // namespace rdmaflags::tool::lint
