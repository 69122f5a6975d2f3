#include "link/given_names.hpp"

#include <set>

namespace rdmaflags::tool {
namespace {

using GivenNames = std::set<std::string>;

void give_way(std::string& name, const GivenNames& given) {
    while (!name.empty() && given.count(name) != 0) {
        name += '_';
    }
}

/// Those in the API's namespace.
GivenNames given_types(const Rules& rules, const Model& model) {
    GivenNames given;
    for (const auto& [c_name, rule] : rules.sets) {
        given.insert({rule.enum_name, rule.set_name});
    }
    for (const Struct& c_struct : model.structs) {
        if (const std::string* name = find_rule(rules.names, c_struct.c_name)) {
            given.insert(*name);
        }
    }
    return given;
}

void yield_accessor_names(const Rules& rules, Struct& c_struct) {
    const auto is_named = [&](const Accessor& one) {
        const std::string& path = is_one_member(one) ? one.slots[0].path : one.whole;
        return rules.names.count(c_struct.c_name + "::" + path) != 0;
    };
    GivenNames given;
    for (const Accessor& accessor : c_struct.accessors) {
        if (is_named(accessor)) {
            given.insert(accessor.name);
        }
    }
    for (Accessor& accessor : c_struct.accessors) {
        const bool is_nested = any_of(accessor.slots, [](const Slot& slot) {
            return slot.path.find('.') != std::string::npos;
        });
        if ((is_nested || accessor.is_action) && !is_named(accessor)) {
            give_way(accessor.name, given);
        }
    }
}

}  // namespace

void yield_struct_names(const Rules& rules, Model& model) {
    const GivenNames given = given_types(rules, model);
    for (Struct& c_struct : model.structs) {
        if (c_struct.api != rules.api) {
            continue;
        }
        if (c_struct.mask_set.empty() && rules.names.count(c_struct.c_name) == 0) {
            give_way(c_struct.name, given);
        }
        if (!rules.names.empty()) {
            yield_accessor_names(rules, c_struct);
        }
    }
}

void yield_call_names(const Rules& rules, Model& model) {
    const GivenNames given = given_types(rules, model);
    for (Call& call : model.calls) {
        if (call.api == rules.api) {
            give_way(call.name, given);
            for (Parameter& parameter : call.parameters) {
                give_way(parameter.builder, given);
            }
        }
    }
}

}  // namespace rdmaflags::tool
