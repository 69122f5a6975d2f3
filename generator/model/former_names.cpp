#include "model/former_names.hpp"

#include <utility>

namespace rdmaflags::tool {

void take_new_names(Model& model, const Model& other) {
    std::map<SetRef, const Set*> renamed;
    for (const Set& set : other.sets) {
        if (!set.former_name.empty()) {
            renamed.emplace(SetRef{set.api, set.former_name}, &set);
        }
    }
    const auto rename = [&](SetRef& ref) {
        if (const auto found = renamed.find(ref); found != renamed.end()) {
            ref = ref_to(*found->second);
        }
    };
    for (Set& set : model.sets) {
        if (const auto found = renamed.find(ref_to(set)); found != renamed.end()) {
            set.former_enum_name = std::exchange(set.enum_name, found->second->enum_name);
            set.former_name = std::exchange(set.name, found->second->name);
        }
    }
    // A model of 1.0.0 has no calls.
    for (Struct& c_struct : model.structs) {
        rename(c_struct.mask_set);
        for (Accessor& accessor : c_struct.accessors) {
            for (Slot& slot : accessor.slots) {
                std::for_each(slot.sets.begin(), slot.sets.end(), rename);
                std::sort(slot.sets.begin(), slot.sets.end());
            }
        }
    }
}

}  // namespace rdmaflags::tool
