#include "model/struct.hpp"

#include "support/vocabulary.hpp"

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

bool is_one_member(const Accessor& accessor) {
    return accessor.slots.size() == 1 && accessor.whole.empty() && !accessor.is_action;
}

const Accessor* accessor_at(const Struct& c_struct, std::string_view path) {
    for (const Accessor& accessor : c_struct.accessors) {
        if (is_one_member(accessor) && accessor.slots[0].path == path) {
            return &accessor;
        }
    }
    return nullptr;
}

bool lies_in(const std::string& path, const std::string& outer) {
    return starts_with(path, outer) && (path.size() == outer.size() || path[outer.size()] == '.');
}

bool is_hidden(const Slot& slot) {
    return slot.is_secret || (slot.is_array && has_word(words_of(slot.path), Meaning::Secret));
}

bool has_typed_members(const Struct& c_struct) {
    return c_struct.has_builder || !c_struct.accessors.empty();
}

bool is_second_bit(const Selector& selector, const Struct& c_struct) {
    return selector.kind == Selector::Kind::Flag && selector.path == c_struct.mask_member;
}

Strings also_set_by(const Accessor& accessor) {
    Strings all = accessor.bit.empty() ? Strings() : Strings{accessor.bit};
    for (const Selector& selector : accessor.selectors) {
        const char* const link = selector.kind == Selector::Kind::Flag ? " |= " : " = ";
        all.push_back(selector.path + (selector.constant.empty() ? "" : link + selector.constant) +
                      (selector.kind == Selector::Kind::Default ? " by default" : ""));
    }
    return all;
}

bool is_reserved_accessor(std::string_view name) {
    return is_any_of(name, {"c",           "c_type",   "earlier", "get",       "guarded",   "has",
                            "has_mask",    "mark",     "mask",    "mask_type", "mask_word", "self",
                            "mask_beside", "writable", "C",       "Field",     "Members",   "Self",
                            "Set",         "Size",     "Struct",  "T"});
}

}  // namespace rdmaflags::tool
