#include "cli/commands.hpp"

#include <cstdio>

#include "diff/report.hpp"
#include "diff/uses.hpp"
#include "lookup/builders.hpp"
#include "lookup/calls.hpp"
#include "lookup/lookup.hpp"
#include "model/former_names.hpp"
#include "model/model_file.hpp"
#include "render/render.hpp"
#include "support/failure.hpp"
#include "support/quoting.hpp"

namespace rdmaflags::tool {
namespace {

Loaded load_and_tell(const InputOptions& options) {
    Loaded loaded = load(options);
    std::for_each(loaded.notes.begin(), loaded.notes.end(), print_message);
    for (const Omission& item : loaded.model.unlinked) {
        print_message(one_line(fmt::format("warning: {}: {}", item.c_name, item.reason)));
    }
    return loaded;
}

/// Ninja ends a path at some characters, whatever precedes them, and then runs the step on every
/// build. Most often they are in the name of a folder that also holds the working folder.
std::string path_for_depfile(const fs::path& input) {
    const std::string path = fs::absolute(input).string();
    return path.find_first_of("\"&'*;<>?^`|") == std::string::npos ? path
                                                                   : fs::proximate(path).string();
}

/// The stamp is the target if there is one, since a build tool takes a single output best.
std::string depfile_text(const GenerateOptions& options, const Tree& tree, const Strings& inputs) {
    Strings targets;
    for (const auto& file : tree) {
        targets.push_back(make_path((fs::path(options.output) / file.first).string()));
    }
    std::string text =
        (options.stamp.empty() ? join(targets, " ") : make_path(options.stamp)) + ':';
    for (const std::string& input : inputs) {
        text += " \\\n  " + make_path(path_for_depfile(input));
    }
    return text + '\n';
}

Status check(const Tree& tree, const fs::path& folder, const Model& model) {
    const Differences differences = compare(tree, folder);
    for (const std::string& path : differences.outdated) {
        const char* const state = fs::exists(folder / path) ? "stale" : "stale (missing)";
        print_result(fmt::format("{}: {}\n", state, (folder / path).string()));
    }
    for (const std::string& path : differences.obsolete) {
        print_result(fmt::format("stale (no longer generated): {}\n", (folder / path).string()));
    }
    const std::size_t stale = differences.outdated.size() + differences.obsolete.size();
    print_message(fmt::format("{}; {} to regenerate", summary(model), counted(stale, "file")));
    return stale == 0 ? Success : Finding;
}

struct Side {
    Model model;
    bool is_prefix = false;
};

Side load_side(const std::string& input, InputOptions options) {
    const bool is_prefix = fs::is_directory(input);
    if (!is_prefix && options.apis.empty() && options.rules.empty()) {
        return {read_model(input), false};
    }
    (is_prefix ? options.prefixes : options.models).push_back(input);
    return {load(options).model, is_prefix};
}

std::string describe_side(const std::string& input, const Model& model) {
    Strings releases;
    for (const Api& api : model.apis) {
        if (std::string text = describe_releases(api, api.releases); !text.empty()) {
            add_missing(releases, {std::move(text)});
        }
    }
    return releases.empty() ? input : input + " (" + join(releases, ", ") + ')';
}

/// A prefix often holds one library, so an API that it lacks is not one that was removed.
Strings drop_unshared_apis(Model& model, const Side& other) {
    Strings shared;
    Strings dropped;
    for (const Api& api : model.apis) {
        (other.is_prefix && find_api(other.model, api.name) == nullptr ? dropped : shared)
            .push_back(api.name);
    }
    if (!dropped.empty()) {
        keep_apis(model, shared);
    }
    return dropped;
}

Model model_for(const LookupOptions& options) {
    return options.model.empty() ? built_in_model() : read_model(options.model);
}

}  // namespace

Status run_generate(const GenerateOptions& options) {
    if (options.output.empty()) {
        fail("-o is empty; it takes the folder to write into");
    }
    Jinja jinja;
    const Loaded loaded = load_and_tell(options.inputs);
    Tree tree = render(loaded.model, std::move(jinja));
    if (options.with_core) {
        add_core(loaded.model, tree);
    } else {
        remove_apis(tree, loaded.portable_apis);
    }
    if (options.check) {
        return check(tree, options.output, loaded.model);
    }
    Tree beside;
    if (!options.depfile.empty()) {
        beside[options.depfile] = depfile_text(options, tree, loaded.dependencies);
    }
    if (!options.stamp.empty()) {
        beside[options.stamp] = summary(loaded.model) + '\n';
    }
    const Differences done = update(tree, options.output, beside);
    print_message(fmt::format("{}; {} written, {} unchanged, {} removed", summary(loaded.model),
                              counted(done.outdated.size(), "file"),
                              tree.size() - done.outdated.size(), done.obsolete.size()));
    return Success;
}

Status run_scan(const ScanOptions& options) {
    const Model model = load_and_tell(options.inputs).model;
    const std::string text = format_model(model);
    // A file that standard output is open on must not be replaced under it.
    if (std::error_code other; is_any_of(options.output, {"", "-"}) ||
                               fs::equivalent(options.output, "/dev/stdout", other)) {
        print_result(text);
    } else {
        write_file(options.output, text);
    }
    print_message(summary(model));
    return Success;
}

Status run_diff(const DiffOptions& options) {
    if (options.fail_on == "used" && options.uses.empty()) {
        fail("--fail-on used needs --uses DIR, the folder of your sources");
    }
    Side before = load_side(options.old_input, options.inputs);
    Side after = load_side(options.new_input, options.inputs);
    Report report;
    report.not_compared = drop_unshared_apis(before.model, after);
    add_missing(report.not_compared, drop_unshared_apis(after.model, before));
    if (!report.not_compared.empty() && (before.model.apis.empty() || after.model.apis.empty())) {
        fail("{} and {} have no API in common", options.old_input, options.new_input);
    }
    report.old_name = describe_side(options.old_input, before.model);
    report.new_name = describe_side(options.new_input, after.model);
    take_new_names(before.model, after.model);
    report.changes = diff(before.model, after.model);
    if (!options.uses.empty()) {
        for (const std::string& place : find_uses(options.uses, before.model, report.changes)) {
            print_message(one_line("warning: --uses left out " + place));
        }
    }
    const auto format = options.format == "json"       ? as_json
                        : options.format == "markdown" ? as_markdown
                                                       : as_text;
    print_result(format(report));
    const bool fails = any_of(report.changes, [&](const Change& change) {
        return options.fail_on == "used" ? !change.uses.empty()
                                         : change.breaking || options.fail_on == "any";
    });
    return fails ? Finding : Success;
}

Status run_list(const LookupOptions& options) {
    const Model model = model_for(options);
    if (options.reference) {
        print_result(reference(model));
    } else if (const std::string call = describe_call(model, options.set); !call.empty()) {
        print_result(call);
    } else if (const std::string builder = describe_builder(Index(model), options.set);
               !builder.empty()) {
        print_result(builder);
    } else {
        print_result(options.set.empty() ? list_all(model)
                                         : list_members(model, look_up(model, options.set)));
    }
    return Success;
}

Status run_decode(const LookupOptions& options) {
    const Model model = model_for(options);
    print_result(decode(look_up(model, options.set), join(options.value, " ")));
    return Success;
}

void print_result(std::string_view text) {
    // A reader such as `head` may stop early, which is no fault.
    if ((std::fwrite(text.data(), 1, text.size(), stdout) != text.size() ||
         std::fflush(stdout) != 0) &&
        errno != EPIPE) {
        fail("cannot write to standard output: {}", last_error());
    }
}

void print_message(std::string_view text) {
    const std::string line = fmt::format("rdmaflags: {}\n", text);
    static_cast<void>(std::fwrite(line.data(), 1, line.size(), stderr));
}

}  // namespace rdmaflags::tool
