// What templates/structs.hpp.j2 and members.j2 are given.
#include <fmt/format.h>

#include <map>

#include "render/context.hpp"
#include "render/doc_lines.hpp"
#include "render/member_code.hpp"
#include "render/member_types.hpp"
#include "render/setter_effects.hpp"

namespace rdmaflags::tool {
namespace {

/// Ends the message for what the installed release lacks.
std::string known_since(const Api& api, const Releases& releases) {
    const std::string first = describe_releases(api, {releases.front()});
    const bool is_gone = releases.back() != api.releases.back();
    return first.empty() ? ""
                         : "; the first known to have it is " + first +
                               (is_gone ? ", and the last is " + releases.back() : "");
}

/// A model may come from anywhere, and its types go into comments.
bool can_be_shown(const std::string& type) {
    return all_of(type, [](char c) {
        return is_identifier_char(c) || std::string_view(" *,()[]").find(c) != std::string::npos;
    });
}

/// For a comment. It names the member's type where the setter's signature doesn't.
std::string shown_as(const Slot& slot, const std::string& spelt_type) {
    const std::string name = '`' + slot.path + '`';
    if (!slot.sets.empty()) {
        return name + " (" + join(qualified_names(slot.sets), " or ") + ')';
    }
    const bool hides_type = starts_with(spelt_type, "detail::") && !slot.type.empty();
    return hides_type && can_be_shown(slot.type) ? name + " (" + slot.type + ')' : name;
}

const char* form_of(const Accessor& accessor) {
    if (accessor.slots.empty() && accessor.selectors.empty()) {
        return "flag";
    }
    if (accessor.is_chooser) {
        return "chooser";
    }
    if (!is_one_member(accessor)) {
        return "values";
    }
    const Slot& slot = accessor.slots[0];
    return !slot.sets.empty() ? "carrier" : slot.is_array ? "array" : "values";
}

bool is_number(const Slot& slot) { return slot.width != 0 && slot.sets.empty() && !slot.is_array; }

/// The sets of bit numbers that an API can name, by each spelling of their C enum.
using NumberedSets = std::map<std::string, const Set*>;

NumberedSets numbered_sets(const Model& model, const Api& api) {
    NumberedSets sets;
    for (const Set& set : model.sets) {
        if (has_bit_numbers(set) && (set.api == api.name || contains(api.required_apis, set.api))) {
            sets.insert({{set.c_name, &set}, {"enum " + set.c_name, &set}});
            for (const std::string& name : set.typedefs) {
                sets.emplace(name, &set);
            }
        }
    }
    return sets;
}

class MembersContext {
public:
    MembersContext(const Struct& c_struct, const Api& api, const Index& index,
                   const NumberedSets& numbered)
        : struct_(c_struct),
          api_(api),
          index_(index),
          numbered_(numbered),
          code_(c_struct, index),
          types_(c_struct.accessors, api),
          effects_(c_struct, code_, types_) {}

    Context make() && {
        Context context;
        context["type"] = type_of(struct_);
        context["c_name"] = struct_.c_name;
        context["field"] = struct_.mask_set.empty() ? "" : enum_of(index_.set(struct_.mask_set));
        context["may_lack"] = struct_.releases != api_.releases;
        context["since"] = known_since(api_, struct_.releases);
        Context& accessors = context["accessors"] = Context::array();
        for (const Accessor& accessor : struct_.accessors) {
            accessors.push_back(make(accessor));
        }
        types_.declare_in(context);
        return context;
    }

private:
    Context make(const Accessor& accessor) {
        Context context;
        context["form"] = form_of(accessor);
        context["name"] = accessor.name;
        context["place"] = struct_.c_name + "::" + accessor.name;
        context["bit"] = code_.bit(accessor.bit);
        Context& members = context["members"] = Context::array();
        Strings parameters;
        Strings shown;
        for (const Slot& slot : accessor.slots) {
            members.push_back(member(slot, accessor));
            parameters.push_back(type_in(members.back()) + ' ' + parameter_for(slot, accessor));
            shown.push_back(shown_as(slot, type_in(members.back())));
        }
        context["parameters"] = std::move(parameters);
        context["doc"] = doc_lines(accessor.doc.empty() ? "" : accessor.doc + '\n');
        context["summary"] = summary_of(accessor, shown);
        context["deprecated"] = deprecation_of(accessor);
        context["lacks"] = lacks(accessor);
        context["getter"] = getter(accessor, members);
        context["besides"] = effects_.of(accessor);
        context["specifiers"] = specifiers_of(accessor, context["besides"]);
        context["overloads"] = overloads(accessor, members);
        return context;
    }

    static std::string deprecation_of(const Accessor& accessor) {
        if (!accessor.deprecated) {
            return {};
        }
        return accessor.deprecation.empty() ? "the C header deprecates it" : accessor.deprecation;
    }

    /// A setter is constexpr so that clangd reads its body, and marks what the compiler would
    /// refuse. One that holds a check can't be. That one is inlined, and so are its callers.
    static const char* specifiers_of(const Accessor& accessor, const Context& besides) {
        if (!besides.is_null() && !besides.at("checks").empty()) {
            return "RDMAFLAGS_DETAIL_INLINED ";
        }
        const bool calls_check =
            any_of(accessor.slots, [](const Slot& slot) { return !slot.sets.empty(); }) ||
            any_of(accessor.selectors, [](const Selector& one) {
                return one.kind == Selector::Kind::Flag || one.kind == Selector::Kind::Same;
            });
        return calls_check ? "RDMAFLAGS_DETAIL_INLINED constexpr " : "constexpr ";
    }

    static const std::string& type_in(const Context& member) {
        return member.at("type").get_ref<const std::string&>();
    }

    [[nodiscard]] std::string summary_of(const Accessor& accessor, const Strings& members) const {
        Strings also = also_set_by(accessor);
        std::string text = join(members, ", ");
        for (std::size_t i = 0; i < also.size(); ++i) {
            const char* const start = members.empty() ? "Sets " : ", with ";
            text += (i == 0 ? start : i + 1 == also.size() ? " and " : ", ") + also[i];
        }
        return text + release_note(api_, accessor.releases, struct_.releases);
    }

    /// A parameter of the setter, and what is stored for it.
    Context member(const Slot& slot, const Accessor& accessor) {
        const std::string parameter = parameter_for(slot, accessor);
        Context context;
        context["path"] = slot.path;
        context["parameter"] = parameter;
        if (slot.sets.empty()) {
            context["type"] = types_.spell(slot, accessor);
            context["sets"] = nullptr;
            context["stored"] = parameter;
            return context;
        }
        Strings sets = qualified_names(slot.sets);
        sets.resize(is_one_member(accessor) ? sets.size() : 1);
        context["type"] = sets[0];
        context["stored"] = bits_for(slot, join(sets, ", "), parameter);
        context["sets"] = std::move(sets);
        return context;
    }

    /// How to tell whether the installed release has the accessor. Null if each release does.
    Context lacks(const Accessor& accessor) {
        const bool is_flag = accessor.slots.empty() && accessor.selectors.empty();
        if (accessor.releases == struct_.releases && !is_flag) {
            return nullptr;
        }
        return {{"probe", probe_for(accessor)},
                {"c_name", is_flag ? accessor.bit : ""},
                {"since", known_since(api_, accessor.releases)}};
    }

    /// Empty if the accessor's bit tells.
    std::string probe_for(const Accessor& accessor) {
        for (const Selector& selector : accessor.selectors) {
            if (accessor.is_action && selector.kind == Selector::Kind::Choice &&
                code_.is_enumerator(selector)) {
                return types_.probe(selector.path, selector.constant);
            }
        }
        if (!accessor.bit.empty()) {
            return {};
        }
        return types_.probe(accessor.slots.empty() ? accessor.selectors[0].path
                                                   : accessor.slots.back().path);
    }

    /// Null if there is none. Overloads share one getter.
    Context getter(const Accessor& accessor, const Context& members) {
        const bool has_getter = is_one_member(accessor) || !accessor.whole.empty();
        const bool is_shared =
            has_getter && std::exchange(last_getter_, accessor.name) == accessor.name;
        if (!has_getter || (is_shared && !is_one_member(accessor))) {
            return nullptr;
        }
        const Slot whole{accessor.whole, "", {}};
        const Slot& slot = is_one_member(accessor) ? accessor.slots[0] : whole;
        std::string type = &slot == &whole ? types_.deduce(slot.path) : type_in(members[0]);
        std::string value = member_at(slot.path);
        const std::vector<MaskBit> bits = when_set(struct_, accessor).bits;
        if (!slot.sets.empty()) {
            type = slot.sets.size() == 1 ? type : "detail::SetOr<Set, " + type + '>';
            value = set_in(slot, type);
        } else if (slot.is_array) {
            type = "detail::ArrayView<" + type + '>';
            value = fmt::format("detail::{0}<decltype({1})>({1})",
                                slot.is_binary ? "bytes_view" : "array_view", value);
        } else if (bits.empty() && !is_scalar(slot, type)) {
            type = "detail::Value<" + type + '>';
            value = "detail::copy_of(" + value + ')';
        }
        // A view need not have been given a mask that is a call's parameter.
        const bool may_lack_mask = bits.size() == 1 && bits[0].path.empty();
        if (!bits.empty()) {
            type =
                (may_lack_mask ? "detail::IfSet<Self, " : "detail::Optional<Self, ") + type + '>';
        }
        Context context;
        context["type"] = std::move(type);
        context["value"] = std::move(value);
        context["is_set"] = join(code_.tests(bits), " && ");
        context["may_lack_mask"] = may_lack_mask;
        context["several_sets"] =
            slot.sets.size() > 1 ? Context(qualified_names(slot.sets)) : Context();
        const bool may_refuse = slot.sets.size() > 1 || accessor.releases != struct_.releases;
        context["specifiers"] = may_refuse && !slot.is_array ? "constexpr " : "";
        return context;
    }

    static bool is_scalar(const Slot& slot, const std::string& type) {
        return slot.width != 0 || ends_with(type, "*");
    }

    /// Further forms of the setter, which pass their arguments on to it.
    [[nodiscard]] Context overloads(const Accessor& accessor, const Context& members) const {
        Context list = Context::array();
        const std::vector<Slot>& slots = accessor.slots;
        if (accessor.deprecated || accessor.is_chooser) {
            return list;
        }
        const auto numbered =
            is_one_member(accessor) ? numbered_.find(slots[0].type) : numbered_.end();
        if (numbered != numbered_.end()) {
            list.push_back({{"kind", "bit_number"}, {"enum", enum_of(*numbered->second)}});
        }
        const auto is_swappable = [](const Slot& a, const Slot& b) {
            return is_number(a) && a.width == 64 && is_number(b) && b.width == 32;
        };
        if (const auto wide = std::adjacent_find(slots.begin(), slots.end(), is_swappable);
            wide != slots.end()) {
            list.push_back(overload("swapped", members, wide - slots.begin(), {"C", "T"}));
        }
        // A narrower number may have been promoted to `int` after it was converted.
        const auto is_big_endian = [](const Slot& slot) {
            return is_number(slot) && slot.coding.big_endian && slot.width >= 32;
        };
        if (const auto number = std::find_if(slots.begin(), slots.end(), is_big_endian);
            number != slots.end()) {
            list.push_back(overload("host_order", members, number - slots.begin(), {"T"}));
        }
        return list;
    }

    /// One that deduces `types` for the parameters from `first` on.
    static Context overload(const char* kind, const Context& members, std::ptrdiff_t first,
                            const Strings& types) {
        Strings parameters;
        Strings arguments;
        Strings deduced;
        for (const Context& member : members) {
            const std::string name = member.at("parameter");
            const bool is_deduced = first-- <= 0 && deduced.size() < types.size();
            parameters.push_back((is_deduced ? types[deduced.size()] : type_in(member)) + ' ' +
                                 name);
            arguments.push_back(
                is_deduced ? fmt::format("static_cast<{}>({})", type_in(member), name) : name);
            if (is_deduced) {
                deduced.push_back(name);
            }
        }
        return {{"kind", kind},
                {"parameters", parameters},
                {"arguments", arguments},
                {"deduced", deduced}};
    }

    const Struct& struct_;
    const Api& api_;
    const Index& index_;
    const NumberedSets& numbered_;
    MemberCode code_;
    MemberTypes types_;
    SetterEffects effects_;
    std::string last_getter_;
};

/// How the struct's own mask is read and stored. Null if it holds none.
Context own_mask_of(const Struct& c_struct) {
    if (c_struct.mask_member.empty() || c_struct.mask_set.empty()) {
        return nullptr;
    }
    return {{"path", c_struct.mask_member},
            {"loaded", coded(c_struct.mask_coding, "c." + c_struct.mask_member)},
            {"stored", coded(c_struct.mask_coding, "bits")}};
}

bool has_bit_fields(const Struct& c_struct) {
    return c_struct.mask_coding.bit_width != 0 ||
           any_of(c_struct.accessors, [](const Accessor& one) {
               return any_of(one.slots, [](const Slot& it) { return it.coding.bit_width != 0; });
           });
}

}  // namespace

std::string type_of(const Struct& c_struct) {
    // A function may have the same name as a tag.
    return (c_struct.tagged ? "struct ::" : "detail::typedefs::") + c_struct.c_name;
}

Context structs_context(const Index& index, const Api& api) {
    const NumberedSets numbered = numbered_sets(index.model(), api);
    Context context = api_context(api);
    Context& structs = context["structs"] = Context::array();
    for (const Struct& c_struct : index.model().structs) {
        if (c_struct.api != api.name || !has_typed_members(c_struct)) {
            continue;
        }
        Context one = MembersContext(c_struct, api, index, numbered).make();
        one["mask"] = own_mask_of(c_struct);
        one["has_bit_fields"] = has_bit_fields(c_struct);
        one["has_reserved_mask"] = !c_struct.reserved_mask.empty();
        one["tagged"] = c_struct.tagged;
        one["builder"] = c_struct.has_builder ? c_struct.name : "";
        one["mask_set"] = qualified_name(c_struct.mask_set);
        one["deprecated"] = c_struct.deprecated;
        one["doc"] = doc_lines(c_struct.doc.empty() ? "" : c_struct.doc + '\n');
        one["releases"] = release_note(api, c_struct.releases, api.releases);
        structs.push_back(std::move(one));
    }
    return context;
}

}  // namespace rdmaflags::tool
