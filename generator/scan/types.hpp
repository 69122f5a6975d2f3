// Names and describes C types, in the same way with every release of libclang.
#pragma once

#include <functional>
#include <string>
#include <unordered_map>
#include <unordered_set>

#include "scan/declarations.hpp"
#include "scan/libclang.hpp"

namespace rdmaflags::tool {

unsigned width_of(CXType type);
bool is_signed(CXType integer);
bool is_deprecated(CXCursor cursor);
/// For an enum, a struct or a union.
bool has_tag(CXCursor declaration);

class TypeNames {
public:
    /// `is_of_api` says whether a name has the prefix of an API.
    explicit TypeNames(std::function<bool(std::string_view)> is_of_api = nullptr)
        : is_of_api_(std::move(is_of_api)) {}

    /// False without a tag, and for `typedef struct _x_point {...} x_point`, where only the typedef
    /// has the prefix.
    [[nodiscard]] bool goes_by_tag(CXCursor declaration) const;
    void note_typedef(CXCursor cursor);

    /// The tag, or else the first typedef. Empty if it is anonymous.
    [[nodiscard]] std::string name_of(CXCursor declaration) const;
    /// Whether a program that writes that name is warned.
    [[nodiscard]] bool is_name_deprecated(CXCursor declaration) const;
    /// Those that are not its name.
    [[nodiscard]] Strings typedefs_of(CXCursor declaration) const;
    /// Without the members of an unnamed struct or union, and without a comment.
    [[nodiscard]] Variable describe(std::string name, CXType type) const;

private:
    struct Hash {
        std::size_t operator()(const CXCursor& cursor) const;
    };
    struct Equal {
        bool operator()(const CXCursor& a, const CXCursor& b) const;
    };

    std::unordered_map<CXCursor, Strings, Hash, Equal> typedefs_;
    std::unordered_set<std::string> deprecated_typedefs_;
    std::function<bool(std::string_view)> is_of_api_;
};

}  // namespace rdmaflags::tool
