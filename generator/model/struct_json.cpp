// A struct of the model, from and to JSON.
#include "model/json.hpp"

namespace rdmaflags::tool {
namespace {

Coding read_coding(const Object& object, const char* width_key, const char* order_key) {
    const std::uint64_t width = object.has(width_key) ? object.number(width_key) : 0;
    if (width > 64) {
        object.reject(width_key, "a bit-field has at most 64 bits");
    }
    return {static_cast<unsigned>(width), object.flag(order_key, false)};
}

Slot read_slot(const Object& object) {
    return {object.text("path"),
            object.optional_text("type"),
            read_sets(object),
            object.flag("array", false),
            read_width(object),
            read_coding(object, "bit_width", "big_endian"),
            object.flag("binary", false),
            object.flag("secret", false)};
}

Json slot_json(const Slot& slot) {
    Json object = {{"path", slot.path}, {"type", slot.type}};
    put_unless_empty(object, "sets", qualified_names(slot.sets));
    put_unless_zero(object, "width", slot.width);
    put_unless_zero(object, "array", slot.is_array);
    put_unless_zero(object, "bit_width", slot.coding.bit_width);
    put_unless_zero(object, "big_endian", slot.coding.big_endian);
    put_unless_zero(object, "binary", slot.is_binary);
    put_unless_zero(object, "secret", slot.is_secret);
    return object;
}

Selector read_selector(const Object& object) {
    return {object.choice<Selector::Kind>("kind", selector_kind_names),
            object.text("path"),
            object.optional_text("constant"),
            object.has("value") ? object.hex_number("value") : 0,
            object.flag("guard", false),
            object.texts("displaces"),
            object.flag("gives_way", false),
            object.texts("other_arms")};
}

Json selector_json(const Selector& selector) {
    Json object = {{"kind", selector_kind_names.at(static_cast<std::size_t>(selector.kind))},
                   {"path", selector.path}};
    put_unless_empty(object, "constant", selector.constant);
    put_unless_empty(object, "value", selector.value == 0 ? "" : hex(selector.value));
    put_unless_zero(object, "guard", selector.is_guard);
    put_unless_empty(object, "displaces", selector.displaces);
    put_unless_zero(object, "gives_way", selector.gives_way);
    put_unless_empty(object, "other_arms", selector.other_arms);
    return object;
}

Accessor read_accessor(const Object& object, const Struct& owner) {
    return {object.text("name"),
            object.optional_text("bit"),
            object.list("members", read_slot),
            object.optional_text("whole"),
            object.texts("displaces"),
            object.optional_list("selectors", read_selector),
            object.optional_text("doc"),
            read_releases(object, owner.releases),
            object.flag("action", false),
            object.flag("chooser", false),
            object.flag("deprecated", false),
            object.optional_text("deprecation"),
            object.has("valid_when") ? std::optional(object.list("valid_when", read_selector))
                                     : std::nullopt};
}

Json accessor_json(const Accessor& accessor, const Struct& owner) {
    Json object = {{"name", accessor.name}};
    put_unless_empty(object, "bit", accessor.bit);
    object["members"] = list_of(accessor.slots, slot_json);
    put_unless_empty(object, "whole", accessor.whole);
    put_unless_empty(object, "displaces", accessor.displaces);
    put_unless_empty(object, "selectors", list_of(accessor.selectors, selector_json));
    put_unless_zero(object, "action", accessor.is_action);
    put_unless_zero(object, "chooser", accessor.is_chooser);
    put_unless_zero(object, "deprecated", accessor.deprecated);
    put_unless_empty(object, "deprecation", accessor.deprecation);
    if (accessor.valid_when) {
        object["valid_when"] = list_of(*accessor.valid_when, selector_json);
    }
    put_unless_empty(object, "doc", accessor.doc);
    put_releases(object, accessor.releases, owner.releases);
    return object;
}

}  // namespace

Struct read_struct(const Object& object, const Api& api) {
    Struct c_struct;
    c_struct.api = api.name;
    c_struct.c_name = object.text("c_name");
    c_struct.tagged = object.flag("tagged", true);
    c_struct.name = object.text("name");
    c_struct.mask_set = read_set_ref(object.optional_text("mask_set"));
    c_struct.mask_member = object.optional_text("mask_member");
    c_struct.reserved_mask = object.optional_text("reserved_mask");
    c_struct.has_builder = object.flag("builder", false) || !c_struct.mask_set.empty();
    c_struct.mask_coding = read_coding(object, "mask_bit_width", "mask_big_endian");
    c_struct.deprecated = object.flag("deprecated", false);
    c_struct.doc = object.optional_text("doc");
    c_struct.releases = read_releases(object, api.releases);
    c_struct.accessors =
        object.list("accessors", [&](const Object& item) { return read_accessor(item, c_struct); });
    return c_struct;
}

Json to_json(const Struct& c_struct, const Api& api) {
    Json object = {{"api", c_struct.api}, {"c_name", c_struct.c_name}, {"name", c_struct.name}};
    if (!c_struct.tagged) {
        object["tagged"] = false;
    }
    put_unless_empty(object, "mask_set", qualified_name(c_struct.mask_set));
    put_unless_empty(object, "mask_member", c_struct.mask_member);
    put_unless_empty(object, "reserved_mask", c_struct.reserved_mask);
    put_unless_zero(object, "mask_bit_width", c_struct.mask_coding.bit_width);
    put_unless_zero(object, "mask_big_endian", c_struct.mask_coding.big_endian);
    put_unless_zero(object, "deprecated", c_struct.deprecated);
    put_unless_zero(object, "builder", c_struct.has_builder && c_struct.mask_set.empty());
    put_unless_empty(object, "doc", c_struct.doc);
    put_releases(object, c_struct.releases, api.releases);
    object["accessors"] = list_of(
        c_struct.accessors, [&](const Accessor& item) { return accessor_json(item, c_struct); });
    return object;
}

}  // namespace rdmaflags::tool
