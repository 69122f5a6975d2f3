// What the macro `members` of templates/members.j2 is given.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/index.hpp"
#include "render/context.hpp"

namespace rdmaflags::tool {

/// Some of a struct's accessors, for a class of their own.
struct Selection {
    /// What messages call the class, such as "ucp::TagSendParam".
    std::string name;
    /// The C++ type that `Members` is specialised for.
    std::string key;
    /// Copies of the struct's, which may have other names and fewer sets.
    std::vector<Accessor> accessors;
};

class MembersContexts {
public:
    explicit MembersContexts(const Index& index);

    [[nodiscard]] Context of(const Struct& c_struct) const;
    [[nodiscard]] Context of(const Struct& c_struct, Selection selection) const;

    [[nodiscard]] const Index& index() const { return index_; }
    /// The set whose bit numbers are the values of this C type. Null if there is none.
    [[nodiscard]] const Set* numbered_by(const std::string& c_type, const Api& user) const;

private:
    const Index& index_;
    std::map<std::string, const Set*> bit_numbers_;
};

}  // namespace rdmaflags::tool
