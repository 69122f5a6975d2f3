#include "model/merge.hpp"

#include <map>
#include <unordered_map>

#include "model/absorb.hpp"
#include "model/dangling.hpp"
#include "model/former_names.hpp"
#include "model/validate.hpp"
#include "support/failure.hpp"

namespace rdmaflags::tool {
namespace {

/// A bit that a release gave a new name prints under the newest, and the others become aliases.
void settle_aliases(Set& set) {
    std::map<std::uint64_t, Member*> holders;
    for (Member& member : set.members) {
        if (member.kind != Kind::Bit && member.kind != Kind::Index) {
            continue;
        }
        const auto [holder, is_first] = holders.try_emplace(member.value, &member);
        if (!is_first) {
            Member* older = &member;
            if (is_older(holder->second->releases.back(), member.releases.back())) {
                std::swap(holder->second, older);
            }
            older->kind = Kind::Alias;
        }
    }
}

/// Fails with the constants to which two inputs give different values.
void check_values(const std::vector<Input>& inputs) {
    constexpr std::size_t most_shown = 20;
    Strings conflicts;
    std::unordered_map<std::string, std::pair<const Member*, const Input*>> first_seen;
    for (const Input& input : inputs) {
        for (const Set& set : input.model.sets) {
            const auto describe = [&](const Member& member, const Input& from) {
                const std::string releases =
                    describe_releases(*find_api(from.model, set.api), member.releases);
                return fmt::format(
                    "{} in {}", hex(member.value),
                    releases.empty() ? from.origin : releases + " (" + from.origin + ')');
            };
            for (const Member& member : set.members) {
                const auto [earlier, from] =
                    first_seen.try_emplace(set.api + ':' + member.c_name, &member, &input)
                        .first->second;
                if (earlier->value != member.value && from != &input &&
                    conflicts.size() < most_shown) {
                    conflicts.push_back(fmt::format("{} is {} but {}", member.c_name,
                                                    describe(*earlier, *from),
                                                    describe(member, input)));
                }
            }
        }
    }
    if (!conflicts.empty()) {
        fail("one tree can't serve releases that disagree:\n  {}", join(conflicts, "\n  "));
    }
}

void absorb_set(Set& kept, Set& older) {
    kept.width = std::max(kept.width, older.width);
    if (older.c_name != kept.c_name && is_identifier(older.c_name)) {
        older.typedefs.push_back(older.c_name);
    }
    add_missing(kept.typedefs, older.typedefs);
    add_missing(kept.c_enumerators, older.c_enumerators);
    kept.c_enumerators.resize(std::min(kept.c_enumerators.size(), c_enumerator_limit));
    fill_if_empty(kept.reached_through, older.reached_through);
    add_missing(kept.stated_carriers, older.stated_carriers);
    fill_if_empty(kept.doc, older.doc);
    merge_items(
        kept.members, older.members, [](const Member& member) { return member.c_name; },
        [](Member& member, Member& other) {
            fill_if_empty(member.doc, other.doc);
            if (member.c_enum != other.c_enum) {
                member.c_enum.clear();
            }
        });
    settle_aliases(kept);
}

void absorb_enum(Enum& kept, Enum& older) {
    if (older.c_name != kept.c_name && older.c_name != older.members[0].c_name) {
        older.typedefs.push_back(older.c_name);
    }
    add_missing(kept.typedefs, older.typedefs);
    merge_items(
        kept.members, older.members, [](const Enumerator& member) { return member.c_name; },
        [](const Enumerator& /*kept*/, const Enumerator& /*older*/) {});
}

/// A release may give an enum another name. Then it is known by a member.
void merge_enums(std::vector<Enum>& enums, std::vector<Enum>& more) {
    std::unordered_map<std::string, std::string> keys;
    for (const Enum& plain : enums) {
        const std::string key = plain.api + ':' + plain.c_name;
        keys[key] = key;
        for (const Enumerator& member : plain.members) {
            keys.emplace(plain.api + ':' + member.c_name, key);
        }
    }
    const auto key_of_enum = [&](const Enum& plain) {
        auto found = keys.find(plain.api + ':' + plain.c_name);
        for (std::size_t i = 0; found == keys.end() && i < plain.members.size(); ++i) {
            found = keys.find(plain.api + ':' + plain.members[i].c_name);
        }
        return found == keys.end() ? plain.api + ':' + plain.c_name : found->second;
    };
    merge_items(enums, more, key_of_enum, absorb_enum);
}

void absorb_api(Api& kept, Api& older) {
    add_missing(kept.required_apis, older.required_apis);
    if (kept.headers.empty()) {
        kept.headers = older.headers;
    }
    if (kept.later_headers.empty()) {
        kept.later_headers = older.later_headers;
    }
    fill_if_empty(kept.error_text, older.error_text);
    if (kept.version_macros.empty()) {
        kept.version_macros = older.version_macros;
        kept.version_header = older.version_header;
    }
    Releases partial = kept.partial_releases;
    add_releases(partial, older.partial_releases);
    keep_if(partial, [&](const std::string& release) {
        const auto knows_whole = [&](const Api& api) {
            return contains(api.releases, release) && !contains(api.partial_releases, release);
        };
        return !knows_whole(kept) && !knows_whole(older);
    });
    kept.partial_releases = std::move(partial);
}

void add(Model& model, Model& more) {
    const auto by_name = [](const auto& item) { return qualified_name(item); };
    const auto by_c_name = [](const auto& item) { return item.api + ':' + item.c_name; };
    const auto keep_newer = [](const auto& /*kept*/, const auto& /*older*/) {};
    merge_items(
        model.apis, more.apis, [](const Api& api) { return api.name; }, absorb_api);
    merge_items(model.sets, more.sets, by_name, absorb_set);
    merge_enums(model.enums, more.enums);
    merge_items(model.structs, more.structs, by_name, absorb_struct);
    merge_items(
        model.calls, more.calls, [](const Call& call) { return key_of(call); }, absorb_call);
    merge_items(model.struct_names, more.struct_names, by_c_name, keep_newer);
    merge_items(model.skipped, more.skipped, by_c_name, keep_newer);
    merge_items(model.unlinked, more.unlinked, by_c_name, keep_newer);
}

}  // namespace

Model merge(std::vector<Input> inputs) {
    if (inputs.size() == 1) {
        return std::move(inputs[0].model);
    }
    check_values(inputs);
    for (Input& input : inputs) {
        for (const Input& other : inputs) {
            if (&other != &input) {
                take_new_names(input.model, other.model);
            }
        }
    }
    Model model;
    Strings origins;
    for (Input& input : inputs) {
        add(model, input.model);
        origins.push_back(input.origin);
    }
    sort_model(model);
    validate(model, "the merge of " + join(origins, ", "));
    unlink_dangling(model);
    return model;
}

}  // namespace rdmaflags::tool
