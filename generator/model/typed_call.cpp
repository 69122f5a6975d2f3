#include "model/typed_call.hpp"

#include "model/validate.hpp"

namespace rdmaflags::tool {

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

}  // namespace rdmaflags::tool
