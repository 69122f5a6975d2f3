// The structs of the model: those that have a builder, or a member that carries a set.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/set.hpp"

namespace rdmaflags::tool {

/// How an integer is stored, where that is not as its type says.
struct Coding {
    /// How many bits a bit-field has. Otherwise 0.
    unsigned bit_width = 0;
    bool big_endian = false;

    friend bool operator!=(const Coding& a, const Coding& b) {
        return a.bit_width != b.bit_width || a.big_endian != b.big_endian;
    }
};

/// A member of a C struct.
struct Slot {
    /// Through the structs and unions that hold it, with dots.
    std::string path;
    /// As C spells it. Empty if releases disagree.
    std::string type;
    /// The sets that it carries.
    SetRefs sets;
    bool is_array = false;
    /// In bits, for an integer. Otherwise 0.
    unsigned width = 0;
    Coding coding{};
    /// Bytes, in which a zero ends nothing.
    bool is_binary = false;
    /// A key. `is_hidden` also knows one by its name.
    bool is_secret = false;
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
        /// Each flag of the member must also be among those of the member at `path`.
        Same,
        /// Not a condition: the setter makes this choice, unless another has been made.
        Default,
    };

    Kind kind = Kind::Flag;
    /// Of a member that has an accessor of its own, or of the struct's mask.
    std::string path;
    /// A C name, for a flag or a choice.
    std::string constant;
    /// The constant's, for a choice.
    std::uint64_t value = 0;
    /// Whether the flag is a bit of a field mask, so that the getter asks for it too.
    bool is_guard = false;
    /// The flags that it clears, because they select other arms of the same union.
    Strings displaces{};
    /// The setter leaves a choice that has been made, and selects nothing for a value of zero.
    bool gives_way = false;
    /// For a second bit of the mask: the other arms of the union that holds what it guards.
    Strings other_arms{};
};
inline constexpr std::array<std::string_view, 5> selector_kind_names = {"flag", "boolean", "choice",
                                                                        "same", "default"};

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
    /// In the order in which they are set: that of an outer struct comes first.
    std::vector<Selector> selectors;
    std::string doc;
    Releases releases;
    /// A setter that a rule has named, such as `rdma_write`. It has no getter.
    bool is_action = false;
    /// A member that only actions store, such as an opcode. It has no setter.
    bool is_chooser = false;
    bool deprecated = false;
    /// Why, if a rule has deprecated it.
    std::string deprecation{};
    /// When the member means something, if a rule says so. No setter sets these.
    std::optional<std::vector<Selector>> valid_when{};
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
    Coding mask_coding{};
    bool deprecated = false;
    /// A member that is a field mask with no bits yet, and so must be zero. `mask_set` is empty.
    std::string reserved_mask{};
};

std::string qualified_name(const Struct& c_struct);
/// The member that holds a builder's mask, or "a parameter". For messages.
std::string mask_place(const Struct& c_struct);
/// Tells apart the accessors of one struct, since a name may be overloaded.
std::string key_of(const Accessor& accessor);
/// Of several with that name, the one with the fewest parameters. Null if there is none.
const Accessor* find_accessor(const Struct& c_struct, std::string_view name);
/// Whether it sets and gets just one member.
bool is_one_member(const Accessor& accessor);
/// The one for just that member. Null if there is none.
const Accessor* accessor_at(const Struct& c_struct, std::string_view path);
/// Whether `path` is `outer`, or one of its members at any depth.
bool lies_in(const std::string& path, const std::string& outer);
/// Whether its value must not be printed.
bool is_hidden(const Slot& slot);
/// False for one that is in the model only for its reserved mask, and of which nothing is
/// generated.
bool has_typed_members(const Struct& c_struct);
/// Whether it is one more bit of the struct's own mask.
bool is_second_bit(const Selector& selector, const Struct& c_struct);
/// What its setter sets besides its members, in C's words: "IBV_QP_AV", "ah_attr.is_global".
Strings also_set_by(const Accessor& accessor);
/// Whether an accessor would hide a function that every builder has.
bool is_reserved_accessor(std::string_view name);

}  // namespace rdmaflags::tool
