#include "lookup/calls.hpp"

#include <fmt/format.h>

#include "model/requirement_text.hpp"
#include "model/typed_call.hpp"
#include "support/quoting.hpp"

namespace rdmaflags::tool {
namespace {

const Struct& struct_of(const Model& model, const Parameter& parameter) {
    return *std::find_if(model.structs.begin(), model.structs.end(),
                         [&](const Struct& one) { return one.c_name == parameter.pointee; });
}

std::string type_of(const Model& model, const Call& call, const Parameter& parameter) {
    if (!parameter.builder.empty()) {
        return call.api + "::" + parameter.builder + ' ';
    }
    if (parameter.takes_builder) {
        return qualified_name(struct_of(model, parameter)) + ' ';
    }
    return parameter.sets.empty() ? "" : join(qualified_names(parameter.sets), " or ") + ' ';
}

}  // namespace

std::string typed_signature(const Model& model, const Call& call) {
    Strings parameters;
    for (const Parameter& parameter : call.parameters) {
        if (!parameter.is_mask) {
            parameters.emplace_back(
                trim(type_of(model, call, parameter) +
                     (parameter.name.empty() ? parameter.type : parameter.name)));
        }
    }
    if (call.is_variadic) {
        parameters.emplace_back("...");
    }
    return one_line(fmt::format("{}{}::{}({})", type_of(model, call, call.result), call.api,
                                call.name, join(parameters, ", ")));
}

Strings notes_on(const Model& model, const Call& call) {
    Strings notes;
    for (const Parameter& parameter : call.parameters) {
        if (!parameter.takes_builder) {
            continue;
        }
        const Struct& c_struct = struct_of(model, parameter);
        if (!parameter.builder.empty()) {
            Strings names;
            for (const Accessor& accessor : own_builder(c_struct, parameter).accessors) {
                names.push_back(accessor.name);
            }
            notes.push_back(fmt::format("{} has {}.", parameter.builder, join(names, ", ")));
        }
    }
    add_missing(notes, requirement_notes(Index(model), call));
    return notes;
}

std::string describe_call(const Model& model, std::string_view name) {
    const std::string wanted = lower_case(std::string(trim(name)));
    Strings parts;
    for (const Call& call : model.calls) {
        if (!has_typed_form(call) || (wanted != lower_case(call.c_name) &&
                                      wanted != lower_case(call.api + "::" + call.name))) {
            continue;
        }
        const std::string releases = describe_releases(*find_api(model, call.api), call.releases);
        Strings notes = notes_on(model, call);
        add_missing(notes, transition_notes(Index(model), call));
        parts.push_back(fmt::format(
            "{} is a call{}.\n\n  {}\n{}", call.c_name, releases.empty() ? "" : " of " + releases,
            typed_signature(model, call), notes.empty() ? "" : '\n' + join(notes, "\n") + '\n'));
    }
    return join(parts, "\n");
}

}  // namespace rdmaflags::tool
