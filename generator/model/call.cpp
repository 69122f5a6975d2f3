#include "model/call.hpp"

namespace rdmaflags::tool {

std::vector<const Condition*> conditions_of(const Parameter& parameter) {
    std::vector<const Condition*> all;
    const auto add = [&](const Conditions& conditions) {
        for (const Condition& condition : conditions) {
            all.push_back(&condition);
        }
    };
    for (const Requirement& requirement : parameter.requirements) {
        add(requirement.with);
        std::for_each(requirement.needs.begin(), requirement.needs.end(), add);
        add(requirement.excludes);
    }
    return all;
}

std::string key_of(const Call& call) {
    return call.api + ':' + call.c_name + '/' + std::to_string(call.parameters.size());
}

std::string place_of(const Call& call, const Parameter& parameter) {
    const bool is_unnamed = parameter.name.empty() && &parameter != &call.result;
    return call.c_name + '(' +
           (is_unnamed ? std::to_string(&parameter - call.parameters.data() + 1) : parameter.name) +
           ')';
}

std::string signature_of(const Call& call) {
    const auto declaration = [](const std::string& type, const std::string& name) {
        return type + (type.empty() || name.empty() || type.back() == '*' ? "" : " ") + name;
    };
    Strings parameters;
    for (const Parameter& parameter : call.parameters) {
        parameters.push_back(declaration(parameter.type, parameter.name));
    }
    if (call.is_variadic) {
        parameters.emplace_back("...");
    }
    return declaration(call.result.type, '(' + join(parameters, ", ") + ')');
}

}  // namespace rdmaflags::tool
