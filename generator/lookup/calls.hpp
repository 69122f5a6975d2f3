// Shows the calls that have a typed form.
#pragma once

#include <string>
#include <string_view>

#include "model/model.hpp"

namespace rdmaflags::tool {

/// "ibv::modify_qp(qp, ibv::QpAttr attr)". Only the types that differ from C's are written.
std::string typed_signature(const Model& model, const Call& call);
/// What the call's own builder has, and what the call requires. A sentence for each.
Strings notes_on(const Model& model, const Call& call);
/// All about the typed call with this C or C++ name, in any letter case. Empty if there is none.
std::string describe_call(const Model& model, std::string_view name);

}  // namespace rdmaflags::tool
