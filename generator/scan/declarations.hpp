// What the headers declare, as plain values. No later stage sees libclang.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/call.hpp"
#include "support/text.hpp"

namespace rdmaflags::tool {

/// How a constant's value is written, which says more about its purpose than the value does.
struct Spelling {
    /// False for an enumerator that only follows the one before.
    bool written = false;
    /// It uses `<<`, itself or through macros.
    bool shifts = false;
    /// It has `2 <<`.
    bool shifts_two = false;
    /// It is one hex number.
    bool hex = false;
    /// It calls something whose name has "BIT" in it.
    bool calls_bit = false;
    /// The name that it shifts by, as in `1 << NAME` and `BIT(NAME)`.
    std::string shift_count;
    /// The names, if it is nothing but names joined by `|`.
    Strings names;
    /// What stands between the quotes, if it is one string.
    std::string text;

    /// Whether nothing in it suggests a bit, as with a decimal number.
    [[nodiscard]] bool is_plain() const { return written && !shifts && !hex && names.empty(); }
};

/// An enumerator, a macro without parameters, or a `static const` integer.
struct Constant {
    std::string name;
    /// None if a macro is no integer constant.
    std::optional<std::uint64_t> value;
    /// Of its C type, in bits.
    unsigned width = 0;
    Spelling spelling;
    std::string comment;
    /// An index into Declarations::files.
    std::size_t file = 0;
    /// An enumerator is also deprecated if its enum is.
    bool deprecated = false;
    /// The name of the type of a `static const`.
    std::string type;
};

struct Enumeration {
    /// The tag, or else the first typedef. Empty if it is anonymous.
    std::string name;
    Strings typedefs;
    std::vector<Constant> members;
    unsigned width = 0;
    std::string comment;
    std::size_t file = 0;
    /// Whether its values can be negative.
    bool is_signed = false;
};

/// A struct's member or a function's parameter.
struct Variable {
    enum class Shape { Value, Array, UnnamedStruct, UnnamedUnion };

    /// Empty for an anonymous struct or union, an unnamed parameter and a result.
    std::string name;
    std::string type;
    Shape shape = Shape::Value;
    /// In bits, for an integer or an enum. Otherwise 0.
    unsigned width = 0;
    /// How many bits a bit-field has. Otherwise 0.
    unsigned bit_width = 0;
    /// An integer whose typedef, such as __be32, says that it holds its highest byte first.
    bool big_endian = false;
    bool is_const = false;
    bool deprecated = false;
    /// One macro declares it together with a neighbour, as it does for every struct of a family.
    bool is_from_macro = false;
    /// The name of the enum that is its type, if one is.
    std::string enum_name;
    /// The name of the struct that it points to, if it does.
    std::string pointee;
    bool points_to_const = false;
    bool points_to_integer = false;
    /// The name of the struct or union that is its type, if that has one.
    std::string record;
    /// The members of an unnamed struct or union.
    std::vector<Variable> members;
    std::string comment;
};

struct Structure {
    std::string name;
    Strings typedefs;
    bool tagged = true;
    bool deprecated = false;
    std::vector<Variable> members;
    std::string comment;
    std::size_t file = 0;
    bool is_union = false;
};

/// Anything that can be called.
struct Function {
    std::string name;
    CallKind kind = CallKind::Function;
    std::vector<Variable> parameters;
    bool is_variadic = false;
    bool deprecated = false;
    Variable result;
    std::size_t file = 0;
};

struct Declarations {
    /// Every file that was read.
    Strings files;
    /// For each file, those that it includes.
    std::vector<std::vector<std::size_t>> includes;
    std::vector<Enumeration> enumerations;
    /// Those of the APIs' own files, and any with one of their prefixes. After them come the
    /// `static const` integers, which serve as macros do.
    std::vector<Constant> macros;
    /// Those with one of the APIs' prefixes.
    std::vector<Structure> structures;
    std::vector<Function> functions;
};

/// An API whose headers were found.
struct FoundApi {
    std::string name;
    std::string release;
    /// What its headers declare, with all that they include.
    Declarations declarations;
    /// For each of Declarations::files, whether it is this API's own: not a required API's, and not
    /// the system's.
    std::vector<bool> owns_file;
    /// For each, the API of Rules::also_through that includes it, if this one's headers don't.
    Strings reached_through;
};

struct Scan {
    /// Of all the APIs together.
    Declarations declarations;
    std::vector<FoundApi> apis;
    /// Every file on which the result depends.
    Strings dependencies;
};

}  // namespace rdmaflags::tool
