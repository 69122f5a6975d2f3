// The facts that requirements.hpp.j2 and tables.hpp.j2 lay out, and how a typed call uses them.
#pragma once

#include "model/index.hpp"
#include "render/context.hpp"

namespace rdmaflags::tool {

/// What a typed call writes in order to report a broken requirement.
struct RequirementHook {
    /// For the start of its body.
    Strings statements;
    /// For after its parameters.
    Strings attributes;
};

/// `names` has the C++ name of each parameter.
RequirementHook requirement_hook(const Index& index, const Call& call, const Strings& names);

Context requirements_context(const Index& index, const Api& api);
/// The rules that the runtime judges by. Null for an API whose runtime has none.
Context tables_context(const Index& index, const Api& api);

}  // namespace rdmaflags::tool
