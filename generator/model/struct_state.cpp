#include "model/struct_state.hpp"

namespace rdmaflags::tool {

WhenSet when_set(const Struct& c_struct, const Accessor& accessor) {
    WhenSet when;
    if (!accessor.bit.empty()) {
        when.bits.push_back({accessor.bit, c_struct.mask_member});
    }
    bool has_inner_bit = false;
    for (const Selector& selector : accessor.selectors) {
        if (selector.is_guard) {
            when.bits.push_back(
                {selector.constant, selector.path, is_second_bit(selector, c_struct)});
            has_inner_bit = true;
        }
    }
    // IBV_QP_AV is on for any address, and so says nothing of the route header within it.
    const auto shares_its_bit = [&] {
        return !accessor.selectors.empty() && any_of(c_struct.accessors, [&](const Accessor& one) {
            return one.bit == accessor.bit && one.selectors.empty();
        });
    };
    if (is_one_member(accessor) && !has_inner_bit && (accessor.bit.empty() || shares_its_bit())) {
        when.nonzero = accessor.slots[0].path;
    }
    return when;
}

}  // namespace rdmaflags::tool
