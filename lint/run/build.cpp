#include "run/build.hpp"

#include <unistd.h>

#include <nlohmann/json.hpp>

#include "support/failure.hpp"

namespace rdmaflags::tool::lint {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Remark, file, line, column, message)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Proposal, kind, member, constant, call)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Edit, begin, end, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Fix, edits, file_hash, obstacle)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Finding, check, remark, notes, proposal, fix)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Unjudged, file, cause)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FileReport, findings, unjudged, facts)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Parsed, report, files, caveat)

namespace {

/// Any use of an API needs the declaration of one of these, be it the library's or a copy.
Strings names_in(const Model& model) {
    Strings names;
    for (const Set& set : model.sets) {
        for (const Member& member : set.members) {
            names.push_back(member.c_name);
        }
    }
    for (const Struct& c_struct : model.structs) {
        names.push_back(c_struct.c_name);
    }
    for (const Call& call : model.calls) {
        names.push_back(call.c_name);
    }
    return names;
}

std::string way_on(std::string_view error, const std::string& compiler) {
    if (error.find("module '") != std::string_view::npos ||
        error.find("module file") != std::string_view::npos) {
        return "an import needs a module that this clang has built; else use --exclude";
    }
    if (error.find("file not found") == std::string_view::npos) {
        return "if your compiler takes it, see extra_args in .rdmaflags.toml, or use --exclude";
    }
    if (starts_with(compiler, "mpi") || starts_with(compiler, "osh")) {
        return fmt::format(
            "give the folders that `{} -show` prints, as -- -isystem DIR or in extra_args",
            compiler);
    }
    return "build first if it is generated, or give its folder as -- -I DIR or in extra_args";
}

}  // namespace

Build::Build(std::vector<Command> commands, Translator& translator, const Criteria& criteria,
             Limits limits)
    : translator_(translator),
      criteria_(criteria),
      limits_(limits),
      includes_(names_in(criteria.model)) {
    for (Command& command : commands) {
        std::string file = real_path(command.file);
        entries_.push_back({std::move(command), std::move(file)});
    }
}

Reach Build::reach_of(const Command& command) {
    try {
        const Translation translation = translator_.translate(command);
        if (!translation.is_c_family) {
            const Outline* outline = includes_.outline(command.file);
            return {{}, false, outline == nullptr || outline->names_api};
        }
        Strings forced;
        for (const auto& [name, value] : translation.options) {
            if (is_any_of(name, {"-include", "-imacros"})) {
                forced.push_back(value);
            }
        }
        return includes_.reach(command.file, command.directory, forced,
                               translator_.folders_of(translation.options, command.directory));
    } catch (const Failure&) {
        return {{}, true, true};  // The parse will name the cause.
    }
}

const Reach& Build::reach(std::size_t entry) {
    std::optional<Reach>& known = entries_[entry].reach;
    return known ? *known : known.emplace(reach_of(entries_[entry].command));
}

bool Build::may_use_api(const std::string& file) {
    return reach_of({fs::current_path(), file, {"cc"}}).may_use_api;
}

const Entries& Build::readers_of(const std::string& file) {
    if (!readers_) {
        readers_.emplace();
        for (std::size_t entry = 0; entry < size(); ++entry) {
            for (const Outline* outline : reach(entry).files) {
                if (reach(entry).may_use_api) {
                    (*readers_)[outline->path].insert(entry);
                }
            }
        }
    }
    return (*readers_)[file];
}

void Build::parse_one(const Command& command, const Overlay& overlay, const Finish& finish) {
    if (::chdir(command.directory.c_str()) != 0) {
        fail("{}: {}; make the database again", command.directory.string(), last_error());
    }
    if (::access(command.file.c_str(), R_OK) != 0) {
        fail("{}; build first if it is generated, or use --exclude", last_error());
    }
    const Translation translation = translator_.translate(command);
    if (!translation.is_c_family) {
        fail("it names the APIs, but is not C or C++; use --exclude, or give -- -x LANGUAGE");
    }
    // Gives the error, since it doesn't return otherwise.
    const auto attempt = [&](const Options& options, const std::string& caveat) -> std::string {
        Strings arguments = words_of(options);
        arguments.push_back(command.file);
        try {
            parse(arguments, overlay, criteria_,
                  [&](const FileReport& report, const Strings& files) {
                      // CBOR, since a path need not be UTF-8.
                      std::string text;
                      nlohmann::json::to_cbor(Parsed{report, files, caveat, ""}, text);
                      finish(text);
                  });
        } catch (const Failure& error) {
            return error.what();
        }
        return "clang does not read it as C or C++";
    };
    const std::string error = attempt(translation.options, "");
    if (const std::optional<Options> native = for_this_machine(translation.options);
        native && (ends_with(error, "file not found") || starts_with(error, "/usr/include/"))) {
        attempt(*native, fmt::format("{} lacks some headers here, so the files that need them are "
                                     "read as for this machine",
                                     translation.compiler));
    }
    fail("{}; {}", error, way_on(error, translation.compiler));
}

std::map<std::size_t, Parsed> Build::parse_with(const Entries& entries, const Overlay& overlay) {
    const std::vector<std::size_t> order(entries.begin(), entries.end());
    std::map<std::size_t, Parsed> results;
    run_tasks(
        order.size(), limits_,
        [&](std::size_t i, const Finish& finish) {
            parse_one(entries_[order[i]].command, overlay, finish);
        },
        [&](std::size_t i, bool has_finished, const std::string& text) {
            results[order[i]] = has_finished ? nlohmann::json::from_cbor(text).get<Parsed>()
                                             : Parsed{{}, {}, "", text};
        });
    return results;
}

void Build::parse_all(const Entries& entries) {
    Entries unparsed;
    std::copy_if(entries.begin(), entries.end(), std::inserter(unparsed, unparsed.end()),
                 [&](std::size_t entry) { return !parsed(entry); });
    for (auto& [entry, result] : parse_with(unparsed, {})) {
        entries_[entry].parsed = std::move(result);
    }
}

void sort_findings(std::vector<Finding>& findings) {
    const auto key = [](const Finding& one) {
        const Remark& at = one.remark;
        return std::tie(at.file, at.line, at.column, one.check, at.message);
    };
    std::stable_sort(findings.begin(), findings.end(),
                     [&](const Finding& a, const Finding& b) { return key(a) < key(b); });
    findings.erase(
        std::unique(findings.begin(), findings.end(),
                    [&](const Finding& a, const Finding& b) { return key(a) == key(b); }),
        findings.end());
}

}  // namespace rdmaflags::tool::lint
