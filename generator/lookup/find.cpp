#include <rdmaflags/detail/text/spelling.hpp>

#include "lookup/lookup.hpp"
#include "support/failure.hpp"
#include "support/words.hpp"

namespace rdmaflags::tool {
namespace {

Strings names_of(const Set& set) {
    // The star of a stem is optional, since a shell would expand it.
    Strings names = {set.c_name.substr(0, set.c_name.find('*'))};
    for (const std::string& name : type_names_of(set)) {
        add_missing(names, {set.api + "::" + name, name});
    }
    add_missing(names, set.typedefs);
    return names;
}

Strings names_of(const Enum& plain) {
    Strings names = {plain.c_name};
    add_missing(names, plain.typedefs);
    return names;
}

std::string label_of(const Set& set) { return qualified_name(set); }
std::string label_of(const Enum& plain) { return plain.c_name; }

/// Null if none fits. Fails with the choices if several do.
template <class T, class Fits>
const T* only_one(const std::vector<T>& items, std::string_view name, Fits fits) {
    const T* found = nullptr;
    Strings choices;
    for (const T& item : items) {
        if (fits(item)) {
            found = &item;
            choices.push_back(label_of(item));
        }
    }
    if (choices.size() > 1) {
        fail("{:?} could be {}", name, join(choices, " or "));
    }
    return found;
}

Strings all_names(const Model& model) {
    Strings names;
    const auto add = [&](const auto& item) {
        const Strings more = names_of(item);
        names.insert(names.end(), more.begin(), more.end());
    };
    std::for_each(model.sets.begin(), model.sets.end(), add);
    std::for_each(model.enums.begin(), model.enums.end(), add);
    return names;
}

}  // namespace

std::string stem_of(const Enum& plain) {
    std::string stem = plain.members[0].c_name;
    for (const Enumerator& member : plain.members) {
        stem = common_stem(stem, member.c_name);
    }
    return stem;
}

Named look_up(const Model& model, std::string_view name) {
    for (const std::string_view outer : {"rdmaflags::", "enum "}) {
        name.remove_prefix(starts_with(name, outer) ? outer.size() : 0);
    }
    name = trim(name.substr(0, name.find('*')));
    const auto is_name = [&](const std::string& one) { return detail::loosely_equal(one, name); };
    const auto is_called = [&](const auto& item) { return any_of(names_of(item), is_name); };
    const auto has_member = [&](const auto& item) {
        return any_of(item.members, [&](const auto& member) { return is_name(member.c_name); });
    };
    const auto has_exact_member = [&](const Set& set) {
        return any_of(set.members, [&](const Member& member) { return member.c_name == name; });
    };
    const auto has_stem = [&](const Enum& plain) { return is_name(stem_of(plain)); };

    // IBV_QP_STATE is a member of a set, and ibv_qp_state is a plain enum.
    if (!any_of(model.sets, has_exact_member) || any_of(model.sets, is_called)) {
        const Named named{only_one(model.sets, name, is_called),
                          only_one(model.enums, name, is_called)};
        if (named.set != nullptr || named.plain != nullptr) {
            return named;
        }
    }
    Named named{only_one(model.sets, name, has_member), only_one(model.enums, name, has_member)};
    if (named.set == nullptr && named.plain == nullptr && !name.empty()) {
        named.plain = only_one(model.enums, name, has_stem);
    }
    if (named.set == nullptr && named.plain == nullptr) {
        fail("there is no set or enum {:?}{}", name, suggestion(name, all_names(model)));
    }
    return named;
}

}  // namespace rdmaflags::tool
