#include "model/absorb.hpp"
#include "support/failure.hpp"

namespace rdmaflags::tool {
namespace {

void absorb_accessor(Accessor& kept, Accessor& older, const std::string& c_struct) {
    if (kept.bit != older.bit || kept.slots.size() != older.slots.size()) {
        const auto describe = [](const Accessor& accessor) {
            return fmt::format("{} in {}", accessor.bit.empty() ? "no bit" : accessor.bit,
                               accessor.releases.back());
        };
        fail("{}::{} is guarded by {} but by {}; one tree can't serve both", c_struct, kept.name,
             describe(older), describe(kept));
    }
    for (std::size_t i = 0; i < kept.slots.size(); ++i) {
        Slot& slot = kept.slots[i];
        if (slot.coding != older.slots[i].coding && !slot.sets.empty()) {
            fail(
                "{}::{} is stored in one way in {} and in another in {}; one tree can't serve both",
                c_struct, slot.path, older.releases.back(), kept.releases.back());
        }
        if (slot.type != older.slots[i].type) {
            slot.type.clear();
        }
        add_sets(slot.sets, older.slots[i].sets);
    }
    if (kept.selectors.empty()) {
        kept.selectors = std::move(older.selectors);
    }
    kept.deprecated = kept.deprecated && older.deprecated;
    add_missing(kept.displaces, older.displaces);
    std::sort(kept.displaces.begin(), kept.displaces.end());
    fill_if_empty(kept.doc, older.doc);
}

}  // namespace

void absorb_struct(Struct& kept, Struct& older) {
    if (kept.tagged && !older.tagged) {
        // A struct that gains a tag keeps its typedef, which then names it in every release.
        kept.c_name = older.c_name;
        kept.tagged = false;
    }
    kept.deprecated = kept.deprecated && older.deprecated;
    kept.has_builder = kept.has_builder || older.has_builder;
    if (kept.mask_set.empty()) {
        kept.mask_set = older.mask_set;
        kept.mask_member = older.mask_member;
        kept.mask_coding = older.mask_coding;
    } else if (!older.mask_set.empty() && older.mask_member != kept.mask_member) {
        fail("the mask of {} is {} in {} but {} in {}; one tree can't serve both", kept.c_name,
             mask_place(older), older.releases.back(), mask_place(kept), kept.releases.back());
    }
    fill_if_empty(kept.doc, older.doc);
    merge_items(
        kept.accessors, older.accessors, [](const Accessor& one) { return key_of(one); },
        [&](Accessor& accessor, Accessor& other) {
            absorb_accessor(accessor, other, kept.c_name);
        });
}

}  // namespace rdmaflags::tool
