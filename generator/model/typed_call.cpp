#include "model/typed_call.hpp"

#include <fmt/format.h>

#include "model/requirement_text.hpp"
#include "model/validate.hpp"
#include "support/quoting.hpp"

namespace rdmaflags::tool {
namespace {

template <class Test>
const Parameter* only_parameter(const Call& call, Test test) {
    const auto& all = call.parameters;
    return std::count_if(all.begin(), all.end(), test) == 1
               ? &*std::find_if(all.begin(), all.end(), test)
               : nullptr;
}

/// The type that the typed call has in place of C's, and a space. Empty if it has C's.
std::string typed_prefix(const Index& index, const Call& call, const Parameter& parameter) {
    if (parameter.takes_builder) {
        return builder_name(index, call, parameter) + ' ';
    }
    return parameter.sets.empty() ? "" : join(qualified_names(parameter.sets), " or ") + ' ';
}

}  // namespace

Struct own_builder(const Struct& c_struct, const Parameter& parameter) {
    Struct own = c_struct;
    own.name = parameter.builder;
    own.accessors.clear();
    for (const Reading& read : parameter.reads) {
        Accessor& accessor = own.accessors.emplace_back(*find_accessor(c_struct, read.member));
        if (!read.sets.empty() && accessor.slots.size() == 1) {
            accessor.slots[0].sets = read.sets;
        }
    }
    const auto sharing = [](const Struct& holder, const Accessor& accessor) {
        return std::count_if(holder.accessors.begin(), holder.accessors.end(),
                             [&](const Accessor& other) { return other.bit == accessor.bit; });
    };
    for (Accessor& accessor : own.accessors) {
        if (accessor.bit.empty() || accessor.slots.size() != 1 || sharing(own, accessor) > 1 ||
            sharing(c_struct, accessor) == 1) {
            continue;
        }
        Strings parts = split(accessor.slots[0].path, '.');
        parts.pop_back();
        if (const std::string name = join(parts, "_");
            is_cpp_name(name) && find_accessor(c_struct, name) == nullptr) {
            accessor.name = name;
        }
    }
    return own;
}

bool is_plain_value(const Accessor& accessor) {
    return is_one_member(accessor) && accessor.slots[0].sets.empty() && !accessor.slots[0].is_array;
}

std::string builder_name(const Index& index, const Call& call, const Parameter& parameter) {
    return parameter.builder.empty() ? qualified_name(*index.builder_of(parameter))
                                     : call.api + "::" + parameter.builder;
}

bool returns_status(const Call& call) { return call.result.width != 0 && call.result.sets.empty(); }

bool has_mask_beside(const Index& index, const Parameter& parameter) {
    const Struct* c_struct = index.builder_of(parameter);
    return c_struct != nullptr && !c_struct->mask_set.empty() && c_struct->mask_member.empty();
}

const Parameter* bringer_of(const Index& index, const Call& call, const Parameter& mask) {
    return only_parameter(call, [&](const Parameter& other) {
        return mask.is_mask && has_mask_beside(index, other) &&
               (!is_answered_mask(mask) || is_simple_type(mask.type)) &&
               mask.sets == SetRefs{index.builder_of(other)->mask_set};
    });
}

const Parameter* asked_parameter(const Index& index, const Call& call) {
    if (!returns_status(call) || call.is_variadic || any_of(call.parameters, is_answered_mask)) {
        return nullptr;
    }
    return only_parameter(call, [&](const Parameter& one) {
        return one.takes_builder && one.direction == Direction::Out &&
               !index.builder_of(one)->mask_set.empty();
    });
}

std::string typed_signature(const Index& index, const Call& call) {
    Strings parameters;
    for (const Parameter& parameter : call.parameters) {
        if (!parameter.is_mask) {
            parameters.emplace_back(
                trim(typed_prefix(index, call, parameter) +
                     (parameter.name.empty() ? parameter.type : parameter.name)));
        }
    }
    if (call.is_variadic) {
        parameters.emplace_back("...");
    }
    return one_line(fmt::format("{}{}::{}({})", typed_prefix(index, call, call.result), call.api,
                                call.name, join(parameters, ", ")));
}

Strings notes_on(const Index& index, const Call& call) {
    Strings notes;
    Strings ignored;
    for (const Parameter& parameter : call.parameters) {
        const Struct* c_struct = index.builder_of(parameter);
        if (c_struct == nullptr) {
            continue;
        }
        if (!parameter.builder.empty()) {
            Strings names;
            for (const Accessor& accessor : own_builder(*c_struct, parameter).accessors) {
                names.push_back(accessor.name);
            }
            notes.push_back(fmt::format("{} has {}.", parameter.builder, join(names, ", ")));
        }
        for (const Ignored& one : parameter.ignored) {
            ignored.push_back(
                one_line(fmt::format("{} ignores {} before {} {}.", call.c_name,
                                     shown_name(*c_struct, parameter, one.member),
                                     find_api(index.model(), call.api)->package, one.before)));
        }
    }
    add_missing(notes, requirement_notes(index, call));
    add_missing(notes, ignored);
    return notes;
}

std::string shown_name(const Struct& c_struct, const Parameter& parameter,
                       const std::string& member) {
    for (std::size_t i = 0; i < parameter.reads.size(); ++i) {
        if (parameter.reads[i].member == member) {
            return own_builder(c_struct, parameter).accessors[i].name;
        }
    }
    return member;
}

}  // namespace rdmaflags::tool
