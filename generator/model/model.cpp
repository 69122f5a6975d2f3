#include "model/model.hpp"

#include <fmt/format.h>

#include <cstring>
#include <tuple>

namespace rdmaflags::tool {
namespace {

template <class T, class Key>
void sort_by(std::vector<T>& items, Key key) {
    const auto less = [&](const T& a, const T& b) { return key(a) < key(b); };
    if (!std::is_sorted(items.begin(), items.end(), less)) {
        std::stable_sort(items.begin(), items.end(), less);
    }
}

}  // namespace

std::string hex(std::uint64_t value) { return fmt::format("{:#x}", value); }

const Api* find_api(const Model& model, std::string_view name) {
    const auto found = std::find_if(model.apis.begin(), model.apis.end(),
                                    [&](const Api& api) { return api.name == name; });
    return found == model.apis.end() ? nullptr : &*found;
}

std::map<SetRef, Strings> carriers_by_set(const Model& model, bool own_only) {
    std::map<SetRef, Strings> carriers;
    const auto add = [&](const std::string& api, const SetRefs& sets, const auto& place) {
        for (const SetRef& set : sets) {
            if (!own_only || set.api == api) {
                carriers[set].push_back(place());
            }
        }
    };
    for (const Set& set : model.sets) {
        carriers[ref_to(set)] = set.stated_carriers;
    }
    for (const Struct& c_struct : model.structs) {
        const std::string scope = c_struct.c_name + "::";
        if (!c_struct.mask_member.empty()) {
            add(c_struct.api, {c_struct.mask_set}, [&] { return scope + c_struct.mask_member; });
        }
        for (const Accessor& accessor : c_struct.accessors) {
            for (const Slot& slot : accessor.slots) {
                add(c_struct.api, slot.sets, [&] { return scope + slot.path; });
            }
        }
    }
    for (const Call& call : model.calls) {
        for (const Parameter& parameter : call.parameters) {
            add(call.api, parameter.sets, [&] { return place_of(call, parameter); });
        }
        add(call.api, call.result.sets, [&] { return place_of(call, call.result); });
    }
    for (auto& [set, places] : carriers) {
        std::sort(places.begin(), places.end());
        places.erase(std::unique(places.begin(), places.end()), places.end());
    }
    return carriers;
}

bool is_older(const std::string& release, const std::string& other) {
    return ::strverscmp(release.c_str(), other.c_str()) < 0;
}

std::string describe_releases(const Api& api, const Releases& releases) {
    if (api.releases.size() == 1 && api.releases[0] == unknown_release) {
        return {};
    }
    Strings runs;
    const Releases& all = api.releases;
    for (std::size_t first = 0; first < all.size(); ++first) {
        if (contains(releases, all[first])) {
            std::size_t last = first;
            while (last + 1 < all.size() && contains(releases, all[last + 1])) {
                ++last;
            }
            runs.push_back(last == first ? all[first] : all[first] + " to " + all[last]);
            first = last;
        }
    }
    return api.package + ' ' + join(runs, ", ");
}

void sort_model(Model& model) {
    const auto by_c_name = [](const auto& item) { return std::tie(item.api, item.c_name); };
    const auto by_name = [](const auto& item) { return std::tie(item.api, item.name); };
    sort_by(model.apis, [](const Api& api) { return std::tie(api.name); });
    sort_by(model.sets, by_name);
    sort_by(model.enums, by_c_name);
    sort_by(model.struct_names, by_c_name);
    sort_by(model.structs, by_name);
    sort_by(model.calls, [](const Call& call) {
        return std::tuple(std::tie(call.api, call.c_name), call.parameters.size());
    });
    sort_by(model.skipped, by_c_name);
    sort_by(model.unlinked, by_c_name);
    for (Set& set : model.sets) {
        sort_by(set.members, [](const Member& m) { return std::tie(m.kind, m.value, m.c_name); });
        std::sort(set.typedefs.begin(), set.typedefs.end());
        std::sort(set.c_enumerators.begin(), set.c_enumerators.end());
        std::sort(set.stated_carriers.begin(), set.stated_carriers.end());
    }
    for (Enum& plain : model.enums) {
        // Of two with one value, the first in the header stays first.
        sort_by(plain.members, [](const Enumerator& member) { return member.value; });
        std::sort(plain.typedefs.begin(), plain.typedefs.end());
    }
    for (Struct& c_struct : model.structs) {
        sort_by(c_struct.accessors, [](const Accessor& accessor) {
            return std::pair(std::string_view(accessor.name), accessor.slots.size());
        });
    }
}

void remove_docs(Model& model) {
    for (Set& set : model.sets) {
        set.doc.clear();
        for (Member& member : set.members) {
            member.doc.clear();
        }
    }
    for (Struct& c_struct : model.structs) {
        c_struct.doc.clear();
        for (Accessor& accessor : c_struct.accessors) {
            accessor.doc.clear();
        }
    }
}

void keep_apis(Model& model, const Strings& names) {
    const auto wanted = [&](const auto& item) { return contains(names, item.api); };
    keep_if(model.apis, [&](const Api& api) { return contains(names, api.name); });
    keep_if(model.sets, wanted);
    keep_if(model.enums, wanted);
    keep_if(model.struct_names, wanted);
    keep_if(model.structs, wanted);
    keep_if(model.calls, wanted);
    keep_if(model.skipped, wanted);
    keep_if(model.unlinked, wanted);
}

std::string summary(const Model& model) {
    std::size_t members = 0;
    for (const Set& set : model.sets) {
        members += set.members.size();
    }
    std::size_t builders = 0;
    for (const Struct& c_struct : model.structs) {
        builders += c_struct.has_builder ? 1U : 0U;
    }
    return fmt::format("{}, {}, {}, {} skipped, {} unlinked", counted(model.sets.size(), "set"),
                       counted(members, "member"), counted(builders, "builder"),
                       model.skipped.size(), model.unlinked.size());
}

}  // namespace rdmaflags::tool
