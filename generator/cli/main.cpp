// The command line.
#include <CLI/CLI.hpp>
#include <csignal>
#include <functional>

#include "cli/commands.hpp"
#include "cli/lint.hpp"
#include "support/built_in_apis.hpp"
#include "support/failure.hpp"

namespace rdmaflags::tool {
namespace {

using Action = std::function<Status()>;

/// Each use of the option takes one value, so that it never swallows a positional argument.
CLI::Option* add_repeated(CLI::App& command, const std::string& name, Strings& values,
                          const std::string& type, const std::string& help) {
    return command.add_option(name, values, help)->type_name(type)->allow_extra_args(false);
}

void add_scan_options(CLI::App& command, InputOptions& options) {
    add_repeated(
        command, "--api", options.apis, "NAMES",
        "The default is ucp,uct,ibv, if found. Also built in: " + join(apis_on_request(), ","))
        ->delimiter(',');
    add_repeated(command, "--rules", options.rules, "FILE",
                 "Rules for another API, or more rules for a built-in one");
}

void add_input_options(CLI::App& command, InputOptions& options) {
    add_scan_options(command, options);
    add_repeated(command, "--prefix", options.prefixes, "DIR",
                 "Read DIR/include, and not the system's headers. Several are merged");
    add_repeated(command, "--model", options.models, "FILE",
                 "Read a model that scan wrote. Several are merged");
    command.add_flag("--no-docs", options.no_docs, "Leave out the C headers' comments");
}

/// Gives the command, which sets `action` if it is the one on the command line.
template <class Options>
CLI::App& add_command(CLI::App& app, const std::string& name, const std::string& purpose,
                      const Options& options, Status (*run)(const Options&), Action& action) {
    return *app.add_subcommand(name, purpose)->callback([&options, run, &action] {
        action = [&options, run] { return run(options); };
    });
}

void describe(CLI::App& command, GenerateOptions& options) {
    command.add_option("-o,--output", options.output, "Write DIR/rdmaflags/")
        ->type_name("DIR")
        ->required();
    add_input_options(command, options.inputs);
    command.add_flag("--with-core", options.with_core,
                     "Add the hand-written headers, so that DIR can be vendored alone");
    command.add_flag("--on-portable-tree", options.inputs.on_portable_tree,
                     "Take the APIs that are only required from the portable tree");
    command.add_option("--depfile", options.depfile, "List the inputs for Make or Ninja")
        ->type_name("FILE");
    command
        .add_option("--stamp", options.stamp, "Write this on every run, as the depfile's target")
        ->type_name("FILE");
    command.add_flag("--check", options.check, "Write nothing, and exit 1 if a file is stale");
    command.footer(R"(Arguments after -- go to clang.

Examples:
  rdmaflags generate -o include
  rdmaflags generate -o include --api ucp --prefix /opt/ucx --with-core
  rdmaflags generate -o include --check)");
}

void describe(CLI::App& command, ScanOptions& options) {
    command.add_option("-o,--output", options.output, "The default is standard output")
        ->type_name("FILE");
    add_input_options(command, options.inputs);
    command.footer(R"(Arguments after -- go to clang.

Examples:
  rdmaflags scan -o installed.json
  rdmaflags scan --api ibv --no-docs)");
}

void describe(CLI::App& command, DiffOptions& options) {
    const auto one_of = [](const Strings& names) { return CLI::IsMember(names, CLI::ignore_case); };
    command.add_option("OLD", options.old_input, "A model file or a prefix")->required();
    command.add_option("NEW", options.new_input, "A model file or a prefix")->required();
    command.add_option("--format", options.format, "The default is text")
        ->transform(one_of({"text", "markdown", "json"}));
    command
        .add_option("--fail-on", options.fail_on, "Which changes exit 1. The default is breaking")
        ->transform(one_of({"breaking", "used", "any"}));
    command.add_option("--uses", options.uses, "List the places below DIR that name what breaks")
        ->type_name("DIR");
    add_scan_options(command, options.inputs);
    command.footer(R"(Examples:
  rdmaflags diff /usr /opt/ucx
  rdmaflags diff installed.json /opt/ucx --uses src --format markdown)");
}

void add_model_option(CLI::App& command, LookupOptions& options) {
    command.add_option("--model", options.model, "Use this, and not the built-in model")
        ->type_name("FILE");
}

void describe_list(CLI::App& command, LookupOptions& options) {
    CLI::Option* set = command.add_option("SET", options.set, "A C or a C++ name");
    add_model_option(command, options);
    command.add_flag("--reference", options.reference, "Every C and C++ name, as Markdown")
        ->excludes(set);
    command.footer(R"(Examples:
  rdmaflags list
  rdmaflags list ibv_access_flags
  rdmaflags list ucp_ep_create)");
}

void describe_decode(CLI::App& command, LookupOptions& options) {
    command.add_option("SET", options.set, "A C or a C++ name")->required();
    command.add_option("VALUE", options.value, "A number, or names")->required();
    add_model_option(command, options);
    command.footer(R"(Examples:
  rdmaflags decode ibv_access_flags 0x7
  rdmaflags decode ibv_wc_status 12
  rdmaflags decode ucp::Features tag,rma)");
}

void check_command_name(CLI::App& app, const Strings& arguments) {
    Strings names;
    for (const CLI::App* command : app.get_subcommands({})) {
        names.push_back(command->get_name());
    }
    if (!arguments.empty() && !starts_with(arguments[0], "-") && !contains(names, arguments[0])) {
        fail("there is no command {:?}{}", arguments[0], suggestion(arguments[0], names));
    }
}

Status run(Strings arguments) {
    if (!arguments.empty() && arguments[0] == "lint") {
        run_lint(Strings(arguments.begin() + 1, arguments.end()));
    }
    const auto dashes = std::find(arguments.begin(), arguments.end(), "--");
    const Strings clang_arguments(dashes == arguments.end() ? dashes : dashes + 1, arguments.end());
    arguments.erase(dashes, arguments.end());

    CLI::App app("Typed C++ flags from the headers of UCX and libibverbs.", "rdmaflags");
    app.set_version_flag("--version", "rdmaflags " RDMAFLAGS_VERSION);
    app.require_subcommand(1);
    Action action;
    GenerateOptions generate;
    ScanOptions scan;
    DiffOptions diff;
    LookupOptions lookup;
    generate.inputs.clang_arguments = clang_arguments;
    scan.inputs.clang_arguments = clang_arguments;
    diff.inputs.clang_arguments = clang_arguments;
    describe(
        add_command(app, "generate", "Write the typed headers", generate, run_generate, action),
        generate);
    describe(add_command(app, "scan", "Write a model of the C headers", scan, run_scan, action),
             scan);
    describe(add_command(app, "diff", "Say what an upgrade changes", diff, run_diff, action), diff);
    describe_list(add_command(app, "list", "Show the sets, enums, builders and calls, or one",
                              lookup, run_list, action),
                  lookup);
    describe_decode(add_command(app, "decode", "Turn a number into names, or names into a number",
                                lookup, run_decode, action),
                    lookup);
    app.add_subcommand("lint", "Find flag and mask bugs in C and C++");  // Only for the help.
    app.footer(R"(Examples:
  rdmaflags generate -o include
  rdmaflags decode ibv_access_flags 0x7
  rdmaflags diff /usr /opt/ucx

Exit status: 0 for success, 1 for a finding, 2 for a wrong call or bad input.)");

    check_command_name(app, arguments);
    try {
        app.parse(Strings(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::Success& request) {
        app.exit(request);
        return Success;
    } catch (const CLI::ParseError& error) {
        const std::vector<CLI::App*> used = app.get_subcommands();
        fail("{}; see rdmaflags {}--help", error.what(),
             used.empty() ? "" : used[0]->get_name() + ' ');
    }
    return action();
}

}  // namespace
}  // namespace rdmaflags::tool

int main(int argc, char** argv) {
    using namespace rdmaflags::tool;
    // A write to a closed pipe, or past the limit on a file's size, then fails as any other does.
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    try {
        return run(Strings(argv + 1, argv + argc));
    } catch (const std::bad_alloc&) {
        print_message("out of memory");
    } catch (const std::exception& error) {
        print_message(error.what());
    }
    return BadInput;
}
