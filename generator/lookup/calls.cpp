#include "lookup/calls.hpp"

#include <fmt/format.h>

#include "model/requirement_text.hpp"
#include "model/typed_call.hpp"

namespace rdmaflags::tool {

std::string describe_call(const Model& model, std::string_view name) {
    const std::string wanted = lower_case(std::string(trim(name)));
    const Index index(model);
    Strings parts;
    for (const Call& call : model.calls) {
        if (!has_typed_form(call) || (wanted != lower_case(call.c_name) &&
                                      wanted != lower_case(call.api + "::" + call.name))) {
            continue;
        }
        const std::string releases = describe_releases(*find_api(model, call.api), call.releases);
        Strings notes = notes_on(index, call);
        add_missing(notes, transition_notes(index, call));
        parts.push_back(fmt::format(
            "{} is a call{}.\n\n  {}\n{}", call.c_name, releases.empty() ? "" : " of " + releases,
            typed_signature(index, call), notes.empty() ? "" : '\n' + join(notes, "\n") + '\n'));
    }
    return join(parts, "\n");
}

}  // namespace rdmaflags::tool
