#include "model/struct.hpp"

namespace rdmaflags::tool {

std::string qualified_name(const Struct& c_struct) { return c_struct.api + "::" + c_struct.name; }

std::string mask_place(const Struct& c_struct) {
    return c_struct.mask_member.empty() ? "a parameter" : c_struct.mask_member;
}

std::string key_of(const Accessor& accessor) {
    return accessor.name + '/' + std::to_string(std::max<std::size_t>(accessor.slots.size(), 1));
}

const Accessor* find_accessor(const Struct& c_struct, std::string_view name) {
    const Accessor* found = nullptr;
    for (const Accessor& accessor : c_struct.accessors) {
        if (accessor.name == name && (!found || accessor.slots.size() < found->slots.size())) {
            found = &accessor;
        }
    }
    return found;
}

}  // namespace rdmaflags::tool
