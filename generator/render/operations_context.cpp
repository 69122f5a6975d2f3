#include "model/typed_call.hpp"
#include "render/calls_context.hpp"
#include "render/structs_context.hpp"

namespace rdmaflags::tool {
namespace {

/// The calls that read the same members of one struct, and so share a builder.
struct Operation {
    const Parameter* parameter;
    /// Each name of the builder, with the calls that take it.
    std::map<std::string, Strings> calls_by_name;
};

std::vector<Operation> operations_of(const CallScope& scope) {
    std::vector<Operation> operations;
    for (const Call& call : scope.model().calls) {
        for (const Parameter& parameter : call.parameters) {
            if (call.api != scope.api().name || !has_typed_form(call) ||
                parameter.builder.empty()) {
                continue;
            }
            auto same =
                std::find_if(operations.begin(), operations.end(), [&](const Operation& one) {
                    return one.parameter->pointee == parameter.pointee &&
                           one.parameter->reads == parameter.reads;
                });
            if (same == operations.end()) {
                same = operations.insert(same, {&parameter, {}});
            }
            add_missing(same->calls_by_name[parameter.builder], {call.c_name});
        }
    }
    return operations;
}

}  // namespace

Context operations_context(const CallScope& scope) {
    const MembersContexts members(scope.model());
    Context list = Context::array();
    for (const Operation& operation : operations_of(scope)) {
        const Struct& c_struct = scope.struct_of(*operation.parameter);
        const Struct own = own_builder(c_struct, *operation.parameter);
        Strings names;
        Strings calls;
        Context aliases;
        for (const auto& [name, takers] : operation.calls_by_name) {
            aliases.push_back({{"name", name}, {"calls", takers}});
            names.push_back(name);
            add_missing(calls, takers);
        }
        // A compiler's message shows the key, whichever of the names the program has used.
        const std::string key = join(names, "_or_");
        Context context =
            members.of(c_struct, {key, scope.api().name + "_calls::" + key, own.accessors});
        context["name"] = key;
        context["names"] = aliases;
        context["arms"] = Context::array();
        for (std::size_t i = 0; i < own.accessors.size(); ++i) {
            const Accessor& accessor = own.accessors[i];
            Context& laid_out = context["accessors"][i];
            laid_out["place"] = accessor.name + " of " + join(calls, " or ");
            if (find_accessor(c_struct, accessor.name) == nullptr &&
                accessor.slots[0].sets.empty()) {
                context["arms"].push_back(
                    {{"name", accessor.name},
                     {"place", laid_out["place"]},
                     {"path", accessor.slots[0].path},
                     {"type", laid_out["members"][0]["type"]},
                     {"c_type",
                      is_simple_type(accessor.slots[0].type) ? accessor.slots[0].type : ""}});
            }
        }
        list.push_back(std::move(context));
    }
    return list;
}

}  // namespace rdmaflags::tool
