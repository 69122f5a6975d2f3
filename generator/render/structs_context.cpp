#include "render/structs_context.hpp"

#include <unordered_map>

#include "model/validate.hpp"
#include "render/doc_lines.hpp"
#include "render/member_types.hpp"

namespace rdmaflags::tool {
namespace {

std::string enum_of(const Set& set) { return set.api + "::" + set.enum_name; }

/// The first release that has something, and the last unless that is the newest.
Context since(const Api& api, const Releases& releases) {
    const std::string first = describe_releases(api, {releases.front()});
    const bool is_gone = !first.empty() && releases.back() != api.releases.back();
    return {{"first", first}, {"last", is_gone ? releases.back() : ""}};
}

Context stored_at(const std::string& path, const SetRefs& sets, const Coding& coding) {
    return {{"path", path},
            {"sets", qualified_names(sets)},
            {"bit_width", coding.bit_width},
            {"big_endian", coding.big_endian}};
}

/// A model may come from anywhere, and its types go into comments.
bool can_be_shown(const std::string& type) {
    return all_of(type, [](char c) {
        return is_identifier_char(c) || std::string_view(" *,()[]").find(c) != std::string::npos;
    });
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

class MembersContext {
public:
    MembersContext(const Struct& c_struct, const Selection& selection, const Api& api,
                   const MembersContexts& scope)
        : struct_(c_struct),
          selection_(selection),
          api_(api),
          scope_(scope),
          types_(selection.accessors, api) {
        if (!c_struct.mask_set.empty()) {
            for (const Member& member : scope.set(c_struct.mask_set).members) {
                bit_names_[member.c_name] = member.name;
            }
        }
    }

    Context make() && {
        Context context;
        context["key"] = selection_.key;
        context["type"] = type_of(struct_);
        context["c_name"] = struct_.c_name;
        context["field"] = struct_.mask_set.empty() ? "" : enum_of(scope_.set(struct_.mask_set));
        context["since"] =
            struct_.releases == api_.releases ? Context() : since(api_, struct_.releases);
        Context& accessors = context["accessors"] = Context::array();
        for (const Accessor& accessor : selection_.accessors) {
            accessors.push_back(make(accessor));
        }
        types_.declare_in(context);
        return context;
    }

private:
    /// The C++ name of a member of one of the sets, and that set.
    [[nodiscard]] std::pair<std::string, std::string> flag(const SetRefs& sets,
                                                           const std::string& c_name) const {
        for (const SetRef& ref : sets) {
            for (const Member& member : scope_.set(ref).members) {
                if (member.c_name == c_name) {
                    return {enum_of(scope_.set(ref)) + "::" + member.name, qualified_name(ref)};
                }
            }
        }
        return {};
    }

    [[nodiscard]] Context make(const Selector& selector, const Accessor& selected) const {
        if (is_second_bit(selector, struct_)) {
            return {{"kind", "bit"}, {"bit", bit_names_.at(selector.constant)}, {"is_guard", true}};
        }
        const Accessor& holder = *accessor_at(struct_, selector.path);
        const Slot& slot = holder.slots[0];
        const auto [name, set] = flag(slot.sets, selector.constant);
        Strings displaced;
        for (const std::string& other : selector.displaces) {
            displaced.push_back(flag(slot.sets, other).first);
        }
        return {{"kind", selector_kind_names.at(static_cast<std::size_t>(selector.kind))},
                {"accessor", holder.name},
                {"member", stored_at(slot.path, slot.sets, slot.coding)},
                {"bit", holder.bit == selected.bit ? "" : bit_names_.at(holder.bit)},
                {"constant", selector.constant},
                {"value", selector.kind == Selector::Kind::Boolean ? 1 : selector.value},
                {"is_enumerator", is_enumerator(selector, slot)},
                {"is_guard", selector.is_guard},
                {"flag", name},
                {"set", set},
                {"displaces", displaced}};
    }

    static bool is_enumerator(const Selector& selector, const Slot& holder) {
        return selector.kind == Selector::Kind::Choice && holder.width == 0;
    }

    Context make(const Slot& slot, const Accessor& accessor) {
        Context context = stored_at(slot.path, slot.sets, slot.coding);
        const std::string type =
            slot.sets.empty() ? types_.spell(slot, accessor) : qualified_name(slot.sets[0]);
        const std::string name = split(slot.path, '.').back();
        context["type"] = type;
        context["c_type"] =
            starts_with(type, "IfDeclared<") && can_be_shown(slot.type) ? slot.type : "";
        context["parameter"] = is_one_member(accessor) ? "value"
                               : is_cpp_name(name)     ? name
                                                       : "member_" + name;
        if (!slot.sets.empty()) {
            context["word"] = stored_at(slot.path, {}, slot.coding);
        }
        return context;
    }

    /// What tells whether the installed release has the accessor. Empty if its bit does.
    std::string probe_for(const Accessor& accessor) {
        for (const Selector& selector : accessor.selectors) {
            if (accessor.is_action && selector.kind == Selector::Kind::Choice &&
                is_enumerator(selector, accessor_at(struct_, selector.path)->slots[0])) {
                return types_.probe(selector.path, selector.constant);
            }
        }
        if (!accessor.bit.empty()) {
            return {};
        }
        return types_.probe(accessor.slots.empty() ? accessor.selectors[0].path
                                                   : accessor.slots.back().path);
    }

    /// What the getter reads. Overloads share one getter.
    Context result_of(const Accessor& accessor, const Context& members) {
        const bool has_getter = is_one_member(accessor) || !accessor.whole.empty();
        if (!has_getter || std::exchange(last_getter_, accessor.name) == accessor.name) {
            return nullptr;
        }
        if (is_one_member(accessor)) {
            return {{"path", accessor.slots[0].path}, {"type", members[0]["type"]}};
        }
        return {{"path", accessor.whole}, {"type", types_.deduce(accessor.whole)}};
    }

    Context make(const Accessor& accessor) {
        const std::string form = form_of(accessor);
        Context context;
        context["form"] = form;
        context["name"] = accessor.name;
        context["place"] = selection_.name + "::" + accessor.name;
        context["doc"] = doc_lines(accessor.doc);
        context["deprecated"] = accessor.deprecated;
        context["c_bit"] = accessor.bit;
        context["bit"] = bit_names_.at(accessor.bit);
        context["releases"] = release_note(api_, accessor.releases, struct_.releases);
        const bool may_lack = accessor.releases != struct_.releases || form == "flag";
        context["since"] = may_lack ? since(api_, accessor.releases) : Context();
        context["probe"] = may_lack ? probe_for(accessor) : "";
        Context& displaces = context["displaces"] = Context::array();
        for (const std::string& bit : accessor.displaces) {
            displaces.push_back(bit_names_.at(bit));
        }
        Context& selectors = context["selectors"] = Context::array();
        for (const Selector& selector : accessor.selectors) {
            selectors.push_back(make(selector, accessor));
        }
        context["with"] = also_set_by(accessor);
        context["has_inner_guard"] =
            any_of(accessor.selectors, [](const Selector& one) { return one.is_guard; });
        Context& members = context["members"] = Context::array();
        for (const Slot& slot : accessor.slots) {
            members.push_back(make(slot, accessor));
        }
        context["result"] = result_of(accessor, members);
        const Set* numbered =
            is_one_member(accessor) ? scope_.numbered_by(accessor.slots[0].type, api_) : nullptr;
        context["bit_numbers"] = numbered == nullptr ? "" : enum_of(*numbered);
        return context;
    }

    const Struct& struct_;
    const Selection& selection_;
    const Api& api_;
    const MembersContexts& scope_;
    MemberTypes types_;
    std::unordered_map<std::string, std::string> bit_names_ = {{"", ""}};
    std::string last_getter_;
};

}  // namespace

std::string type_of(const Struct& c_struct) {
    // A function may have the same name as a tag.
    return (c_struct.tagged ? "struct ::" : "detail::typedefs::") + c_struct.c_name;
}

MembersContexts::MembersContexts(const Model& model) : model_(model) {
    for (const Set& set : model.sets) {
        sets_.emplace(ref_to(set), &set);
        if (has_bit_numbers(set)) {
            bit_numbers_.insert({{set.c_name, &set}, {"enum " + set.c_name, &set}});
            for (const std::string& name : set.typedefs) {
                bit_numbers_.emplace(name, &set);
            }
        }
    }
}

const Set* MembersContexts::numbered_by(const std::string& c_type, const Api& user) const {
    const auto found = bit_numbers_.find(c_type);
    const Set* set = found == bit_numbers_.end() ? nullptr : found->second;
    return set != nullptr && (set->api == user.name || contains(user.required_apis, set->api))
               ? set
               : nullptr;
}

Context MembersContexts::of(const Struct& c_struct) const {
    const Selection all{c_struct.c_name, type_of(c_struct), c_struct.accessors};
    return MembersContext(c_struct, all, *find_api(model_, c_struct.api), *this).make();
}

Context MembersContexts::of(const Struct& c_struct, Selection selection) const {
    // A setter calls those of the members that select its own.
    auto& accessors = selection.accessors;
    for (std::size_t i = 0; i < accessors.size(); ++i) {
        for (const Selector& selector : std::vector(accessors[i].selectors)) {
            const Accessor* holder = accessor_at(c_struct, selector.path);
            if (holder != nullptr &&
                !any_of(accessors, [&](const Accessor& one) { return one.name == holder->name; })) {
                accessors.push_back(*holder);
            }
        }
    }
    return MembersContext(c_struct, selection, *find_api(model_, c_struct.api), *this).make();
}

Context structs_context(const Model& model, const Api& api) {
    const MembersContexts members(model);
    Context context = api_context(api);
    Context& structs = context["structs"] = Context::array();
    for (const Struct& c_struct : model.structs) {
        if (c_struct.api != api.name) {
            continue;
        }
        Context one = members.of(c_struct);
        one["mask"] =
            c_struct.mask_member.empty() || c_struct.mask_set.empty()
                ? Context()
                : stored_at(c_struct.mask_member, {c_struct.mask_set}, c_struct.mask_coding);
        one["tree"] = digest(one.dump(-1, ' ', false, Context::error_handler_t::replace));
        one["tagged"] = c_struct.tagged;
        one["builder"] = c_struct.has_builder ? c_struct.name : "";
        one["mask_set"] = qualified_name(c_struct.mask_set);
        one["deprecated"] = c_struct.deprecated;
        one["doc"] = doc_lines(c_struct.doc);
        one["releases"] = release_note(api, c_struct.releases, api.releases);
        structs.push_back(std::move(one));
    }
    return context;
}

}  // namespace rdmaflags::tool
