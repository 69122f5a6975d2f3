// The checks. Each has a file here, a test file and a section of docs/lint.md, under its name.
#pragma once

#include <array>
#include <string_view>

#include "checks/verdicts.hpp"
#include "flow/values.hpp"

namespace rdmaflags::tool::lint {

/// One function, for a check to look at.
struct Subject {
    const Catalog& catalog;
    const Graph& graph;
    Values& values;
    Verdicts& verdicts;
};

void check_member_without_bit(const Subject& subject);
void check_wrong_set(const Subject& subject);
void check_uninitialized_flags(const Subject& subject);
void check_number_as_mask(const Subject& subject);
void check_unrequested_field(const Subject& subject);
void check_wrong_guard(const Subject& subject);
void check_call_rule(const Subject& subject);
void check_overwritten_mask(const Subject& subject);

struct Check {
    std::string_view name;
    std::string_view finds;
    bool is_default;
    void (*run)(const Subject&);
};

inline constexpr std::array<Check, 8> all_checks = {{
    {"member-without-bit", "A member that is stored, and whose bit is not set", true,
     check_member_without_bit},
    {"wrong-set", "A constant of another set", true, check_wrong_set},
    {"uninitialized-flags", "A mask or flags that are used before they have a value", true,
     check_uninitialized_flags},
    {"number-as-mask", "A bit's number that is used as its mask", true, check_number_as_mask},
    {"unrequested-field", "A member that is read after a query that did not ask for it", true,
     check_unrequested_field},
    {"wrong-guard", "A member that is read under another member's bit", true, check_wrong_guard},
    {"call-rule", "A struct that lacks what its call needs, or has what it does not read", true,
     check_call_rule},
    {"overwritten-mask", "An assignment that drops the bits that a mask had", false,
     check_overwritten_mask},
}};

using Checks = std::vector<const Check*>;

/// Each item is a check's name, "all" or "default", or one of them after a minus. A list that
/// starts with a minus starts from the default.
Checks choose_checks(const Strings& list);

std::vector<Finding> run_checks(const Checks& checks, const Program& program,
                                const Catalog& catalog);

}  // namespace rdmaflags::tool::lint
