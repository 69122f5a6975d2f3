#include "model/requirement_meaning.hpp"

#include "model/struct_state.hpp"

namespace rdmaflags::tool {
namespace {

Questions questions_of(const RuleTerms& terms) {
    Questions all;
    for (const RuleTerm& term : terms) {
        all.insert(all.end(), term.questions.begin(), term.questions.end());
    }
    return all;
}

Clause clause_of(Clause clause) {
    clause.given = questions_of(clause.with);
    for (const RuleTerms& choice : clause.choices) {
        Questions asked = questions_of(choice);
        if (clause.kind == Clause::Kind::Needs) {
            clause.remedies.push_back(std::move(asked));
            continue;
        }
        if (clause.kind == Clause::Kind::Within) {
            clause.remedies = {{asked.back()}};
            asked.pop_back();
        }
        clause.given.insert(clause.given.end(), asked.begin(), asked.end());
    }
    return clause;
}

/// Makes the clauses of one requirement.
class ClauseMaker {
public:
    ClauseMaker(const Index& index, const Call& call, std::size_t holder)
        : index_(index), call_(call), holder_(holder) {}

    std::vector<Clause> make(const Requirement& requirement) {
        const RuleTerms with = terms(requirement.with);
        std::vector<Clause> clauses;
        if (!requirement.needs.empty()) {
            Clause& clause = clauses.emplace_back(Clause{Clause::Kind::Needs, holder_, with, {}});
            for (const Conditions& choice : requirement.needs) {
                clause.choices.push_back(terms(choice));
                is_whole_ = is_whole_ && !choice.empty();
            }
        }
        for (const Condition& excluded : requirement.excludes) {
            clauses.push_back({Clause::Kind::Excludes, holder_, with, {terms({excluded})}});
        }
        for (const Condition& limited : requirement.within) {
            clauses.push_back({Clause::Kind::Within, holder_, with, {terms({limited})}});
            is_whole_ = is_whole_ && !limited.values.empty();
        }
        if (!is_whole_) {
            return {};
        }
        std::transform(clauses.begin(), clauses.end(), clauses.begin(), clause_of);
        return clauses;
    }

private:
    RuleTerms terms(const Conditions& conditions) {
        RuleTerms all;
        for (const Condition& condition : conditions) {
            const std::size_t position = condition.parameter.value_or(holder_);
            all.push_back(condition.member.empty() ? argument(position, condition.values)
                                                   : member(position, condition));
            is_whole_ = is_whole_ && !all.back().questions.empty();
        }
        return all;
    }

    RuleTerm argument(std::size_t position, const RuleValues& values) {
        const Parameter& parameter = call_.parameters.at(position);
        if (parameter.takes_builder || parameter.is_mask) {
            return {};
        }
        return {parameter.name,
                ends_with(parameter.type, "*"),
                {about_value({Question::Kind::IsNotZero, position}, parameter.sets, values)},
                nullptr,
                !values.empty()};
    }

    RuleTerm member(std::size_t position, const Condition& condition) {
        const Struct* c_struct = index_.builder_of(call_.parameters.at(position));
        const Accessor* accessor = c_struct ? find_accessor(*c_struct, condition.member) : nullptr;
        if (accessor == nullptr || (!condition.values.empty() && accessor->slots.size() != 1)) {
            return {};
        }
        RuleTerm term{accessor->name, false, {}, accessor, !condition.values.empty()};
        const WhenSet when = when_set(*c_struct, *accessor);
        // A call that answers with the mask doesn't read it.
        const bool reads_mask = !any_of(call_.parameters, is_answered_mask);
        for (const MaskBit& bit : reads_mask ? when.bits : std::vector<MaskBit>()) {
            term.questions.push_back(about_bit(position, *c_struct, bit));
        }
        if (accessor->slots.size() == 1 &&
            (term.has_values || !when.nonzero.empty() || !reads_mask)) {
            const Slot& slot = accessor->slots[0];
            term.is_pointer = slot.width == 0 && !starts_with(slot.type, "enum ");
            term.questions.push_back(about_value({Question::Kind::IsNotZero, position, accessor},
                                                 slot.sets, condition.values));
        }
        return term;
    }

    Question about_bit(std::size_t position, const Struct& c_struct, const MaskBit& bit) {
        Question question{Question::Kind::MaskHas, position};
        SetRefs sets = {c_struct.mask_set};
        if (!bit.is_in_own_mask) {
            question.kind = Question::Kind::HasFlag;
            question.member = accessor_at(c_struct, bit.path);
            sets = question.member == nullptr ? SetRefs() : question.member->slots[0].sets;
        }
        add_flag(bit.c_name, sets, question);
        return question;
    }

    /// A constant is a flag where the value carries a set. Anything else must be equal.
    Question about_value(Question question, const SetRefs& sets, const RuleValues& values) {
        const auto is_flag = [&](const RuleValue& value) {
            return index_.find_flag(value.constant, sets) != nullptr;
        };
        if (!values.empty() && all_of(values, is_flag)) {
            question.kind = Question::Kind::HasFlag;
            for (const RuleValue& value : values) {
                add_flag(value.constant, sets, question);
            }
        } else if (!values.empty()) {
            question.kind = Question::Kind::IsAmong;
            question.values = values;
        }
        return question;
    }

    void add_flag(const std::string& c_name, const SetRefs& sets, Question& question) {
        if (const Flag* flag = index_.find_flag(c_name, sets)) {
            question.flags.push_back(*flag);
        } else {
            is_whole_ = false;
        }
    }

    const Index& index_;
    const Call& call_;
    std::size_t holder_;
    bool is_whole_ = true;
};

}  // namespace

std::vector<Clause> clauses_of(const Index& index, const Call& call) {
    std::vector<Clause> all;
    for (std::size_t position = 0; position < call.parameters.size(); ++position) {
        for (const Requirement& requirement : call.parameters[position].requirements) {
            auto more = ClauseMaker(index, call, position).make(requirement);
            std::move(more.begin(), more.end(), std::back_inserter(all));
        }
    }
    return all;
}

bool can_be_broken(const Clause& clause, const Call& call) {
    const auto are_offered = [&](const RuleTerms& terms) {
        return all_of(terms, [&](const RuleTerm& term) {
            const Parameter& parameter = call.parameters[term.questions[0].parameter];
            return parameter.builder.empty() || any_of(parameter.reads, [&](const Reading& read) {
                       return read.member == term.name;
                   });
        });
    };
    return are_offered(clause.with) && all_of(clause.choices, are_offered);
}

std::string path_of(const Question& question) {
    return question.member == nullptr ? "" : question.member->slots[0].path;
}

}  // namespace rdmaflags::tool
