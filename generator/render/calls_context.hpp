// The facts that calls.hpp.j2 and call_parts.hpp.j2 lay out.
#pragma once

#include <string>

#include "model/index.hpp"
#include "render/context.hpp"

namespace rdmaflags::tool {

Context calls_context(const Index& index, const Api& api);
Context call_parts_context(const Index& index, const Api& api);

/// The builders that calls have of their own. Those that read the same members are one.
Context operations_context(const Index& index, const Api& api);
/// The getters of what a query for this struct returns.
Context answer_context(const Index& index, const Struct& c_struct);

// The names that the two headers agree on, without their namespace.

std::string answer_name(const Struct& c_struct);
/// The function that reports what the installed release ignores.
std::string release_check_name(const Call& call, const Parameter& parameter);

/// "api::Enum", for the struct's mask.
std::string field_enum_of(const Index& index, const Struct& c_struct);
/// "api::Enum::Name", for the bit that the accessor sets. Empty if it is null, or sets none.
std::string field_of(const Index& index, const Struct& c_struct, const Accessor* accessor);

}  // namespace rdmaflags::tool
