// What follows from the model for a call's typed form.
#pragma once

#include <string>

#include "model/index.hpp"

namespace rdmaflags::tool {

/// The struct as the call's own builder shows it: with one accessor for each of `reads`, and each
/// with only the sets that it takes. The one arm of a union that is left has the union's name.
Struct own_builder(const Struct& c_struct, const Parameter& parameter);
/// Whether it is for one member, which is no array and carries no set.
bool is_plain_value(const Accessor& accessor);
/// "api::Name", of the builder that the parameter takes.
std::string builder_name(const Index& index, const Call& call, const Parameter& parameter);

/// Whether the result is an integer that says if the call has failed.
bool returns_status(const Call& call);
/// Whether it takes a builder whose mask is not in the struct.
bool has_mask_beside(const Index& index, const Parameter& parameter);
/// The parameter whose builder brings this mask. Null if it is no mask, or if several could: it is
/// then passed as any set is.
const Parameter* bringer_of(const Index& index, const Call& call, const Parameter& mask);
/// The parameter that a query fills with the fields that it asks for. Null for any other call.
const Parameter* asked_parameter(const Index& index, const Call& call);

/// "ibv::modify_qp(qp, ibv::QpAttr attr)". Only the types that differ from C's are written.
std::string typed_signature(const Index& index, const Call& call);
/// What its builder has, what it requires and what it ignores, one sentence each.
Strings notes_on(const Index& index, const Call& call);
/// The name that a member of the struct has in the builder that the parameter takes.
std::string shown_name(const Struct& c_struct, const Parameter& parameter,
                       const std::string& member);

}  // namespace rdmaflags::tool
