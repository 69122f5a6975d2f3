#include "run/lint.hpp"

#include <unistd.h>

#include <cstdlib>

#include "report/baseline.hpp"
#include "report/formats.hpp"
#include "report/nolint.hpp"
#include "run/judge.hpp"
#include "run/models.hpp"
#include "run/settings.hpp"
#include "run/trial.hpp"
#include "support/failure.hpp"
#include "support/quoting.hpp"

namespace rdmaflags::tool::lint {
namespace {

Settings settings_for(const LintOptions& options) {
    Settings settings = find_settings();
    for (const std::string& pattern : options.excluded) {
        if (pattern.empty()) {
            fail("--exclude: the pattern is empty");
        }
        settings.excluded.add(pattern, fs::current_path());
    }
    if (!options.baseline.empty()) {
        settings.baseline = options.baseline;
    }
    // Of folders the first wins, and of all else the last.
    Options& added = settings.adjustments.added;
    std::ptrdiff_t folders = 0;
    for (const Option& option : options_of_user(options.compiler_arguments, fs::current_path())) {
        added.insert(names_folder(option) ? added.begin() + folders++ : added.end(), option);
    }
    return settings;
}

/// An error in what the settings gave names their file.
template <class Make>
auto from_settings(const Settings& settings, Make make) {
    try {
        return make();
    } catch (const Failure& error) {
        const std::string_view text = error.what();
        fail("{}: {}", settings.file, text.substr(starts_with(text, "--") ? 2 : 0));
    }
}

Checks checks_named(Strings names) {
    for (std::string& name : names) {
        if (const std::size_t at = lower_case(name).find(check_prefix); at != std::string::npos) {
            name.erase(at, check_prefix.size());
        }
    }
    return choose_checks(names);
}

std::string findings_for(int stream, const Results& results, Texts& texts) {
    const auto variable = [](const char* name) {
        const char* const value = std::getenv(name);
        return std::string_view(value != nullptr ? value : "");
    };
    return ::isatty(stream) == 0
               ? as_text(results)
               : as_display(results, texts,
                            variable("NO_COLOR").empty() && variable("TERM") != "dumb");
}

void print_findings(const LintOptions& options, Results& results, Texts& texts) {
    note_fixes(results);
    if (options.diff) {
        print_result(as_patch(results, texts));
        fmt::print(stderr, "{}", findings_for(STDERR_FILENO, results, texts));
    } else {
        print_result(options.format == "json"    ? as_json(results)
                     : options.format == "sarif" ? as_sarif(results, texts)
                                                 : findings_for(STDOUT_FILENO, results, texts));
    }
}

/// From the findings of the build to the exit status.
Status report(const LintOptions& options, const std::optional<Baseline>& baseline, Build& build,
              Results& results) {
    Texts texts;
    drop_silenced(results, texts);
    if (baseline) {
        baseline->drop_known(results, texts);
    }
    if (options.fix || options.diff || options.format == "sarif") {
        try_fixes(build, results, texts);
    } else {
        withdraw_disputed(build, results);
    }
    const Strings failures = options.fix ? write_fixes(results, texts) : Strings{};
    if (!options.new_baseline.empty()) {
        write_baseline(options.new_baseline, results, texts);
        results.messages.push_back(fmt::format("{}: saved {}", options.new_baseline,
                                               counted(results.findings.size(), "finding")));
    }

    print_findings(options, results, texts);
    Strings& messages = results.messages;
    for (const auto& [file, cause] : results.unjudged) {
        messages.push_back(fmt::format("{}: not judged: {}", shown_path(file), cause));
    }
    messages.insert(messages.end(), failures.begin(), failures.end());
    messages.push_back(as_summary(results, options.fix));
    for (const std::string& message : messages) {
        print_message(one_line(message));
    }
    if (!failures.empty() || (!results.unjudged.empty() && !options.allows_unjudged)) {
        return BadInput;
    }
    return results.findings.empty() || !options.new_baseline.empty() ? Success : Status::Finding;
}

}  // namespace

Status run_lint(const LintOptions& options) {
    if (options.build.empty() && options.paths.empty()) {
        fail("name a build folder with -p, or some files; see rdmaflags lint --help");
    }
    const Settings settings = settings_for(options);
    const Checks checks =
        options.checks.empty()
            ? from_settings(settings, [&] { return checks_named(settings.checks); })
            : checks_named(options.checks);
    std::optional<Baseline> baseline;
    if (!settings.baseline.empty() && options.new_baseline.empty()) {
        baseline.emplace(settings.baseline);
    }

    Request request{{}, settings.excluded, database_of(options.build), {}};
    std::vector<Command> commands;
    if (options.build.empty()) {
        commands = commands_of_paths(options.paths, settings.excluded, request.unjudged);
    } else {
        commands = commands_of_build(options.build);
        request.paths = options.paths;
    }
    Translator translator(settings.adjustments);
    if (const std::string complaint = complaint_about(words_of(settings.adjustments.added));
        !complaint.empty()) {
        print_message(one_line("clang leaves out an " + complaint));
    }

    const Model model =
        load_model(options.model, options.rules,
                   options.rules.empty() ? Strings{} : translator.scan_arguments(commands));
    const Catalog catalog =
        from_settings(settings, [&] { return Catalog(model, settings.wrappers); });
    const Criteria criteria{model, catalog, checks};
    Build build(std::move(commands), translator, criteria, options.limits);
    Results results = judge(build, request);
    return report(options, baseline, build, results);
}

}  // namespace rdmaflags::tool::lint
