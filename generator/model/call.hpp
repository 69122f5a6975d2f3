// The C calls of the model.
#pragma once

#include <string>
#include <vector>

#include "model/requirement.hpp"
#include "model/set.hpp"

namespace rdmaflags::tool {

enum class CallKind {
    Function,
    Inline,
    Macro,
    /// A typedef of a pointer to a function.
    Callback,
    /// A struct's member that points to a function. Its C name is "struct::member".
    Member,
};
inline constexpr std::array<std::string_view, 5> call_kind_names = {"function", "inline", "macro",
                                                                    "callback", "member"};

/// What a call does with the members of a struct. A query is `Out`, though it reads the mask.
enum class Direction { In, Out, InOut };
inline constexpr std::array<std::string_view, 3> direction_names = {"in", "out", "inout"};

/// A member that one call reads, of a struct that serves many.
struct Reading {
    /// An accessor's name.
    std::string member;
    /// Those of the member's sets that this call takes. Empty for all.
    SetRefs sets;

    friend bool operator==(const Reading& a, const Reading& b) {
        return a.member == b.member && a.sets == b.sets;
    }
};

/// A member that a call reads whether or not its bit is set.
struct Unguarded {
    /// Accessors' names. It reads `member` only if `with` is set, unless that is empty.
    std::string member;
    std::string with;

    friend bool operator==(const Unguarded& a, const Unguarded& b) {
        return a.member == b.member && a.with == b.with;
    }
};

/// A member that older releases declare, and that a call of theirs does nothing with.
struct Ignored {
    /// An accessor's name.
    std::string member;
    /// The first release that uses it.
    std::string before;
};

/// A parameter, or a result.
struct Parameter {
    /// Empty if the declaration gives none.
    std::string name;
    /// As C spells it. Empty if releases disagree.
    std::string type;
    /// In bits, for an integer or an enum. Otherwise 0.
    unsigned width = 0;
    bool is_enum = false;
    /// The sets that it carries.
    SetRefs sets;
    /// Whether it is the field mask of the struct that another parameter points to. With a `width`
    /// of 0 it is a pointer, through which the call answers with that mask.
    bool is_mask = false;

    /// The C name of the struct that it points to. All that follows is about that struct.
    std::string pointee;
    Direction direction = Direction::In;
    /// Whether some implementation writes to it, though the direction is `In`.
    bool may_be_altered = false;
    /// False if the struct has no builder, or is a handle that the library makes.
    bool takes_builder = false;
    /// Members that the caller fills, though the direction is `Out`.
    Strings inputs;
    /// The name of this call's own builder, and all that the call reads. Both are empty unless the
    /// struct serves calls that read different members.
    std::string builder;
    std::vector<Reading> reads;
    /// Of those.
    std::vector<Unguarded> unguarded;
    std::vector<Ignored> ignored;
    /// Whether the call reads only some members, whatever their selectors say.
    bool is_read_in_part = false;

    /// These may also ask about other parameters, and it need not point to a struct to have them.
    std::vector<Requirement> requirements;
    Transitions transitions;
    /// C names of flags. The call answers only if this handle was made with one of them.
    Strings requested_by;
};

/// A function of `rdmaflags::detail` that a typed call runs when its C call has failed.
struct FailureHook {
    /// Below rdmaflags/.
    std::string header;
    std::string function;
};

struct Call {
    std::string api;
    std::string c_name;
    /// The name of its typed form. Empty if it has none.
    std::string name;
    CallKind kind = CallKind::Function;
    std::vector<Parameter> parameters;
    bool is_variadic = false;
    Parameter result;
    FailureHook on_failure;
    /// For a query, the status that stands for a field without an answer. 0 for ENOTSUP.
    int no_answer = 0;
    bool deprecated = false;
    Releases releases;
};

inline bool is_answered_mask(const Parameter& one) {
    return one.is_mask && one.width == 0 && ends_with(one.type, "*");
}
/// Whether a C type is only words and stars, and so can't leave the place that it is written to.
bool is_simple_type(const std::string& type);
/// Whether it is a few small numbers with dots between them, as "1.16".
bool is_version(std::string_view text);
inline bool has_typed_form(const Call& call) { return !call.name.empty(); }
/// Tells calls apart. One whose number of parameters differs between releases is two calls.
std::string key_of(const Call& call);
/// "function(parameter)", with its position if it has no name, or "function()" for the result.
std::string place_of(const Call& call, const Parameter& parameter);
/// "int (struct ibv_qp *qp, int attr_mask)".
std::string signature_of(const Call& call);

}  // namespace rdmaflags::tool
