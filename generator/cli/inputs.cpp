#include "cli/inputs.hpp"

#include "link/unmatched.hpp"
#include "model/merge.hpp"
#include "model/model_file.hpp"
#include "pipeline.hpp"
#include "scan/scan.hpp"
#include "support/failure.hpp"
#include "support/requirements.hpp"

namespace rdmaflags::tool {
namespace {

/// A model's own record of what each API requires serves for APIs without rules.
void keep_with_required(Model& model, const Strings& apis) {
    keep_apis(model, with_required(apis, [&](const std::string& name) {
                  const Api* api = find_api(model, name);
                  return api == nullptr ? Strings() : api->required_apis;
              }));
}

class Loader {
public:
    explicit Loader(const InputOptions& options) : options_(options) {}

    Loaded run() && {
        choose_apis();
        for (const std::string& file : options_.models) {
            add_model(file);
        }
        for (const std::string& prefix : options_.prefixes) {
            if (prefix.empty()) {
                fail("--prefix is empty; it takes the folder that holds include/");
            }
            add_scan({prefix, options_.clang_arguments});
        }
        if (options_.models.empty() && options_.prefixes.empty()) {
            add_scan({std::nullopt, options_.clang_arguments});
        }
        loaded_.model = merge(std::move(inputs_));
        account_for_missing_apis();
        if (options_.on_portable_tree) {
            take_portable_apis();
        }
        if (options_.no_docs) {
            remove_docs(loaded_.model);
        }
        for (const Mention& mention : unmatched_) {
            note(fmt::format("{}: warning: {:?} matches nothing, so this rule has no effect",
                             mention.place, mention.pattern));
        }
        return std::move(loaded_);
    }

private:
    void note(std::string text) { loaded_.notes.push_back(std::move(text)); }

    void choose_apis() {
        for (const std::string& name : options_.apis) {
            if (!trim(name).empty()) {
                add_missing(chosen_, {lower_case(trim(name))});
            }
        }
        const bool are_named = !chosen_.empty();
        for (const std::string& file : options_.rules) {
            const std::string api = book_.add(read_file(file, rules_size_limit), file);
            loaded_.dependencies.push_back(file);
            if (!are_named) {
                add_missing(chosen_, {api});
            }
        }
        if (!options_.rules.empty() && !options_.models.empty() && options_.prefixes.empty()) {
            note("warning: rules apply to a scan, and a model is used as it is");
        }
    }

    void add_model(const std::string& file) {
        Model model = read_model(file);
        loaded_.dependencies.push_back(file);
        if (!chosen_.empty()) {
            keep_with_required(model, chosen_);
        }
        inputs_.push_back({file, std::move(model)});
    }

    /// Those to look for in headers. An API that only a model knows is left to that model.
    [[nodiscard]] Strings apis_to_scan() const {
        Strings names;
        for (const std::string& name : chosen_) {
            if (book_.all().count(name) != 0 || options_.models.empty()) {
                names.push_back(name);
            }
        }
        for (const auto& [name, rules] : book_.all()) {
            if (chosen_.empty() && !rules.on_request) {
                names.push_back(name);
            }
        }
        return book_.with_required(names);
    }

    void add_scan(const HeaderSource& source) {
        const Strings apis = apis_to_scan();
        for (const std::string& name : apis) {
            if (!last_source_) {
                const std::vector<Mention>& mentions = book_.at(name).mentions;
                unmatched_.insert(unmatched_.end(), mentions.begin(), mentions.end());
            }
        }
        last_source_ = source;
        const Scan found = scan(book_, apis, source);
        const auto is_found = [&](const std::string& name) {
            return any_of(found.apis, [&](const FoundApi& api) { return api.name == name; });
        };
        if (found.apis.empty() && !apis.empty()) {
            Strings causes;
            for (const std::string& name : apis) {
                causes.push_back(why_not_found(book_.at(name), source));
            }
            fail("{}", chosen_.empty() ? "found no API:\n  " + join(causes, "\n  ") : causes[0]);
        }
        for (const FoundApi& api : found.apis) {
            for (const std::string& required : book_.at(api.name).required_apis) {
                if (!is_found(required)) {
                    fail("{} needs {}: {}", api.name, required,
                         why_not_found(book_.at(required), source));
                }
            }
        }
        const std::string origin =
            source.prefix ? source.prefix->string() : "the installed headers";
        inputs_.push_back({origin, build_model(found, book_, origin)});
        drop_matched(unmatched_, found.declarations, inputs_.back().model);
        add_missing(loaded_.dependencies, found.dependencies);
    }

    /// One that the user asked for is an error. Any other gets a note.
    void account_for_missing_apis() {
        for (const std::string& name : chosen_) {
            if (find_api(loaded_.model, name) != nullptr) {
                continue;
            }
            if (last_source_) {
                fail("{}", why_not_found(book_.at(name), *last_source_));
            }
            fail("{}: no API {:?} in the model", join(options_.models, ", "), name);
        }
        for (const auto& [name, rules] : book_.all()) {
            if (chosen_.empty() && !rules.on_request && last_source_ &&
                find_api(loaded_.model, name) == nullptr) {
                note(fmt::format("leaving out {}: {} not found", name, rules.headers[0]));
            }
        }
    }

    /// Puts the built-in model in place of each built-in API that the user has not named.
    void take_portable_apis() {
        Model portable = built_in_model();
        Strings own;
        for (const Api& api : loaded_.model.apis) {
            const bool is_own =
                contains(chosen_, api.name) || find_api(portable, api.name) == nullptr;
            (is_own ? own : loaded_.portable_apis).push_back(api.name);
        }
        if (own.empty()) {
            fail(
                "--on-portable-tree leaves nothing to generate; name an API with --rules or --api");
        }
        keep_apis(portable, loaded_.portable_apis);
        keep_apis(loaded_.model, own);
        loaded_.model = merge({{"the portable tree", std::move(portable)},
                               {join(own, ", "), std::move(loaded_.model)}});
    }

    const InputOptions& options_;
    RuleBook book_;
    /// Empty for all that are found.
    Strings chosen_;
    std::vector<Input> inputs_;
    std::optional<HeaderSource> last_source_;
    std::vector<Mention> unmatched_;
    Loaded loaded_;
};

}  // namespace

Loaded load(const InputOptions& options) { return Loader(options).run(); }

}  // namespace rdmaflags::tool
