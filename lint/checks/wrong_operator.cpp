#include <fmt/format.h>

#include "checks/checks.hpp"
#include "checks/subject.hpp"

namespace rdmaflags::tool::lint {
namespace {

using Operand = Operation::Operand;
using Use = Operation::Use;

/// Flags that are or-ed together, and nothing else.
struct Flags {
    Bits bits = 0;
    std::string text;
    const Flag* first = nullptr;
    /// Whether none is a bit's number.
    bool is_mask = true;
};

std::optional<Flags> flags_in(const Term& term) {
    Flags flags;
    bool is_pure = true;
    term.visit_parts([&](const Term& part) {
        is_pure &= part.flag != nullptr;
        if (is_pure) {
            flags.first = flags.first != nullptr ? flags.first : part.flag;
            flags.bits |= part.number;
            flags.text += (flags.text.empty() ? "" : " | ") + part.flag->member->c_name;
            flags.is_mask &= part.flag->member->kind != Kind::Index;
        }
    });
    return is_pure && flags.bits != 0 ? std::optional(flags) : std::nullopt;
}

std::optional<Flags> flags_in(const Operand& operand) {
    return operand.is_spelt ? flags_in(operand.term) : std::nullopt;
}

/// The flags of `x & flags`.
std::optional<Flags> mask_in(const Operand& operand) {
    if (!operand.is_spelt || operand.term.kind != Term::Kind::And) {
        return std::nullopt;
    }
    std::optional<Flags> mask = flags_in(operand.term.operands.back());
    mask = mask ? mask : flags_in(operand.term.operands.front());
    return mask && mask->is_mask ? mask : std::nullopt;
}

// Each of these gives what is wrong if `flags` is one operand and `other` the other, or nothing.

std::string judge_and(const Flags& flags, const Operand& other, Use use) {
    if (!flags.is_mask) {
        return "";
    }
    if (other.is_truth && (flags.bits & 1U) == 0) {
        return fmt::format("the other side of & is 0 or 1, so it never has {}", flags.text);
    }
    // A program may assert that two flags have no bit in common.
    const bool is_assertion = use == Use::Truth || use == Use::Comparison;
    const std::optional<Flags> more = mask_in(other) ? mask_in(other)
                                      : is_assertion ? std::nullopt
                                                     : flags_in(other);
    if (more && more->is_mask && more->first->set != flags.first->set) {
        return fmt::format("{} and {} are of two sets, so & of them means nothing", flags.text,
                           more->text);
    }
    return more && more->is_mask && (more->bits & flags.bits) == 0
               ? fmt::format("{} and {} have no bit in common, so & gives 0; | joins flags",
                             flags.text, more->text)
               : "";
}

std::string judge_logical(const Flags& flags, const Operand& other, const std::string& sign) {
    // A flag that a project defines as 0 for older releases may be tested beside a condition.
    if (sign == "&&" && (other.is_truth || other.term.kind == Term::Kind::Unknown)) {
        return "";
    }
    return fmt::format("{} takes {} as true, whatever its bits; {}", sign, flags.text,
                       sign == "&&" ? "& tests a flag" : "| joins flags");
}

std::string judge_comparison(const Operand& masked, const Operand& other) {
    const std::optional<Flags> mask = mask_in(masked);
    const std::optional<Flags> flags = flags_in(other);
    const Bits value = flags ? flags->bits : other.term.number;
    return mask && other.is_spelt && (value & ~mask->bits) != 0
               ? fmt::format("what is masked with {} is never {}", mask->text,
                             flags ? flags->text : std::to_string(value))
               : "";
}

/// `x &= ~A | B`, where `~(A | B)` is meant.
std::string judge_clearing(const Operation& row) {
    Strings negated;
    bool is_constant = true;
    for (const Operand& operand : row.operands) {
        operand.term.visit_parts([&](const Term& part) {
            const bool is_negated = part.kind == Term::Kind::Not;
            const std::optional<Flags> flags = flags_in(is_negated ? part.operands[0] : part);
            is_constant &= flags && operand.is_spelt;
            if (flags && is_negated) {
                negated.push_back(flags->text);
            }
        });
    }
    return is_constant && !negated.empty()
               ? fmt::format("~ takes only {}, so the other flags are not cleared; write ~(A | B)",
                             negated.front())
               : "";
}

std::string judge_sides(const Operation& operation, const Operand& one, const Operand& other) {
    const std::string& sign = operation.sign;
    const std::optional<Flags> flags = flags_in(one);
    if (sign == "==" || sign == "!=") {
        // In `x & A == A`, the comparison comes first.
        return flags && operation.use == Use::And && other.term.kind == Term::Kind::Number
                   ? fmt::format("{} comes before &, so it compares {} with a constant", sign,
                                 flags->text)
                   : judge_comparison(one, other);
    }
    if (!flags) {
        return "";
    }
    if (sign == "!") {
        return fmt::format("! makes 0 of {}; ~ gives the other bits", flags->text);
    }
    if (sign == "|" && operation.use == Use::Truth) {
        return fmt::format("| with {} is always true; & tests a flag", flags->text);
    }
    return sign == "&"                    ? judge_and(*flags, other, operation.use)
           : sign == "&&" || sign == "||" ? judge_logical(*flags, other, sign)
                                          : "";
}

}  // namespace

void check_wrong_operator(const Written& unit) {
    for (const Operation& operation : unit.program.operations) {
        const Operand& first = operation.operands.front();
        const Operand& last = operation.operands.back();
        // Where a project defines a missing flag as 0, `if (!FLAG)` asks just that.
        if (operation.sign == "!" && operation.use == Use::Truth) {
            continue;
        }
        std::string message = operation.sign == "|" && operation.use == Use::And
                                  ? judge_clearing(operation)
                                  : judge_sides(operation, first, last);
        message = message.empty() ? judge_sides(operation, last, first) : message;
        if (!message.empty()) {
            unit.verdicts.fault("", {operation.site, message});
        }
    }
}

}  // namespace rdmaflags::tool::lint
