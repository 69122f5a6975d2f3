// The command line of rdmaflags-lint, which `rdmaflags lint` hands its arguments to.
#include <sched.h>

#include <CLI/CLI.hpp>
#include <csignal>

#include "parse/parse.hpp"
#include "run/lint.hpp"
#include "support/failure.hpp"

namespace rdmaflags::tool::lint {
namespace {

/// On a cluster's login node, a job may have only a few of the machine's processors.
unsigned processors() {
    cpu_set_t allowed;
    return ::sched_getaffinity(0, sizeof allowed, &allowed) == 0
               ? static_cast<unsigned>(CPU_COUNT(&allowed))
               : 1;
}

void describe(CLI::App& app, LintOptions& options) {
    app.add_option("PATH", options.paths, "Files or folders. With -p, the default is all");
    app.add_option("-p", options.build, "Read BUILD_DIR/compile_commands.json")
        ->type_name("BUILD_DIR");
    app.add_option("--checks", options.checks, "Names, all or default. -NAME leaves one out")
        ->type_name("LIST")
        ->allow_extra_args(false)
        ->delimiter(',');
    app.add_option("--exclude", options.excluded, "Neither report nor fix anything in these files")
        ->type_name("GLOB")
        ->allow_extra_args(false);
    app.add_option("--baseline", options.baseline, "Report only the findings that are not in it")
        ->type_name("FILE");
    app.add_flag("--allow-unjudged", options.allows_unjudged,
                 "Files that are not judged don't decide the exit status");
    app.add_option("--format", options.format, "The default is text")
        ->transform(CLI::IsMember(Strings{"text", "json", "sarif"}, CLI::ignore_case));
    app.add_flag("--fix", options.fix, "Change the files, where that is shown to do no harm");
    app.add_flag("--diff", options.diff, "Print what --fix would do as a patch, and change nothing")
        ->excludes("--format");
    app.add_option("--write-baseline", options.new_baseline, "Save the findings as a baseline")
        ->type_name("FILE")
        ->excludes("--fix");
    app.add_option("--model", options.model, "Use this, and not the built-in model")
        ->type_name("FILE");
    app.add_option("--rules", options.rules, "Rules for another API, or more for a built-in one")
        ->type_name("FILE")
        ->allow_extra_args(false);
    app.add_option("-j,--jobs", options.limits.jobs,
                   "Files at once. The default is one for each processor")
        ->type_name("N")
        ->check(CLI::Range(1, 4096).description(""));
    app.add_option("--timeout", options.limits.seconds,
                   "For one file. The default is 120, and 0 is none")
        ->type_name("SECONDS");
    app.set_version_flag("--version",
                         "rdmaflags lint " RDMAFLAGS_VERSION ", with clang " + clang_release());
    std::string footer =
        "Arguments after -- go to clang. Settings are read from the nearest "
        ".rdmaflags.toml.\n\nChecks:\n";
    for (const Check& check : all_checks) {
        footer += fmt::format("  {:21}{}{}\n", check.name, check.finds,
                              check.is_default ? "" : " (off by default)");
    }
    app.footer(footer + R"(
Examples:
  rdmaflags lint -p build
  rdmaflags lint -p build src/transport --diff
  rdmaflags lint -p build --write-baseline rdmaflags-baseline.json
  rdmaflags lint client.c -- -I/opt/ucx/include

Exit status: 0 for no finding, 1 for findings, 2 if a file could not be judged.)");
}

Status run(Strings arguments) {
    LintOptions options;
    options.limits.jobs = processors();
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
    options.fix &= !options.diff;
    return run_lint(options);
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
