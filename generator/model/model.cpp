#include "model/model.hpp"

#include <fmt/core.h>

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

std::string_view name_of(Kind kind) { return kind_names.at(static_cast<std::size_t>(kind)); }

std::string hex(std::uint64_t value) { return fmt::format("{:#x}", value); }

bool has_bit_numbers(const Set& set) {
    return any_of(set.members, [](const Member& member) { return member.kind == Kind::Index; });
}

unsigned least_width(const Set& set) {
    unsigned width = 8;
    for (const Member& member : set.members) {
        while (width < 64 && (member.value >> width) != 0) {
            width *= 2;
        }
    }
    return width;
}

std::string qualified_name(const Set& set) { return set.api + "::" + set.name; }

std::string qualified_name(const Struct& c_struct) { return c_struct.api + "::" + c_struct.name; }

std::string mask_place(const Struct& c_struct) {
    return c_struct.mask_member.empty() ? "a parameter" : c_struct.mask_member;
}

std::string key_of(const Accessor& accessor) {
    return accessor.name + '/' + std::to_string(std::max<std::size_t>(accessor.slots.size(), 1));
}

const Api* find_api(const Model& model, std::string_view name) {
    const auto found = std::find_if(model.apis.begin(), model.apis.end(),
                                    [&](const Api& api) { return api.name == name; });
    return found == model.apis.end() ? nullptr : &*found;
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
    sort_by(model.structs, by_name);
    sort_by(model.skipped, by_c_name);
    sort_by(model.unlinked, by_c_name);
    for (Set& set : model.sets) {
        sort_by(set.members, [](const Member& m) { return std::tie(m.kind, m.value, m.c_name); });
        std::sort(set.typedefs.begin(), set.typedefs.end());
        std::sort(set.c_enumerators.begin(), set.c_enumerators.end());
        std::sort(set.carriers.begin(), set.carriers.end());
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
    keep_if(model.structs, wanted);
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
        builders += c_struct.mask_set.empty() ? 0U : 1U;
    }
    return fmt::format("{}, {}, {}, {} skipped, {} unlinked", counted(model.sets.size(), "set"),
                       counted(members, "member"), counted(builders, "builder"),
                       model.skipped.size(), model.unlinked.size());
}

}  // namespace rdmaflags::tool
