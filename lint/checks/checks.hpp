// The checks. Each has a file here, a test file and a section of docs/lint.md, under its name.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "flow/catalog.hpp"

namespace rdmaflags::tool::lint {

struct Subject;
struct Written;

void check_member_without_bit(const Subject& subject);
void check_wrong_set(const Subject& subject);
void check_mixed_sets(const Written& unit);
void check_uninitialized_flags(const Subject& subject);
void check_unset_member(const Subject& subject);
void check_number_as_mask(const Subject& subject);
void check_wrong_operator(const Written& unit);
void check_unrequested_field(const Subject& subject);
void check_wrong_guard(const Subject& subject);
void check_call_rule(const Subject& subject);
void check_qp_transition(const Subject& subject);
void check_overwritten_mask(const Subject& subject);
void check_ifdef_enumerator(const Written& unit);

struct Check {
    std::string_view name;
    std::string_view finds;
    bool is_default;
    /// Either may be null.
    void (*run)(const Subject&);
    void (*read)(const Written&) = nullptr;
};

inline constexpr std::array<Check, 12> all_checks = {{
    {"member-without-bit", "A member that is stored, and whose bit is not set", true,
     check_member_without_bit},
    {"wrong-set", "A constant of another set", true, check_wrong_set, check_mixed_sets},
    {"uninitialized-flags", "A mask or flags that are used before they have a value", true,
     check_uninitialized_flags},
    {"unset-member", "A member that the call reads, and that has no value", true,
     check_unset_member},
    {"number-as-mask", "A bit's number that is used as its mask", true, check_number_as_mask},
    {"wrong-operator", "An operator that makes flags constant or meaningless", true, nullptr,
     check_wrong_operator},
    {"unrequested-field", "A field that is read, and that was not asked for", true,
     check_unrequested_field},
    {"wrong-guard", "A member that is read under another member's bit", true, check_wrong_guard},
    {"call-rule", "A call that lacks what it needs, or gets what it refuses or ignores", true,
     check_call_rule},
    {"qp-transition", "A mask that a queue pair's change of state does not allow", true,
     check_qp_transition},
    {"overwritten-mask", "An assignment that drops flags which nothing has seen", true,
     check_overwritten_mask},
    {"ifdef-enumerator", "An enumerator that the preprocessor is asked about", true, nullptr,
     check_ifdef_enumerator},
}};

using Checks = std::vector<const Check*>;

/// Each item is a check's name, "all" or "default", or one of them after a minus. A list that
/// starts with a minus starts from the default.
Checks choose_checks(const Strings& list);

}  // namespace rdmaflags::tool::lint
