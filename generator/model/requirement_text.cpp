#include "model/requirement_text.hpp"

#include <fmt/format.h>

#include "support/bits.hpp"

namespace rdmaflags::tool {
namespace {

/// "A", "A or B", or "A, B or C".
std::string listed_with(Strings words, const std::string& conjunction) {
    if (words.size() < 2) {
        return join(words, "");
    }
    const std::string last = words.back();
    words.pop_back();
    return fmt::format("{} {} {}", join(words, ", "), conjunction, last);
}

std::string value_text(const RuleValue& value) {
    if (!value.constant.empty()) {
        return value.constant;
    }
    if (value.least == value.most) {
        return std::to_string(value.least);
    }
    return value.most == UINT64_MAX ? fmt::format("from {} up", value.least)
                                    : fmt::format("from {} to {}", value.least, value.most);
}

std::string values_text(const RuleValues& values, const std::string& conjunction) {
    Strings words;
    std::transform(values.begin(), values.end(), std::back_inserter(words), value_text);
    return listed_with(words, conjunction);
}

/// `flag_name` is the C name or the C++ name.
using FlagName = std::string Member::*;

std::string values_text(const RuleTerm& term, FlagName flag_name) {
    const Question& question = term.questions.back();
    Strings words;
    for (const Flag& flag : question.flags) {
        words.push_back(flag.member->*flag_name);
    }
    return words.empty() ? values_text(question.values, "or") : listed_with(words, "or");
}

std::string term_text(const RuleTerm& term, FlagName flag_name) {
    if (!term.has_values) {
        return term.name;
    }
    const std::string values = values_text(term, flag_name);
    return term.is_pointer && values == "0" ? "a null " + term.name : term.name + ' ' + values;
}

/// "takes sl only from 0 to 15".
std::string limit_text(const RuleTerm& term, FlagName flag_name) {
    const std::string values = values_text(term, flag_name);
    return fmt::format("takes {} only {}{}", term.name, starts_with(values, "from ") ? "" : "as ",
                       values);
}

std::string typed_terms(const RuleTerms& terms) {
    std::string text;
    for (const RuleTerm& term : terms) {
        if (!text.empty()) {
            text += term.has_values ? " with " : &term == &terms.back() ? " and " : ", ";
        }
        text += term_text(term, &Member::name);
    }
    return text;
}

std::string c_terms(const RuleTerms& terms) {
    Strings words;
    for (const RuleTerm& term : terms) {
        words.push_back(term_text(term, &Member::c_name));
    }
    return join(words, " and ");
}

}  // namespace

std::string typed_text(const Clause& clause, const Call& call) {
    Strings choices;
    std::transform(clause.choices.begin(), clause.choices.end(), std::back_inserter(choices),
                   typed_terms);
    std::string text = call.c_name + ' ';
    if (clause.kind == Clause::Kind::Within) {
        text += limit_text(clause.choices[0][0], &Member::name);
    } else if (clause.kind == Clause::Kind::Excludes) {
        text += "can't take " + choices[0];
    } else if (choices.size() > 2) {
        choices.back().insert(0, "or ");
        text += "needs " + join(choices, ", ");
    } else {
        text += "needs " + join(choices, " or ");
    }
    return clause.with.empty() ? text : text + " when it has " + typed_terms(clause.with);
}

std::string c_text(const Clause& clause, const Call& call) {
    Strings choices;
    std::transform(clause.choices.begin(), clause.choices.end(), std::back_inserter(choices),
                   c_terms);
    const std::string start =
        (clause.with.empty() ? "" : "with " + c_terms(clause.with) + ", ") + call.c_name;
    if (clause.kind == Clause::Kind::Within) {
        return start + ' ' + limit_text(clause.choices[0][0], &Member::c_name);
    }
    return clause.kind == Clause::Kind::Excludes
               ? fmt::format("{} refuses or ignores {}", start, choices[0])
               : fmt::format("{} needs {}, and does not work without", start,
                             join(choices, ", or "));
}

std::string bit_names(std::uint64_t bits, const Set& mask) {
    Strings names;
    for (; bits != 0; bits -= lowest_bit(bits)) {
        const auto found =
            std::find_if(mask.members.begin(), mask.members.end(),
                         [&](const Member& one) { return one.value == lowest_bit(bits); });
        names.push_back(found == mask.members.end() ? hex(lowest_bit(bits)) : found->c_name);
    }
    return listed_with(names, "and");
}

std::string row_text(const TransitionRow& row, const Set& mask) {
    Strings parts;
    if (row.needs != 0) {
        parts.push_back("needs " + bit_names(row.needs, mask));
    }
    if (row.allows != 0) {
        parts.push_back("allows " + bit_names(row.allows, mask));
    }
    return fmt::format("{}, {} {}.",
                       row.to.empty() ? "In any change"
                                      : fmt::format("From {} to {}", values_text(row.from, "or"),
                                                    values_text(row.to, "or")),
                       row.variant.empty() ? values_text(row.types, "or") : row.variant,
                       parts.empty() ? "takes only the state" : join(parts, ", and "));
}

Strings requirement_notes(const Index& index, const Call& call) {
    Strings notes;
    for (const Clause& clause : clauses_of(index, call)) {
        if (can_be_broken(clause, call)) {
            notes.push_back(typed_text(clause, call) + '.');
        }
    }
    return notes;
}

Strings transition_notes(const Index& index, const Call& call) {
    Strings notes;
    for (const Parameter& parameter : call.parameters) {
        const Struct* c_struct = index.builder_of(parameter);
        if (const Set* mask = c_struct ? index.find_set(c_struct->mask_set) : nullptr) {
            for (const TransitionRow& row : parameter.transitions.rows) {
                notes.push_back(row_text(row, *mask));
            }
        }
    }
    return notes;
}

}  // namespace rdmaflags::tool
