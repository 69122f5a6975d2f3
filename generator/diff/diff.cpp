#include "diff/diff.hpp"

#include <fmt/format.h>

#include <set>

#include "diff/calls.hpp"
#include "diff/pair_up.hpp"

namespace rdmaflags::tool {
namespace {

std::vector<Spelled> names_of(const Set& set, const Member& member) {
    return {{set.api, "", member.c_name, {}}, {set.api, set.enum_name, member.name, {}}};
}

std::vector<Spelled> names_of(const Set& set) {
    return {{set.api, "", set.enum_name, {}}, {set.api, "", set.name, {}}};
}

std::vector<Spelled> names_of(const Struct& c_struct, const Accessor& accessor) {
    const Strings owners = {c_struct.name, c_struct.c_name, c_struct.c_name + "_t"};
    std::vector<Spelled> names = {{c_struct.api, "", accessor.name, owners},
                                  {c_struct.api, "", "add_" + accessor.name, owners}};
    for (const Slot& slot : accessor.slots) {
        names.push_back({c_struct.api, "", split(slot.path, '.').back(), owners});
    }
    return names;
}

/// What a caller of the setter relies on.
std::string signature_of(const Accessor& accessor) {
    Strings parameters;
    for (const Slot& slot : accessor.slots) {
        // An integer's type may be spelt anew and stay the same.
        const std::string type = slot.width == 0 ? slot.type : fmt::format("{}-bit", slot.width);
        parameters.push_back((slot.sets.empty() ? type : join(qualified_names(slot.sets), " or ")) +
                             ' ' + slot.path);
    }
    return '(' + join(parameters, ", ") + ')' +
           (accessor.bit.empty() ? "" : " with " + accessor.bit);
}

/// A model of format 1 has no width for some integers, such as bit-fields.
bool takes_the_same(const Accessor& before, Accessor after) {
    for (std::size_t i = 0; i < std::min(before.slots.size(), after.slots.size()); ++i) {
        Slot& slot = after.slots[i];
        if (slot.type == before.slots[i].type && (slot.width == 0 || before.slots[i].width == 0)) {
            slot.width = before.slots[i].width;
        }
    }
    return signature_of(before) == signature_of(after);
}

/// A setter that takes all the sets that it took, and more, breaks nobody.
bool only_takes_more(const Accessor& before, Accessor after) {
    for (std::size_t i = 0; i < std::min(before.slots.size(), after.slots.size()); ++i) {
        const SetRefs& sets = before.slots[i].sets;
        if (sets.size() > 1 &&
            all_of(sets, [&](const auto& set) { return contains(after.slots[i].sets, set); })) {
            after.slots[i].sets = sets;
        }
    }
    return takes_the_same(before, after);
}

class Differ {
public:
    std::vector<Change> run(const Model& before, const Model& after) && {
        pair_up(before.sets, after.sets, set_keys,
                [&](const Set* old_set, const Set* new_set) { compare(old_set, new_set); });
        pair_up(
            before.structs, after.structs,
            [](const Struct& item) {
                return Strings{item.api + ':' + item.c_name, qualified_name(item)};
            },
            [&](const Struct* old_one, const Struct* new_one) { compare(old_one, new_one); });
        diff_calls(before, after, changes_);
        add_new_omissions("newly-skipped", before.skipped, after.skipped);
        add_new_omissions("newly-unlinked", before.unlinked, after.unlinked);
        std::stable_partition(changes_.begin(), changes_.end(),
                              [](const Change& change) { return change.breaking; });
        return std::move(changes_);
    }

private:
    /// An anonymous enum that gains a name is still the set that has its members.
    static Strings set_keys(const Set& set) {
        return {set.api + ':' + set.c_name, qualified_name(set),
                set.api + '.' + set.members[0].c_name};
    }

    void add(const char* kind, const std::string& c_name, std::string cpp_name, std::string detail,
             std::vector<Spelled> broken = {}) {
        changes_.push_back(
            make_change(kind, c_name, std::move(cpp_name), std::move(detail), std::move(broken)));
    }

    void compare(const Set* before, const Set* after) {
        if (before == nullptr) {
            add("set-added", after->c_name, qualified_name(*after), "");
            for (const Member& member : after->members) {
                compare(*after, nullptr, &member);
            }
            return;
        }
        std::vector<Spelled> names = names_of(*before);
        if (after == nullptr) {
            for (const std::string& c_name : before->typedefs) {
                names.push_back({before->api, "", c_name, {}});
            }
            names.push_back({before->api, "", before->c_name, {}});
            add("set-removed", before->c_name, qualified_name(*before), "", names);
        } else if (before->name != after->name || before->enum_name != after->enum_name) {
            add("set-renamed", before->c_name, qualified_name(*before),
                fmt::format("{} and {} are now {} and {}", before->enum_name, before->name,
                            after->enum_name, after->name),
                names);
        }
        if (after != nullptr && before->width != after->width) {
            add("width-changed", before->c_name, qualified_name(*before),
                fmt::format("{} to {} bits", before->width, after->width), names);
        }
        const std::vector<Member> none;
        pair_up(
            before->members, after == nullptr ? none : after->members,
            [](const Member& member) { return Strings{member.c_name}; },
            [&](const Member* old_one, const Member* new_one) {
                compare(old_one == nullptr ? *after : *before, old_one, new_one);
            });
    }

    void compare(const Set& set, const Member* before, const Member* after) {
        const Member& member = before == nullptr ? *after : *before;
        const auto cpp_name = [&] { return set.api + "::" + set.enum_name + "::" + member.name; };
        if (before == nullptr) {
            add("member-added", member.c_name, cpp_name(), hex(member.value));
            return;
        }
        if (after == nullptr) {
            add("member-removed", member.c_name, cpp_name(), "was " + hex(member.value),
                names_of(set, member));
            return;
        }
        if (before->value != after->value) {
            add(member.kind == Kind::Combination ? "combination-changed" : "member-renumbered",
                member.c_name, cpp_name(), hex(before->value) + " to " + hex(after->value),
                names_of(set, member));
        }
        if (before->name != after->name) {
            add("member-renamed", member.c_name, cpp_name(), "now " + after->name,
                {names_of(set, member).back()});
        }
    }

    void compare(const Struct* before, const Struct* after) {
        const Struct& one = before == nullptr ? *after : *before;
        const bool had_builder = before != nullptr && before->has_builder;
        const bool has_builder = after != nullptr && after->has_builder;
        const std::vector<Spelled> name = {{one.api, "", one.name, {}}};
        if (has_builder && !had_builder) {
            add("builder-added", one.c_name, qualified_name(*after), "");
        } else if (had_builder && !has_builder) {
            std::vector<Spelled> names = name;
            if (after == nullptr) {
                names.push_back({one.api, "", one.c_name, {}});
                names.push_back({one.api, "", one.c_name + "_t", {}});
            }
            add("builder-removed", one.c_name, qualified_name(one), "", names);
        } else if (had_builder && before->name != after->name) {
            add("builder-renamed", one.c_name, qualified_name(one), "now " + after->name, name);
        }
        if (had_builder && has_builder && before->mask_member != after->mask_member) {
            add("builder-changed", one.c_name, qualified_name(one),
                "its mask was " + mask_place(*before) + ", and is " + mask_place(*after),
                {{one.api, "", before->mask_member, {one.c_name, one.c_name + "_t"}}});
        }
        if (before == nullptr && has_builder) {
            return;  // Its setters go without saying.
        }
        const std::vector<Accessor> none;
        pair_up(
            before == nullptr ? none : before->accessors,
            after == nullptr ? none : after->accessors,
            [](const Accessor& accessor) {
                return Strings{key_of(accessor), accessor.name};
            },
            [&](const Accessor* old_one, const Accessor* new_one) {
                compare(one, old_one, new_one);
            });
    }

    void compare(const Struct& owner, const Accessor* before, const Accessor* after) {
        const Accessor& one = before == nullptr ? *after : *before;
        const auto report = [&](const char* kind, std::string detail, bool breaking) {
            add(kind, owner.c_name + "::" + (one.slots.size() == 1 ? one.slots[0].path : one.name),
                (!owner.has_builder ? "" : qualified_name(owner) + "::") + one.name,
                std::move(detail), breaking ? names_of(owner, one) : std::vector<Spelled>());
        };
        if (before == nullptr || after == nullptr) {
            report(before == nullptr ? "setter-added" : "setter-removed", "", after == nullptr);
        } else if (!takes_the_same(*before, *after)) {
            report("setter-changed", signature_of(*before) + " to " + signature_of(*after),
                   !only_takes_more(*before, *after));
        }
    }

    void add_new_omissions(const char* kind, const std::vector<Omission>& before,
                           const std::vector<Omission>& after) {
        std::set<std::string_view> known;
        for (const Omission& omission : before) {
            known.insert(omission.c_name);
        }
        for (const Omission& omission : after) {
            if (known.count(omission.c_name) == 0) {
                add(kind, omission.c_name, "", omission.reason);
            }
        }
    }

    std::vector<Change> changes_;
};

}  // namespace

Change make_change(std::string kind, std::string c_name, std::string cpp_name, std::string detail,
                   std::vector<Spelled> broken) {
    const bool breaking = !broken.empty();
    return {std::move(kind),   breaking, std::move(c_name), std::move(cpp_name), std::move(detail),
            std::move(broken), {}};
}

std::vector<Change> diff(const Model& old_model, const Model& new_model) {
    return Differ().run(old_model, new_model);
}

}  // namespace rdmaflags::tool
