#include "classify/plain_enums.hpp"

#include <unordered_set>

#include "classify/markers.hpp"
#include "support/bits.hpp"

namespace rdmaflags::tool {
namespace {

std::int64_t value_of(const Constant& member, const Enumeration& decl) {
    const std::uint64_t bits = all_bits_of(decl.width);
    const bool is_negative = decl.is_signed && (*member.value & bits) > bits / 2;
    return static_cast<std::int64_t>(is_negative ? *member.value | ~bits : *member.value);
}

Enum plain_enum(const Enumeration& decl, const std::string& api) {
    Enum plain;
    plain.api = api;
    plain.c_name = decl.name.empty() ? decl.members[0].name : decl.name;
    plain.typedefs = decl.typedefs;
    for (const Constant& member : decl.members) {
        plain.members.push_back({member.name, value_of(member, decl), {}});
    }
    // A value goes by its first name, and UNKNOWN says more than the LAST that it equals.
    std::stable_partition(plain.members.begin(), plain.members.end(),
                          [](const Enumerator& one) { return !has_marker_name(one.c_name); });
    return plain;
}

}  // namespace

std::vector<Enum> plain_enums(const FoundApi& api, const Rules& rules,
                              const std::vector<Set>& sets) {
    std::unordered_set<std::string_view> masks;
    for (const Set& set : sets) {
        if (!has_bit_numbers(set)) {
            for (const Member& member : set.members) {
                masks.insert(member.c_name);
            }
        }
    }
    const auto is_ours = [&](const std::string& name) { return !prefix_of(name, rules).empty(); };
    const auto is_mask = [&](const Constant& member) { return masks.count(member.name) != 0; };
    std::vector<Enum> enums;
    for (const Enumeration& decl : api.declarations.enumerations) {
        if (!decl.members.empty() && (is_ours(decl.name) || is_ours(decl.members[0].name)) &&
            !any_of(decl.members, is_mask)) {
            enums.push_back(plain_enum(decl, api.name));
        }
    }
    return enums;
}

}  // namespace rdmaflags::tool
