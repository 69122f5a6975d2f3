#include "model/set.hpp"

namespace rdmaflags::tool {

std::string_view name_of(Kind kind) { return kind_names.at(static_cast<std::size_t>(kind)); }

Strings type_names_of(const Set& set) {
    if (set.former_enum_name.empty() && set.former_name.empty()) {
        return {set.enum_name, set.name};
    }
    return {set.enum_name, set.name, set.former_enum_name, set.former_name};
}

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

SetRef ref_to(const Set& set) { return {set.api, set.name}; }

void add_sets(SetRefs& sets, const SetRefs& more) {
    sets.insert(sets.end(), more.begin(), more.end());
    std::sort(sets.begin(), sets.end());
    sets.erase(std::unique(sets.begin(), sets.end()), sets.end());
}

std::string qualified_name(const SetRef& set) {
    return set.api.empty() ? set.name : set.api + "::" + set.name;
}

std::string qualified_name(const Set& set) { return qualified_name(ref_to(set)); }

Strings qualified_names(const SetRefs& sets) {
    Strings names;
    for (const SetRef& set : sets) {
        names.push_back(qualified_name(set));
    }
    return names;
}

}  // namespace rdmaflags::tool
