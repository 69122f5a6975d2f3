#include "render/member_types.hpp"

#include <optional>
#include <set>

#include "model/validate.hpp"
#include "render/c_types.hpp"
#include "support/words.hpp"

namespace rdmaflags::tool {
namespace {

/// A type that is a name or some keywords, perhaps const, and then stars.
struct SimpleType {
    bool is_const = false;
    std::string name;
    std::size_t stars = 0;
    /// Whether every C header has it.
    bool is_standard = false;

    [[nodiscard]] std::string text() const {
        return (is_const && stars != 0 ? "const " : "") + name + std::string(stars, '*');
    }
};

std::optional<SimpleType> parse(const std::string& text) {
    SimpleType type;
    const std::size_t end = text.find_last_not_of("* ") + 1;
    type.stars = static_cast<std::size_t>(std::count(text.begin(), text.end(), '*'));
    Strings words = split(text.substr(0, end), ' ');
    if (words.empty() || !all_of(words, is_identifier)) {
        return std::nullopt;
    }
    type.is_const = words[0] == "const";
    keep_if(words, [](const std::string& word) {
        return !is_any_of(word, {"const", "enum", "struct", "union"});
    });
    type.name = join(words, " ");
    type.is_standard = !words.empty() && all_of(words, is_standard_type_word);
    // Names with a capital are ours.
    const bool can_be_alias =
        type.stars <= 1 && is_cpp_name(type.name) && type.name == lower_case(type.name);
    return type.is_standard || can_be_alias ? std::optional(type) : std::nullopt;
}

}  // namespace

MemberTypes::MemberTypes(const std::vector<Accessor>& accessors, const Api& api)
    : types_hold_(api.partial_releases.empty()) {
    std::set<std::string> taken = {api.name, "before", "list", "member", "on", "value"};
    taken.insert(api.required_apis.begin(), api.required_apis.end());
    for (const Accessor& accessor : accessors) {
        taken.insert({accessor.name, "add_" + accessor.name});
        for (const Slot& slot : accessor.slots) {
            taken.insert(split(slot.path, '.').back());
        }
    }
    for (const Accessor& accessor : accessors) {
        for (const Slot& slot : accessor.slots) {
            const auto type = parse(slot.type);
            if (!types_hold_ || !type || type->is_standard || slot.is_array || !slot.sets.empty() ||
                taken.count(type->name) != 0 || is_reserved_accessor(type->name)) {
                continue;
            }
            Alias& alias = aliases_[type->name];
            if (alias.releases == nullptr || alias.releases->size() < accessor.releases.size()) {
                alias = {slot.path, type->stars == 1, &accessor.releases};
            }
        }
    }
}

std::string MemberTypes::spell(const Slot& slot, const Accessor& accessor) {
    const auto type = parse(slot.type);
    if (!types_hold_ || !type || slot.is_array) {
        return deduce(slot.path);
    }
    const auto alias = aliases_.find(type->name);
    const bool has_alias = alias != aliases_.end() &&
                           alias->second.is_pointee == (type->stars == 1) &&
                           all_of(accessor.releases, [&](const std::string& release) {
                               return contains(*alias->second.releases, release);
                           });
    return type->is_standard || has_alias ? type->text() : deduce(slot.path);
}

std::string MemberTypes::deduce(const std::string& path) {
    return "detail::IfDeclared<" + probe(path) + ", Struct>";
}

std::string MemberTypes::probe(const std::string& path, const std::string& enumerator) {
    std::string& name = probes_[{path, enumerator}];
    if (name.empty()) {
        name = "TypeOf" + pascal_case(words_of(enumerator.empty() ? path : enumerator));
        if (const unsigned earlier = probe_names_[name]++; earlier != 0) {
            name += '_' + std::to_string(earlier);  // As for a.b and a_b.
        }
    }
    return name;
}

void MemberTypes::declare_in(Context& context) {
    Context& aliases = context["aliases"] = Context::array();
    for (const auto& [name, alias] : aliases_) {
        aliases.push_back(
            {{"name", name}, {"probe", probe(alias.path)}, {"is_pointee", alias.is_pointee}});
    }
    Context& probes = context["probes"] = Context::array();
    for (const auto& [key, name] : probes_) {
        probes.push_back({{"name", name}, {"path", key.first}, {"enumerator", key.second}});
    }
}

}  // namespace rdmaflags::tool
