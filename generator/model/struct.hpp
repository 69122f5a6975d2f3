// The structs of the model: those that have a builder, or a member that carries a set.
#pragma once

#include <string>
#include <vector>

#include "model/set.hpp"

namespace rdmaflags::tool {

/// A member of a C struct.
struct Slot {
    /// Through the structs and unions that hold it, with dots.
    std::string path;
    std::string type;
    /// The sets that it carries.
    SetRefs sets;
    bool is_array = false;
    /// In bits, for an integer. Otherwise 0.
    unsigned width = 0;
};

/// Something besides its mask bit that makes the library read a member.
struct Selector {
    enum class Kind {
        /// `constant` is a bit that must be among those of the member at `path`.
        Flag,
        /// The member at `path` must not be zero.
        Boolean,
        /// The member at `path` must be `constant`, as an opcode that selects a union's arm.
        Choice,
    };

    Kind kind = Kind::Flag;
    std::string path;
    /// A C name. Empty for a boolean.
    std::string constant;
};
inline constexpr std::array<std::string_view, 3> selector_kind_names = {"flag", "boolean",
                                                                        "choice"};

/// A setter, and the getter of the same name.
struct Accessor {
    std::string name;
    /// The C name of the mask bit that it sets, if any.
    std::string bit;
    /// One for each parameter. None for a plain flag that lives in the mask.
    std::vector<Slot> slots;
    /// The unnamed struct that the slots make up, if they do.
    std::string whole;
    /// The bits that it clears, because they guard other arms of the same union.
    Strings displaces;
    std::vector<Selector> selectors;
    std::string doc;
    Releases releases;
};

struct Struct {
    std::string api;
    std::string c_name;
    /// False if `c_name` is a typedef of a struct without a tag.
    bool tagged = true;
    std::string name;
    /// Empty if it has no mask.
    SetRef mask_set;
    /// Empty if the mask is a call's parameter.
    std::string mask_member;
    /// True for each struct with a mask, and for those that a rule gives one.
    bool has_builder = false;
    std::vector<Accessor> accessors;
    std::string doc;
    Releases releases;
};

std::string qualified_name(const Struct& c_struct);
/// The member that holds a builder's mask, or "a parameter". For messages.
std::string mask_place(const Struct& c_struct);
/// Tells apart the accessors of one struct, since a name may be overloaded.
std::string key_of(const Accessor& accessor);
/// Of several with that name, the one with the fewest parameters. Null if there is none.
const Accessor* find_accessor(const Struct& c_struct, std::string_view name);

}  // namespace rdmaflags::tool
