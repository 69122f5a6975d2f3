#include "render/calls_context.hpp"

namespace rdmaflags::tool {
namespace {

/// Whether C holds the member just as a caller wants it, so that a getter can refer to it.
bool is_plain(const Slot& slot) { return slot.sets.empty() && slot.coding.bit_width == 0; }

}  // namespace

std::string answer_name(const Struct& c_struct) { return c_struct.name + "Answer"; }

Context answer_context(const Index& index, const Struct& c_struct) {
    Context getters = Context::array();
    for (const Accessor& accessor : c_struct.accessors) {
        const bool is_single = is_one_member(accessor) && accessor.slots[0].sets.size() <= 1;
        if (&accessor != find_accessor(c_struct, accessor.name) ||
            (!is_single && accessor.whole.empty())) {
            continue;
        }
        const Slot& slot = accessor.slots[0];
        // An inner struct's own mask may still say that the library left it out.
        const bool may_be_unset =
            any_of(accessor.selectors, [](const Selector& one) { return one.is_guard; });
        const std::string path = !is_single ? accessor.whole : is_plain(slot) ? slot.path : "";
        const std::string bit = field_of(index, c_struct, &accessor);
        getters.push_back({{"name", accessor.name},
                           {"bit", bit},
                           {"is_unwrapped", !may_be_unset && !bit.empty()},
                           {"path", may_be_unset ? "" : path}});
    }
    return {{"name", answer_name(c_struct)}, {"c_name", c_struct.c_name}, {"getters", getters}};
}

}  // namespace rdmaflags::tool
