// Chooses how verify.hpp finds each C constant: by asking its enum, or through a placeholder.
#include <map>
#include <unordered_set>

#include "model/model_file.hpp"
#include "render/context.hpp"

namespace rdmaflags::tool {
namespace {

using Members = std::vector<const Member*>;

/// A check that couldn't see the set's declaration would take every member to be absent.
const std::string& checking_api(const Set& set, const Model& model) {
    const Api* other = find_api(model, set.reached_through);
    return other != nullptr && contains(other->required_apis, set.api) ? other->name : set.api;
}

/// The same for an API whichever others are generated with it, and with or without comments.
std::string tree_digest(Model model, const Api& api) {
    keep_apis(model, {api.name});
    remove_docs(model);
    return digest(format_model(model));
}

bool is_wherever(const Member& anchor, const Member& member) {
    return all_of(member.releases,
                  [&](const std::string& release) { return contains(anchor.releases, release); });
}

class SetCheck {
public:
    SetCheck(const Set& set, const Api& api) : set_(set), api_(api) {}

    Context make() {
        Context context;
        context["enum"] = set_.api + "::" + set_.enum_name;
        context["package"] = api_.package;
        std::map<std::string, Members> by_enum;
        Context& members = context["members"] = Context::array();
        for (const Member& member : set_.members) {
            const std::string& first = member.releases.front();
            Context entry;
            entry["name"] = member.name;
            entry["c_name"] = member.c_name;
            context["first_releases"].push_back(first == unknown_release ? "" : first);
            members.push_back(std::move(entry));
            (member.c_enum.empty() ? unasked_ : by_enum[member.c_enum]).push_back(&member);
        }
        Context& c_enums = context["c_enums"] = Context::array();
        for (auto& [name, enumerators] : by_enum) {
            if (Context asking = ask(name, std::move(enumerators)); !asking["asked"].empty()) {
                c_enums.push_back(std::move(asking));
            }
        }
        return context;
    }

    /// Those that need a placeholder, once `make` has run.
    [[nodiscard]] const Members& unasked() const { return unasked_; }

    /// A release may turn an enumerator into a macro. But where some releases lack the enumerator,
    /// a macro is far more likely to be a program's own stand-in.
    [[nodiscard]] Context constant(const Member& member) const {
        return {{"c_name", member.c_name},
                {"may_be_macro", member.c_enum.empty() || is_everywhere(member)}};
    }

private:
    [[nodiscard]] bool is_everywhere(const Member& member) const {
        return member.releases == api_.releases;
    }

    /// An enum is found by its name, or as the type of an anchor: one of its enumerators, which
    /// has a placeholder. There are two ways where that is harmless, since either may be deleted.
    Context ask(const std::string& c_enum, Members enumerators) {
        const bool is_named = is_identifier(c_enum) && !is_cpp_keyword(c_enum);
        std::stable_sort(enumerators.begin(), enumerators.end(),
                         [](auto* a, auto* b) { return a->releases.size() > b->releases.size(); });
        Members anchors;
        Context context = {{"name", is_named ? c_enum : ""},
                           {"anchors", Context::array()},
                           {"asked", Context::array()}};
        for (const Member* member : enumerators) {
            const auto leads_to_it = [&](auto* anchor) { return is_wherever(*anchor, *member); };
            const bool is_reached = is_named || any_of(anchors, leads_to_it);
            const bool has_room = anchors.size() < (is_named ? 1U : 2U);
            if (has_room && (!is_reached || is_everywhere(*member))) {
                anchors.push_back(member);
                context["anchors"].push_back(member->c_name);
            } else if (is_reached) {
                context["asked"].push_back(constant(*member));
                continue;
            }
            unasked_.push_back(member);
        }
        return context;
    }

    const Set& set_;
    const Api& api_;
    Members unasked_;
};

}  // namespace

Context verify_context(const Model& model, const Api& api) {
    Context context = api_context(api);
    context["c_headers"] = api.headers;
    context["tree"] = tree_digest(model, api);
    Context& required = context["required"] = Context::array();
    for (const std::string& name : api.required_apis) {
        required.push_back(
            {{"name", name}, {"is_verified", !find_api(model, name)->headers.empty()}});
    }
    Context& sets = context["sets"] = Context::array();
    Context& placeholders = context["placeholders"] = Context::array();
    std::unordered_set<std::string_view> seen;
    for (const Set& set : model.sets) {
        if (checking_api(set, model) != api.name) {
            continue;
        }
        SetCheck check(set, *find_api(model, set.api));
        sets.push_back(check.make());
        for (const Member* member : check.unasked()) {
            if (seen.insert(member->c_name).second) {
                placeholders.push_back(check.constant(*member));
            }
        }
    }
    return context;
}

}  // namespace rdmaflags::tool
