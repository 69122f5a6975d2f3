#include "render/setter_effects.hpp"

#include <fmt/format.h>

namespace rdmaflags::tool {

Context SetterEffects::of(const Accessor& accessor) {
    Context selections = Context::array();
    for (const Selector& selector : accessor.selectors) {
        selections.push_back(selection(selector, accessor));
    }
    Strings cleared;
    for (const std::string& bit : accessor.displaces) {
        cleared.push_back(code_.bit(bit));
    }
    Context inner = inner_bits(accessor);
    Context checks = checks_of(accessor);
    if (selections.empty() && cleared.empty() && inner.empty() && checks.empty()) {
        return nullptr;
    }
    return {{"selections", std::move(selections)},
            {"cleared", std::move(cleared)},
            {"inner_bits", std::move(inner)},
            {"checks", std::move(checks)}};
}

Context SetterEffects::selection(const Selector& selector, const Accessor& selected) const {
    if (is_second_bit(selector, struct_)) {
        return {{"kind", "bit"}, {"bit", code_.bit(selector.constant)}, {"only_if", ""}};
    }
    const Accessor& holder = code_.holder(selector.path);
    const Slot& slot = holder.slots[0];
    Context context = {{"path", slot.path}, {"only_if", only_if(selector, selected)}};
    if (selector.kind == Selector::Kind::Flag || selector.kind == Selector::Kind::Same) {
        const bool is_same = selector.kind == Selector::Kind::Same;
        context["kind"] = "add";
        context["bit"] = "";
        context["accessor"] = holder.name;
        context["flags"] = is_same ? "value" : code_.flag(slot, selector.constant);
        context["undisplaced"] = is_same || selector.displaces.empty()
                                     ? ""
                                     : bits_for(slot, code_.set_of(slot, selector.constant),
                                                code_.undisplaced(selector));
    } else {
        context["kind"] = code_.is_enumerator(selector) ? "enumerator" : "number";
        context["constant"] = selector.constant;
        context["value"] = selector.kind == Selector::Kind::Boolean ? 1 : selector.value;
        context["bit"] = holder.bit == selected.bit ? "" : code_.bit(holder.bit);
    }
    return context;
}

std::string SetterEffects::only_if(const Selector& selector, const Accessor& selected) const {
    const bool is_arm = selector.kind == Selector::Kind::Flag && !selector.displaces.empty();
    Strings tests;
    if (selector.gives_way && !is_arm && is_one_member(selected) && !selected.slots[0].is_array &&
        selected.slots[0].sets.empty()) {
        tests.emplace_back("detail::is_nonzero(value)");
    }
    if (selector.kind == Selector::Kind::Default ||
        (selector.gives_way && (is_arm || selector.kind == Selector::Kind::Choice))) {
        tests.push_back(code_.is_open(selector));
    }
    return join(tests, " && ");
}

Context SetterEffects::inner_bits(const Accessor& whole) {
    Context list = Context::array();
    Strings seen = also_set_by(whole);
    for (const Selector& selector : whole.selectors) {
        seen.push_back(selector.constant);
    }
    for (const Accessor* inner : second_bit_members_) {
        const std::string& path = inner->slots[0].path;
        if (!is_one_member(whole) || !lies_in(path, whole.slots[0].path)) {
            continue;
        }
        for (const Selector& bit : inner->selectors) {
            if (!is_second_bit(bit, struct_) || contains(seen, bit.constant)) {
                continue;
            }
            seen.push_back(bit.constant);
            Strings tests;
            for (const Selector& condition : inner->valid_when.value_or(std::vector<Selector>())) {
                tests.push_back(code_.test(condition));
            }
            tests.push_back(code_.test({Selector::Kind::Boolean, path, ""}));
            for (const std::string& arm : bit.other_arms) {
                tests.push_back(
                    fmt::format("detail::may_hold({}, {})", member_at(path), member_at(arm)));
            }
            list.push_back({{"probe", types_.probe(path)},
                            {"only_if", join(tests, " && ")},
                            {"bit", code_.bit(bit.constant)}});
        }
    }
    return list;
}

std::vector<const Accessor*> SetterEffects::members_with_second_bit() const {
    std::vector<const Accessor*> found;
    for (const Accessor& one : struct_.accessors) {
        if (is_one_member(one) && !one.slots[0].is_array &&
            any_of(one.selectors, [&](const auto& it) { return is_second_bit(it, struct_); })) {
            found.push_back(&one);
        }
    }
    return found;
}

Context SetterEffects::checks_of(const Accessor& accessor) const {
    Context checks = Context::array();
    for (const Slot& slot : accessor.slots) {
        if (slot.sets.empty() && slot.coding.bit_width != 0) {
            checks.push_back(
                {{"wrong", fmt::format("detail::copy_of({}) != {}", member_at(slot.path),
                                       parameter_for(slot, accessor))},
                 {"text", "is too narrow for this value"}});
        }
        Strings values;
        Strings names;
        for (const Selector* choice : choices_that_read(accessor, slot)) {
            values.push_back(std::to_string(choice->value) + 'U');
            names.push_back(choice->constant);
        }
        if (!values.empty()) {
            checks.push_back(
                {{"wrong", fmt::format("!detail::is_among({}, {})", parameter_for(slot, accessor),
                                       join(values, ", "))},
                 {"text", "takes one of " + join(names, ", ")}});
        }
    }
    return checks;
}

std::vector<const Selector*> SetterEffects::choices_that_read(const Accessor& action,
                                                              const Slot& opcode) const {
    std::vector<const Selector*> choices;
    if (!action.is_action) {
        return choices;
    }
    for (const Accessor& other : struct_.accessors) {
        const auto is_stored = [&](const Slot& slot) {
            return &slot == &opcode ||
                   any_of(other.slots, [&](const Slot& its) { return its.path == slot.path; });
        };
        for (const Selector& selector : other.selectors) {
            if (selector.kind == Selector::Kind::Choice && selector.path == opcode.path &&
                !other.deprecated && all_of(action.slots, is_stored)) {
                choices.push_back(&selector);
            }
        }
    }
    return choices;
}

}  // namespace rdmaflags::tool
