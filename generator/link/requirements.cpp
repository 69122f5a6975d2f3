#include "link/requirements.hpp"

#include <optional>

#include "link/constants.hpp"
#include "model/index.hpp"

namespace rdmaflags::tool {
namespace {

using ConstantValues = std::unordered_map<std::string_view, std::uint64_t>;

/// Gives its constant a value. False if the struct or the headers lack what it names.
bool resolve(Condition& condition, const Struct& c_struct, const ConstantValues& values) {
    const Accessor* accessor = find_accessor(c_struct, condition.member);
    if (accessor == nullptr || condition.constant.empty()) {
        return accessor != nullptr;
    }
    const auto found = values.find(condition.constant);
    condition.value = found == values.end() ? 0 : found->second;
    return found != values.end() && accessor->slots.size() == 1;
}

std::optional<Requirement> resolve(Requirement requirement, const Struct& c_struct,
                                   const ConstantValues& values) {
    const auto resolve_one = [&](Condition& condition) {
        return resolve(condition, c_struct, values);
    };
    const auto resolve_all = [&](Conditions& all) {
        return std::all_of(all.begin(), all.end(), resolve_one);
    };
    keep_if(requirement.needs, resolve_all);
    keep_if(requirement.excludes, resolve_one);
    if (!resolve_all(requirement.with) ||
        (requirement.needs.empty() && requirement.excludes.empty())) {
        return std::nullopt;
    }
    return requirement;
}

}  // namespace

void link_requirements(const Declarations& declarations, const Rules& rules, Model& model) {
    ConstantValues values = values_of_constants(declarations);
    values.emplace("0", 0);
    const Index index(model);
    for (Call& call : model.calls) {
        for (const auto& [pattern, rule] : rules.calls) {
            if (call.api != rules.api || !matches(pattern, call.c_name)) {
                continue;
            }
            for (Parameter& parameter : call.parameters) {
                const Struct* c_struct = index.builder_of(parameter);
                for (const Requirement& stated : rule.requirements) {
                    if (auto found = c_struct ? resolve(stated, *c_struct, values) : std::nullopt) {
                        parameter.requirements.push_back(std::move(*found));
                    }
                }
            }
        }
    }
}

}  // namespace rdmaflags::tool
