#include "cli/inputs.hpp"

#include "link/unmatched.hpp"
#include "model/merge.hpp"
#include "model/model_file.hpp"
#include "pipeline.hpp"
#include "scan/scan.hpp"
#include "support/failure.hpp"

namespace rdmaflags::tool {
namespace {

/// A model's own record of what each API requires serves for APIs without rules.
Strings with_required(Strings names, const Model& model) {
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (const Api* api = find_api(model, names[i])) {
            add_missing(names, api->required_apis);
        }
    }
    return names;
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
            keep_apis(model, with_required(chosen_, model));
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
            if (chosen_.empty()) {
                names.push_back(name);
            }
        }
        return book_.with_required(names);
    }

    void add_scan(const HeaderSource& source) {
        std::vector<const Rules*> apis;
        for (const std::string& name : apis_to_scan()) {
            apis.push_back(&book_.at(name));
            if (!last_source_) {
                const std::vector<Mention>& mentions = apis.back()->mentions;
                unmatched_.insert(unmatched_.end(), mentions.begin(), mentions.end());
            }
        }
        last_source_ = source;
        const Scan found = scan(apis, source);
        const auto is_found = [&](const std::string& name) {
            return any_of(found.apis, [&](const FoundApi& api) { return api.name == name; });
        };
        if (found.apis.empty() && !apis.empty()) {
            Strings causes;
            for (const Rules* api : apis) {
                causes.push_back(why_not_found(*api, source));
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
            if (chosen_.empty() && last_source_ && find_api(loaded_.model, name) == nullptr) {
                note(fmt::format("leaving out {}: {} not found", name, rules.headers[0]));
            }
        }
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
