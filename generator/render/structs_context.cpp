#include <fmt/core.h>

#include <map>
#include <unordered_map>

#include "render/context.hpp"
#include "support/words.hpp"

namespace rdmaflags::tool {
namespace {

// What is left of a line of 100 columns.
constexpr std::size_t doc_width = 92;
constexpr std::size_t message_width = 73;
constexpr std::size_t names_width = 47;

Strings wrap(const std::string& text, std::size_t width) {
    Strings lines;
    for (const std::string& word : split(text, ' ')) {
        if (lines.empty() || lines.back().size() + 1 + word.size() > width) {
            lines.push_back(word);
        } else {
            lines.back() += ' ' + word;
        }
    }
    return lines;
}

Strings wrapped_doc(const std::string& comment, const std::string& own_line) {
    return doc_with(comment, join(wrap(own_line, doc_width), "\n"));
}

/// A static_assert's message, as one string literal for each line.
Strings literals(const std::string& message) {
    Strings lines = wrap(message, message_width);
    for (std::string& line : lines) {
        line = fmt::format("\"{}{}\"", line, &line == &lines.back() ? "" : " ");
    }
    return lines;
}

Strings lacking(const std::string& what, const Api& api, const Releases& releases) {
    std::string message = "the installed release lacks " + what;
    if (const std::string first = describe_releases(api, {releases.front()}); !first.empty()) {
        message += "; the first known to have it is " + first;
        if (releases.back() != api.releases.back()) {
            message += ", and the last is " + releases.back();
        }
    }
    return literals(message);
}

/// "A", "A or B", "A, B or C".
std::string any_one_of(const Strings& names) {
    const std::string others = join(slice(names, 0, names.size() - 1), ", ");
    return others.empty() ? names.back() : others + " or " + names.back();
}

class StructContext {
public:
    StructContext(const Struct& c_struct, const Api& api, const Set* mask)
        : struct_(c_struct), api_(api), mask_(mask) {
        if (mask != nullptr) {
            for (const Member& member : mask->members) {
                bit_names_[member.c_name] = "Field::" + member.name;
            }
        }
    }

    Context make() && {
        Context context;
        context["type"] = type_of(struct_);
        context["field"] = mask_ == nullptr ? "" : mask_->api + "::" + mask_->enum_name;
        context["mask_member"] = struct_.mask_member;
        context["lacking"] = struct_.releases == api_.releases
                                 ? Strings()
                                 : lacking(struct_.c_name, api_, struct_.releases);
        Context& accessors = context["accessors"] = Context::array();
        for (const Accessor& accessor : struct_.accessors) {
            accessors.push_back(make(accessor));
        }
        Context& probes = context["probes"] = Context::array();
        for (const auto& [path, name] : probes_) {
            probes.push_back({{"path", path}, {"name", name}});
        }
        return context;
    }

private:
    [[nodiscard]] bool is_in_every_release(const Accessor& accessor) const {
        return accessor.releases == struct_.releases;
    }

    /// The name of an alias that gives the member's type, where the installed struct has it.
    const std::string& probe_for(const std::string& path) {
        return probes_.try_emplace(path, pascal_case(words_of(path)) + "Type").first->second;
    }

    [[nodiscard]] std::string own_doc(const Accessor& accessor) const {
        Strings members;
        for (const Slot& slot : accessor.slots) {
            members.push_back(fmt::format("`{}` ({})", slot.path, slot.type));
        }
        const char* const link = members.empty() || accessor.bit.empty() ? "" : ", with ";
        return join(members, ", ") + link + accessor.bit +
               release_note(api_, accessor.releases, struct_.releases) + '.';
    }

    /// What must hold for the installed release to have the accessor. Empty if it always does.
    std::string condition_for(const Accessor& accessor) {
        if (is_in_every_release(accessor) && !accessor.slots.empty()) {
            return {};
        }
        return accessor.bit.empty()
                   ? fmt::format("has_member<{}, Struct>", probe_for(accessor.slots[0].path))
                   : fmt::format("has_bit<Self, {}>", bit_names_.at(accessor.bit));
    }

    void add_parameters(const Accessor& accessor, Context& context) {
        for (const Slot& slot : accessor.slots) {
            const std::string name =
                accessor.slots.size() == 1 ? "value" : split(slot.path, '.').back();
            const std::string set = slot.sets.empty() ? "" : qualified_name(slot.sets[0]);
            std::string type = set;
            if (set.empty()) {
                type = is_in_every_release(accessor)
                           ? fmt::format("decltype(C::{})", slot.path)
                           : fmt::format("IfDeclared<{}, C>", probe_for(slot.path));
            }
            context["parameters"].push_back(fmt::format("{} {}", type, name));
            context["slots"].push_back(
                {{"path", slot.path},
                 {"value", set.empty() ? name : fmt::format("to_c<{}>({})", set, name)}});
        }
    }

    Context make(const Accessor& accessor) {
        Context context;
        context["name"] = accessor.name;
        context["doc"] = wrapped_doc(accessor.doc, own_doc(accessor));
        const std::string bit = accessor.bit.empty() ? "" : bit_names_.at(accessor.bit);
        context["bit"] = bit;
        Strings displaced;
        for (const std::string& other_bit : accessor.displaces) {
            displaced.push_back(bit_names_.at(other_bit));
        }
        context["displaces"] = join(displaced, " | ");
        const std::string place = struct_.c_name + "::" + accessor.name;
        if (const std::string needs = context["needs"] = condition_for(accessor); !needs.empty()) {
            context["lacking"] =
                lacking(accessor.slots.empty() ? accessor.bit : place, api_, accessor.releases);
        }

        const bool is_single = accessor.slots.size() == 1 && accessor.whole.empty();
        // What the getter reads. Overloads share one getter.
        const std::string path = is_single ? accessor.slots[0].path : accessor.whole;
        context["path"] =
            !path.empty() && std::exchange(last_getter_, accessor.name) == accessor.name ? ""
                                                                                         : path;
        if (accessor.slots.empty()) {
            context["form"] = "flag";
        } else if (const Strings sets = qualified_names(accessor.slots[0].sets);
                   is_single && !sets.empty()) {
            context["form"] = "set";
            context["set"] = sets[0];
            context["sets"] = join(sets, ", ");
            context["read_as"] = sets.size() == 1 ? sets[0] : "SetOf<Set>";
            context["takes"] = literals(place + " takes " + any_one_of(sets));
            context["holds"] = literals(fmt::format("{} holds {}; say which, as in {}<{}>()", place,
                                                    any_one_of(sets), accessor.name, sets[0]));
            const std::string names = join(sets, ", ") + path + bit;
            context["gap"] = names.size() <= names_width ? " " : "\n            ";
        } else if (is_single && accessor.slots[0].is_array) {
            context["form"] = "array";
        } else {
            context["form"] = "values";
            add_parameters(accessor, context);
        }
        return context;
    }

    const Struct& struct_;
    const Api& api_;
    const Set* mask_;
    std::unordered_map<std::string, std::string> bit_names_;
    std::map<std::string, std::string> probes_;
    std::string last_getter_;
};

}  // namespace

std::string type_of(const Struct& c_struct) {
    // A function may have the same name as a tag.
    return (c_struct.tagged ? "struct " : "detail::typedefs::") + c_struct.c_name;
}

Context structs_context(const Model& model, const Api& api) {
    std::unordered_map<std::string, const Set*> sets = {{"", nullptr}};
    for (const Set& set : model.sets) {
        sets[qualified_name(set)] = &set;
    }
    Context context = api_context(api);
    for (const char* list : {"tags", "typedefs", "builders", "structs"}) {
        context[list] = Context::array();
    }
    for (const Struct& c_struct : model.structs) {
        if (c_struct.api != api.name) {
            continue;
        }
        context[c_struct.tagged ? "tags" : "typedefs"].push_back(c_struct.c_name);
        context["structs"].push_back(
            StructContext(c_struct, api, sets.at(qualified_name(c_struct.mask_set))).make());
        if (!c_struct.mask_set.empty()) {
            const std::string own_line =
                fmt::format("Builds `{}`{}. Its mask is {}{}.", c_struct.c_name,
                            release_note(api, c_struct.releases, api.releases),
                            qualified_name(c_struct.mask_set),
                            c_struct.mask_member.empty() ? ", which the call takes" : "");
            context["builders"].push_back({{"name", c_struct.name},
                                           {"type", type_of(c_struct)},
                                           {"doc", wrapped_doc(c_struct.doc, own_line)}});
        }
    }
    return context;
}

}  // namespace rdmaflags::tool
