// The model, arranged for the questions that lint asks of it.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "model/model.hpp"

namespace rdmaflags::tool::lint {

using Bits = std::uint64_t;
inline constexpr Bits all_bits = ~Bits{0};

/// A C constant that is in a set.
struct Constant {
    const Member* member = nullptr;
    const Set* set = nullptr;
};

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
    /// Whether only some opcodes read it.
    bool is_in_arm = false;

    /// Null if no bit of the struct's mask guards it.
    [[nodiscard]] const Gate* guard() const;
};

struct Shape {
    const Struct* c_struct = nullptr;
    /// With the mask. A nested struct may be among them, and its members too.
    std::vector<Field> fields;
    /// Null if there is none, or it is a call's parameter.
    const Field* mask = nullptr;

    [[nodiscard]] const Field* field_at(std::string_view path) const;
    /// The outermost field that is at this path, or holds it.
    [[nodiscard]] const Field* field_around(std::string_view path) const;
};

/// Refers into the model, which must outlive it. Each lookup gives null for an unknown name.
class Catalog {
public:
    /// `wrappers` has the call that each stands for.
    Catalog(const Model& model, const std::map<std::string, std::string>& wrappers);
    Catalog(const Catalog&) = delete;
    Catalog& operator=(const Catalog&) = delete;

    [[nodiscard]] const Shape* shape(std::string_view c_name) const;
    [[nodiscard]] const Constant* constant(std::string_view c_name) const;
    /// Only calls that take or return a set or a struct. A macro may pass on more arguments.
    [[nodiscard]] const Call* call(std::string_view c_name, std::size_t arguments) const;
    [[nodiscard]] const Set& set(const SetRef& ref) const { return *sets_.at(ref); }
    /// Zero for an unknown name.
    [[nodiscard]] Bits bits_of(std::string_view c_name) const;
    /// "ucp_mem_map_prot or ucp_feature".
    [[nodiscard]] std::string c_names(const SetRefs& sets) const;
    [[nodiscard]] bool is_in(const Constant& constant, const SetRefs& sets) const;

private:
    [[nodiscard]] std::vector<Gate> gates_of(const Struct& c_struct,
                                             const Accessor& accessor) const;
    [[nodiscard]] std::vector<Field> fields_of(const Struct& c_struct) const;

    std::map<SetRef, const Set*> sets_;
    std::multimap<std::string_view, Constant> constants_;
    std::map<std::string_view, Shape> shapes_;
    std::multimap<std::string_view, const Call*> calls_;
};

/// Whether the call takes its value from the caller.
bool is_input(const Parameter& parameter, const Field& field);
/// Null if the call has no list of what it reads, or the member is not in it.
const Reading* reading_of(const Parameter& parameter, const Field& field);
/// False for a member that only other calls read.
bool is_read(const Parameter& parameter, const Field& field);

}  // namespace rdmaflags::tool::lint
