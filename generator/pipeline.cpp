#include "pipeline.hpp"

#include <unordered_set>

#include "classify/classify.hpp"
#include "classify/plain_enums.hpp"
#include "link/link.hpp"
#include "model/validate.hpp"
#include "name/names.hpp"

namespace rdmaflags::tool {
namespace {

void add_struct_names(const FoundApi& api, const Rules& rules, Model& model) {
    std::unordered_set<std::string_view> seen;
    for (const Struct& c_struct : model.structs) {
        seen.insert(c_struct.c_name);
    }
    const auto add = [&](const std::string& name) {
        if (!prefix_of(name, rules).empty() && is_identifier(name) && seen.insert(name).second) {
            model.struct_names.push_back({api.name, name, {}});
        }
    };
    for (const Structure& decl : api.declarations.structures) {
        add(decl.name);
        std::for_each(decl.typedefs.begin(), decl.typedefs.end(), add);
    }
}

/// Everything in a scan is in the one release of its API.
void record_releases(Model& model) {
    const auto record = [&](auto& items) {
        for (auto& item : items) {
            item.releases = find_api(model, item.api)->releases;
        }
    };
    record(model.sets);
    record(model.enums);
    record(model.structs);
    record(model.struct_names);
    record(model.calls);
    record(model.skipped);
    record(model.unlinked);
    for (Set& set : model.sets) {
        for (Member& member : set.members) {
            member.releases = set.releases;
        }
    }
    for (Enum& plain : model.enums) {
        for (Enumerator& member : plain.members) {
            member.releases = plain.releases;
        }
    }
    for (Struct& c_struct : model.structs) {
        for (Accessor& accessor : c_struct.accessors) {
            accessor.releases = c_struct.releases;
        }
    }
}

}  // namespace

Model build_model(const Scan& scan, const RuleBook& book, const std::string& origin) {
    Model model;
    for (const FoundApi& api : scan.apis) {
        const Rules& rules = book.at(api.name);
        const std::string& package = rules.release.package;
        model.apis.push_back({api.name,
                              package.empty() ? api.name : package,
                              rules.headers,
                              rules.required_apis,
                              {api.release},
                              {},
                              rules.error_text,
                              rules.release.numbers,
                              rules.release.numbers.empty() ? "" : rules.release.header});
        for (const auto& [header, since] : rules.later_headers) {
            model.apis.back().later_headers.push_back({header, since});
        }
        Classification found = classify(api, rules);
        for (Enum& plain : plain_enums(api, rules, found.sets)) {
            model.enums.push_back(std::move(plain));
        }
        name_sets(found.sets, api.declarations.structures, rules);
        std::move(found.sets.begin(), found.sets.end(), std::back_inserter(model.sets));
        std::move(found.skipped.begin(), found.skipped.end(), std::back_inserter(model.skipped));
    }
    link(scan, book, model);
    for (const FoundApi& api : scan.apis) {
        add_struct_names(api, book.at(api.name), model);
    }
    record_releases(model);
    sort_model(model);
    validate(model, origin);
    return model;
}

}  // namespace rdmaflags::tool
