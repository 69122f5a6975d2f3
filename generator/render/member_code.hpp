// The C++ expressions by which a setter or getter reads, converts and tests a struct's members.
#pragma once

#include <string>

#include "model/index.hpp"
#include "model/struct_state.hpp"

namespace rdmaflags::tool {

/// "ibv::AccessFlag".
std::string enum_of(const Set& set);

/// The name of the setter's parameter for the member.
std::string parameter_for(const Slot& slot, const Accessor& accessor);

/// Converts from the integer that C stores, or into it: the same functions serve both ways.
std::string coded(const Coding& coding, const std::string& bits);
/// The member as C has it.
std::string member_at(const std::string& path);
/// The member, as the set that it carries.
std::string set_in(const Slot& slot, const std::string& set);
/// What to store in the member, for a value of one of the sets.
std::string bits_for(const Slot& slot, const std::string& sets, const std::string& value);

/// What also needs the names of the struct's bits and flags.
class MemberCode {
public:
    MemberCode(const Struct& c_struct, const Index& index) : struct_(c_struct), index_(index) {}

    /// The C++ name of a bit of the struct's own mask. Empty for none.
    [[nodiscard]] std::string bit(const std::string& c_name) const;
    /// The member that a selector or an inner bit is in.
    [[nodiscard]] const Accessor& holder(const std::string& path) const;
    /// Whether the selector's constant is of the C enum that its member has.
    [[nodiscard]] bool is_enumerator(const Selector& selector) const;
    /// With its enum, for a flag that the member carries.
    [[nodiscard]] std::string flag(const Slot& slot, const std::string& c_name) const;
    /// The set in which it is.
    [[nodiscard]] std::string set_of(const Slot& slot, const std::string& c_name) const;

    /// One for each bit that must be on.
    [[nodiscard]] Strings tests(const std::vector<MaskBit>& bits) const;
    /// Whether the condition holds.
    [[nodiscard]] std::string test(const Selector& condition) const;
    /// Whether the program has left open the choice that the selector makes.
    [[nodiscard]] std::string is_open(const Selector& choice) const;
    /// The flags of the selector's member, without those that it displaces.
    [[nodiscard]] std::string undisplaced(const Selector& selector) const;

private:
    const Struct& struct_;
    const Index& index_;
};

}  // namespace rdmaflags::tool
