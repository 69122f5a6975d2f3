#include "link/nested.hpp"

#include "name/names.hpp"

namespace rdmaflags::tool {

std::vector<Accessor> nested_accessors(const Struct& outer, const Accessor& holder,
                                       const Struct& inner, const Rules& rules) {
    const std::string prefix = holder.slots[0].path + '.';
    // A mask that a call takes beside the inner struct has no place in the outer one.
    const bool has_own_mask = !inner.mask_member.empty();
    std::vector<Accessor> accessors = inner.accessors;
    keep_if(accessors, [](const Accessor& one) { return one.is_action || !one.slots.empty(); });
    if (has_own_mask) {
        Accessor& mask = accessors.emplace_back();
        mask.slots = {{inner.mask_member, "", {inner.mask_set}, false, 0, inner.mask_coding}};
    }
    for (Accessor& accessor : accessors) {
        std::vector<Selector> selectors;
        if (has_own_mask && !accessor.bit.empty()) {
            selectors.push_back({Selector::Kind::Flag, inner.mask_member, accessor.bit, 0, true,
                                 accessor.displaces});
        }
        selectors.insert(selectors.end(), accessor.selectors.begin(), accessor.selectors.end());
        accessor.selectors = holder.selectors;
        for (Selector& selector : selectors) {
            selector.path.insert(0, prefix);
            for (std::string& arm : selector.other_arms) {
                arm.insert(0, prefix);
            }
            accessor.selectors.push_back(std::move(selector));
        }
        const std::string own = is_one_member(accessor) ? accessor.slots[0].path : accessor.name;
        accessor.name = accessor_name(outer.c_name, prefix + own, rules);
        for (Slot& slot : accessor.slots) {
            slot.path.insert(0, prefix);
        }
        if (accessor.valid_when) {
            for (Selector& condition : *accessor.valid_when) {
                condition.path.insert(0, prefix);
            }
        }
        accessor.whole.insert(0, accessor.whole.empty() ? "" : prefix);
        accessor.bit = holder.bit;
        accessor.displaces = holder.displaces;
        accessor.deprecated = accessor.deprecated || holder.deprecated;
    }
    // A name that is taken stays with its member. What that one would select goes with it.
    Strings lost;
    keep_if(accessors, [&](const Accessor& one) {
        const bool is_taken = find_accessor(outer, one.name) != nullptr;
        if (is_taken && is_one_member(one)) {
            lost.push_back(one.slots[0].path);
        }
        return !is_taken;
    });
    keep_if(accessors, [&](const Accessor& one) {
        return !any_of(one.selectors, [&](const Selector& it) { return contains(lost, it.path); });
    });
    return accessors;
}

}  // namespace rdmaflags::tool
