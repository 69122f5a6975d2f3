// The command line of rdmaflags-lint, which `rdmaflags lint` hands its arguments to.
#include <sched.h>

#include <CLI/CLI.hpp>
#include <csignal>

#include "cli/commands.hpp"
#include "report/fixes.hpp"
#include "report/formats.hpp"
#include "run/models.hpp"
#include "run/options.hpp"
#include "run/workers.hpp"
#include "support/failure.hpp"
#include "support/quoting.hpp"

namespace rdmaflags::tool::lint {
namespace {

/// On a cluster's login node, a job may have only a few of the machine's processors.
unsigned processors() {
    cpu_set_t allowed;
    return ::sched_getaffinity(0, sizeof allowed, &allowed) == 0
               ? static_cast<unsigned>(CPU_COUNT(&allowed))
               : 1;
}

struct LintOptions {
    std::string build;
    Strings paths;
    Strings checks;
    bool fix = false;
    std::string format = "text";
    std::string model;
    Strings rules;
    unsigned jobs = processors();
    unsigned timeout = 120;
    Strings compiler_arguments;
};

void describe(CLI::App& app, LintOptions& options) {
    app.add_option("PATH", options.paths, "Files or folders. With -p, the default is all");
    app.add_option("-p", options.build, "Read BUILD_DIR/compile_commands.json")
        ->type_name("BUILD_DIR");
    app.add_option("--checks", options.checks, "Names, all or default. -NAME leaves one out")
        ->type_name("LIST")
        ->allow_extra_args(false)
        ->delimiter(',');
    app.add_flag("--fix", options.fix, "Change the files, where the fix is certain");
    app.add_option("--format", options.format, "The default is text")
        ->transform(CLI::IsMember(Strings{"text", "json", "sarif"}, CLI::ignore_case));
    app.add_option("--model", options.model, "Use this, and not the built-in model")
        ->type_name("FILE");
    app.add_option("--rules", options.rules, "Rules for another API, or more for a built-in one")
        ->type_name("FILE")
        ->allow_extra_args(false);
    app.add_option("-j,--jobs", options.jobs,
                   "Files at once. The default is one for each processor")
        ->type_name("N")
        ->check(CLI::Range(1, 4096).description(""));
    app.add_option("--timeout", options.timeout, "For one file. The default is 120, and 0 is none")
        ->type_name("SECONDS");
    std::string footer = "Arguments after -- go to clang.\n\nChecks:\n";
    for (const Check& check : all_checks) {
        footer += fmt::format("  {:21}{}{}\n", check.name, check.finds,
                              check.is_default ? "" : " (off by default)");
    }
    app.footer(footer + R"(
Examples:
  rdmaflags lint -p build
  rdmaflags lint -p build src/transport --fix
  rdmaflags lint client.c -- -I/opt/ucx/include

Exit status: 0 for no finding, 1 for findings, 2 if a file could not be judged.)");
}

std::vector<Command> commands_for(LintOptions& options) {
    if (!options.build.empty()) {
        return commands_of_build(options.build, options.paths);
    }
    if (options.paths.empty()) {
        fail("name a build folder with -p, or some files; see rdmaflags lint --help");
    }
    // These may be gcc's too, so they are read as a build's are.
    std::vector<Command> commands = commands_of_paths(options.paths);
    for (Command& command : commands) {
        command.words.emplace_back("-c");
        command.words.insert(command.words.end(), options.compiler_arguments.begin(),
                             options.compiler_arguments.end());
    }
    options.compiler_arguments.clear();
    return commands;
}

Status run_lint(LintOptions options) {
    const Checks checks = choose_checks(options.checks);
    const std::vector<Command> commands = commands_for(options);
    const Model model = load_model(
        options.model, options.rules,
        options.rules.empty() ? Strings{} : scan_arguments(commands, options.compiler_arguments));
    const Catalog catalog(model);
    const Results results = judge_all(
        commands, {catalog, checks, options.compiler_arguments, options.jobs, options.timeout});

    print_result(options.format == "text"   ? as_text(results)
                 : options.format == "json" ? as_json(results)
                                            : as_sarif(results));
    for (const auto& [file, cause] : results.unjudged) {
        print_message(one_line(fmt::format("{}: not judged: {}", shown_path(file), cause)));
    }
    const Fixed fixed = options.fix ? apply_fixes(results.findings) : Fixed{};
    for (const std::string& failure : fixed.failures) {
        print_message(one_line(failure));
    }
    print_message(
        fmt::format("{} in {}{}{}", counted(results.findings.size(), "finding"),
                    counted(results.files - results.unjudged.size(), "file"),
                    options.fix ? fmt::format(", {} fixed", fixed.findings) : "",
                    results.unjudged.empty()
                        ? ""
                        : "; " + counted(results.unjudged.size(), "file") + " not judged"));
    if (!results.unjudged.empty() || !fixed.failures.empty()) {
        return BadInput;
    }
    return results.findings.empty() ? Success : Status::Finding;
}

Status run(Strings arguments) {
    LintOptions options;
    const auto dashes = std::find(arguments.begin(), arguments.end(), "--");
    options.compiler_arguments.assign(dashes == arguments.end() ? dashes : dashes + 1,
                                      arguments.end());
    arguments.erase(dashes, arguments.end());

    CLI::App app("Find flag and mask bugs in C and C++.", "rdmaflags lint");
    describe(app, options);
    try {
        app.parse(Strings(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::Success& request) {
        app.exit(request);
        return Success;
    } catch (const CLI::ParseError& error) {
        fail("{}; see rdmaflags lint --help", error.what());
    }
    return run_lint(std::move(options));
}

}  // namespace
}  // namespace rdmaflags::tool::lint

int main(int argc, char** argv) {
    using namespace rdmaflags::tool;
    // A write to a closed pipe, or past the limit on a file's size, then fails as any other does.
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    try {
        return lint::run(Strings(argv + 1, argv + argc));
    } catch (const std::exception& error) {
        print_message(error.what());
    }
    return BadInput;
}
