#include "model/call.hpp"

namespace rdmaflags::tool {

bool is_simple_type(const std::string& type) {
    return !type.empty() &&
           all_of(type, [](char c) { return is_identifier_char(c) || c == ' ' || c == '*'; });
}

bool is_version(std::string_view text) {
    return text.size() <= 32 && all_of(split(text, '.'), [](const std::string& part) {
               return !part.empty() && part.size() <= 9 && all_of(part, is_digit);
           });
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
