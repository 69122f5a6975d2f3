#include <set>

#include "model/typed_call.hpp"
#include "render/calls_context.hpp"

namespace rdmaflags::tool {
namespace {

Context ignoring_context(const Index& index, const Call& call, const Parameter& parameter) {
    const Struct& c_struct = *index.builder_of(parameter);
    const std::size_t parts = find_api(index.model(), call.api)->version_macros.size();
    Context members = Context::array();
    for (const Ignored& ignored : parameter.ignored) {
        const std::string bit = field_of(index, c_struct, find_accessor(c_struct, ignored.member));
        std::vector<int> before;
        for (const std::string& part : split(ignored.before, '.')) {
            before.push_back(std::stoi(part));
        }
        before.resize(parts);
        if (!bit.empty()) {
            members.push_back({{"name", shown_name(c_struct, parameter, ignored.member)},
                               {"bit", bit},
                               {"before", before}});
        }
    }
    return {{"c_name", call.c_name},
            {"check", release_check_name(call, parameter)},
            {"field", field_enum_of(index, c_struct)},
            {"members", members}};
}

}  // namespace

std::string release_check_name(const Call& call, const Parameter& parameter) {
    const auto position = &parameter - call.parameters.data() + 1;
    return "report_ignored_in_" + call.name + '_' + std::to_string(position) + "_of_" +
           std::to_string(call.parameters.size());
}

std::string field_enum_of(const Index& index, const Struct& c_struct) {
    const SetRef& mask = c_struct.mask_set;
    return mask.empty() ? "" : mask.api + "::" + index.set(mask).enum_name;
}

std::string field_of(const Index& index, const Struct& c_struct, const Accessor* accessor) {
    const Flag* flag = accessor ? index.find_flag(accessor->bit, {c_struct.mask_set}) : nullptr;
    return flag == nullptr ? "" : field_enum_of(index, c_struct) + "::" + flag->member->name;
}

Context call_parts_context(const Index& index, const Api& api) {
    Context context = api_context(api);
    Context& answers = context["answers"] = Context::array();
    Context ignoring = Context::array();
    std::set<std::string> includes = {api.name + "/structs.hpp"};
    std::set<const Struct*> answered;
    for (const Call& call : index.model().calls) {
        if (call.api != api.name || !has_typed_form(call)) {
            continue;
        }
        const Parameter* asked = asked_parameter(index, call);
        if (asked != nullptr && answered.insert(index.builder_of(*asked)).second) {
            answers.push_back(answer_context(index, *index.builder_of(*asked)));
        }
        for (const Parameter& parameter : call.parameters) {
            if (parameter.takes_builder) {
                includes.insert(index.builder_of(parameter)->api + "/structs.hpp");
            }
            if (parameter.takes_builder && !parameter.ignored.empty() &&
                !api.version_macros.empty()) {
                ignoring.push_back(ignoring_context(index, call, parameter));
            }
        }
    }
    context["includes"] = includes;
    context["operations"] = operations_context(index, api);
    context["ignoring"] = std::move(ignoring);
    context["package"] = api.package;
    context["version_macros"] = api.version_macros;
    context["version_headers"] =
        api.version_header.empty() ? api.headers : Strings{api.version_header};
    return context;
}

}  // namespace rdmaflags::tool
