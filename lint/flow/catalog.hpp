// The model, arranged for the questions that lint asks of it.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "model/index.hpp"

namespace rdmaflags::tool::lint {

using Bits = std::uint64_t;
inline constexpr Bits all_bits = ~Bits{0};

inline bool is_one_bit(Bits bits) { return bits != 0 && (bits & (bits - 1)) == 0; }

/// The library reads a member only if one of these bits is in another.
struct Gate {
    /// Empty for a mask that is a call's parameter.
    std::string path;
    Bits bits = 0;
    /// Empty if any value but zero will do.
    std::string constant;
    bool is_mask = false;
};

struct Shape;

/// A member of a struct.
struct Field {
    const Shape* owner = nullptr;
    std::string path;
    SetRefs sets;
    std::vector<Gate> gates;
    /// The names by which a call's rules refer to it.
    Strings accessors;
    /// The opcodes that read it, if only some do.
    std::vector<const Selector*> choices;

    /// Null if no bit of the struct's mask guards it.
    [[nodiscard]] const Gate* guard() const;
    /// Whether it is a mask that has no bits yet, and must be zero.
    [[nodiscard]] bool is_reserved() const;
};

struct Shape {
    const Struct* c_struct = nullptr;
    /// With the mask. A nested struct may be among them, and its members too.
    std::vector<Field> fields;
    /// Null if there is none, or it is a call's parameter.
    const Field* mask = nullptr;
    /// Whether some call fills it.
    bool is_answer = false;

    [[nodiscard]] const Field* field_at(std::string_view path) const;
    /// The outermost field that is at this path, or holds it.
    [[nodiscard]] const Field* field_around(std::string_view path) const;
};

/// From the name of a project's function to that of the call which it makes.
using Wrappers = std::map<std::string, std::string>;

/// Refers into the model, which must outlive it. Each lookup gives null for an unknown name.
class Catalog {
public:
    /// Fails if a wrapper's call is unknown.
    explicit Catalog(const Model& model, const Wrappers& wrappers = {});
    Catalog(const Catalog&) = delete;
    Catalog& operator=(const Catalog&) = delete;

    [[nodiscard]] const Index& index() const { return index_; }
    [[nodiscard]] const Shape* shape(std::string_view c_name) const;
    [[nodiscard]] const Flag* flag(std::string_view c_name) const;
    /// A macro may pass on more arguments than it takes.
    [[nodiscard]] const Call* call(std::string_view c_name, std::size_t arguments) const;
    /// The call that the user says a function of this name makes.
    [[nodiscard]] const Call* stated_call(std::string_view wrapper) const;
    /// Whether it takes or returns a set, or takes a struct of the model.
    [[nodiscard]] bool matters(const Call& call) const;
    /// Whether calls make such a struct, so that a pointer to it stands for a library's object.
    [[nodiscard]] bool is_handle(std::string_view c_name) const {
        return handles_.count(c_name) != 0;
    }
    /// Zero for an unknown name.
    [[nodiscard]] Bits bits_of(std::string_view c_name) const;
    /// "ucp_mem_map_prot or ucp_feature".
    [[nodiscard]] std::string c_names(const SetRefs& sets) const;
    [[nodiscard]] bool is_in(const Flag& flag, const SetRefs& sets) const {
        return index_.find_flag(flag.member->c_name, sets) != nullptr;
    }
    /// Whether they are of one set, or of two that one integer may carry.
    [[nodiscard]] bool go_together(const Flag& a, const Flag& b) const;
    /// The names of the bits of these sets that the number has, or "no flag at all".
    [[nodiscard]] std::string meaning_of(Bits number, const SetRefs& sets) const;

private:
    [[nodiscard]] std::vector<Gate> gates_of(const Struct& c_struct,
                                             const Accessor& accessor) const;
    [[nodiscard]] std::vector<Field> fields_of(const Struct& c_struct) const;
    void note_carrier(const SetRefs& sets);

    Index index_;
    std::unordered_map<std::string_view, Shape> shapes_;
    std::set<std::string_view> handles_;
    /// What each carrier of several sets carries.
    std::set<SetRefs> shared_carriers_;
    std::map<std::string, const Call*, std::less<>> stated_calls_;
};

/// Whether what it allows depends on how its first argument was made.
bool asks_about_handle(const Call& call);
/// Whether the call takes its value from the caller.
bool is_input(const Parameter& parameter, const Field& field);
/// Null if the call has no list of what it reads, or the member is not in it.
const Reading* reading_of(const Parameter& parameter, const Field& field);
/// False for a member that only other calls read.
bool is_read(const Parameter& parameter, const Field& field);

}  // namespace rdmaflags::tool::lint
