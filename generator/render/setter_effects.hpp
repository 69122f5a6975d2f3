// What a setter does besides storing its members and marking its bit.
#pragma once

#include <string>
#include <vector>

#include "render/member_code.hpp"
#include "render/member_types.hpp"

namespace rdmaflags::tool {

class SetterEffects {
public:
    SetterEffects(const Struct& c_struct, const MemberCode& code, MemberTypes& types)
        : struct_(c_struct), code_(code), types_(types) {}

    /// Null if it does nothing else.
    Context of(const Accessor& accessor);

private:
    /// How the setter makes the selector hold.
    [[nodiscard]] Context selection(const Selector& selector, const Accessor& selected) const;
    /// Empty if the setter always selects.
    [[nodiscard]] std::string only_if(const Selector& selector, const Accessor& selected) const;
    /// The setter of a whole struct sets the bit of each member within it that has a value.
    Context inner_bits(const Accessor& whole);
    /// The outermost comes first, since the accessors are sorted.
    [[nodiscard]] std::vector<const Accessor*> members_with_second_bit() const;
    /// Mistakes that show only in the values, once they are stored.
    [[nodiscard]] Context checks_of(const Accessor& accessor) const;
    /// For an action that takes an opcode: those that read all of its other members.
    [[nodiscard]] std::vector<const Selector*> choices_that_read(const Accessor& action,
                                                                 const Slot& opcode) const;

    const Struct& struct_;
    const MemberCode& code_;
    MemberTypes& types_;
    std::vector<const Accessor*> second_bit_members_ = members_with_second_bit();
};

}  // namespace rdmaflags::tool
