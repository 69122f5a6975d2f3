#include "render/member_code.hpp"

#include <fmt/format.h>

#include "model/validate.hpp"

namespace rdmaflags::tool {

std::string enum_of(const Set& set) { return set.api + "::" + set.enum_name; }

std::string parameter_for(const Slot& slot, const Accessor& accessor) {
    if (is_one_member(accessor)) {
        return "value";
    }
    const std::string name = split(slot.path, '.').back();
    return is_cpp_name(name) && !is_reserved_accessor(name) ? name : "member_" + name;
}

std::string coded(const Coding& coding, const std::string& bits) {
    if (coding.big_endian) {
        return "detail::big_endian(" + bits + ')';
    }
    return coding.bit_width == 0 ? bits
                                 : fmt::format("detail::bit_field<{}>({})", coding.bit_width, bits);
}

std::string member_at(const std::string& path) { return "this->c()." + path; }

std::string set_in(const Slot& slot, const std::string& set) {
    return fmt::format("detail::from_c<{}>({})", set, coded(slot.coding, member_at(slot.path)));
}

std::string bits_for(const Slot& slot, const std::string& sets, const std::string& value) {
    return coded(slot.coding, fmt::format("detail::to_c<{}>({})", sets, value));
}

std::string MemberCode::bit(const std::string& c_name) const {
    return c_name.empty() ? "" : index_.find_flag(c_name, {struct_.mask_set})->member->name;
}

const Accessor& MemberCode::holder(const std::string& path) const {
    return *accessor_at(struct_, path);
}

bool MemberCode::is_enumerator(const Selector& selector) const {
    return !selector.constant.empty() && holder(selector.path).slots[0].width == 0;
}

std::string MemberCode::flag(const Slot& slot, const std::string& c_name) const {
    const Flag& found = *index_.find_flag(c_name, slot.sets);
    return enum_of(*found.set) + "::" + found.member->name;
}

std::string MemberCode::set_of(const Slot& slot, const std::string& c_name) const {
    return qualified_name(*index_.find_flag(c_name, slot.sets)->set);
}

Strings MemberCode::tests(const std::vector<MaskBit>& bits) const {
    Strings all;
    for (const MaskBit& one : bits) {
        all.push_back(one.is_in_own_mask ? "this->has(Field::" + bit(one.c_name) + ')'
                                         : test({Selector::Kind::Flag, one.path, one.c_name}));
    }
    return all;
}

std::string MemberCode::test(const Selector& condition) const {
    const Slot& slot = holder(condition.path).slots[0];
    switch (condition.kind) {
        case Selector::Kind::Flag:
            return fmt::format("{}.contains({})", set_in(slot, set_of(slot, condition.constant)),
                               flag(slot, condition.constant));
        case Selector::Kind::Choice:
            return fmt::format("detail::is_among({}, {}U)", member_at(slot.path), condition.value);
        default:
            return "detail::is_nonzero(" + member_at(slot.path) + ')';
    }
}

std::string MemberCode::is_open(const Selector& choice) const {
    const WhenSet when = when_set(struct_, holder(choice.path));
    Strings unmade;
    for (const std::string& is_on : tests(when.bits)) {
        unmade.push_back('!' + is_on);
    }
    if (choice.kind == Selector::Kind::Flag) {
        unmade.push_back('(' + undisplaced(choice) + ").empty()");
    } else if (!when.nonzero.empty()) {
        unmade.push_back('!' + test({Selector::Kind::Boolean, when.nonzero, ""}));
    }
    // A flag's test is never joined to another, and so needs no brackets.
    const bool needs_brackets = unmade.size() > 1 && choice.kind != Selector::Kind::Flag;
    return needs_brackets ? '(' + join(unmade, " || ") + ')' : join(unmade, " || ");
}

std::string MemberCode::undisplaced(const Selector& selector) const {
    const Slot& slot = holder(selector.path).slots[0];
    std::string flags = set_in(slot, set_of(slot, selector.constant));
    for (const std::string& other : selector.displaces) {
        flags += " - " + flag(slot, other);
    }
    return flags;
}

}  // namespace rdmaflags::tool
