#include "model/requirement_verdict.hpp"

#include "model/requirement_text.hpp"

namespace rdmaflags::tool {
namespace {

/// In this order, "and" is the least and "or" the greatest.
enum class Answer { No, Maybe, Yes };

Answer answer_of(bool is_possible, bool is_certain) {
    return is_certain ? Answer::Yes : is_possible ? Answer::Maybe : Answer::No;
}

Answer has_flag(KnownBits known, const Flag& flag) {
    const std::uint64_t bits = flag.member->value;
    return answer_of((known.may & bits) == bits, (known.must & bits) == bits);
}

/// The value is at least `must`, and at most `may`.
Answer is_among(KnownBits known, const RuleValue& value) {
    const std::uint64_t least = std::max<std::uint64_t>(known.must, known.is_nonzero ? 1 : 0);
    const bool fits_bits = value.least != value.most ||
                           ((value.least & ~known.may) == 0 && (known.must & ~value.least) == 0);
    return answer_of(fits_bits && least <= value.most && known.may >= value.least,
                     least >= value.least && known.may <= value.most);
}

class CallJudge {
public:
    CallJudge(const Index& index, const Call& call, const CallFacts& facts)
        : index_(index), call_(call), facts_(facts) {}

    [[nodiscard]] bool is_broken(const Clause& clause) const {
        return ask(clause.given) == Answer::Yes && all_of(clause.remedies, [&](const auto& remedy) {
                   return ask(remedy) == Answer::No;
               });
    }

    [[nodiscard]] Breach breach(const Clause& clause) const {
        const Question& blamed = clause.choices[0][0].questions.back();
        const Struct* c_struct = index_.builder_of(call_.parameters[blamed.parameter]);
        return {c_text(clause, call_), blamed.parameter,
                blamed.kind == Question::Kind::MaskHas ? c_struct->mask_member : path_of(blamed),
                clause.kind == Clause::Kind::Needs ? missing_bit(clause) : ""};
    }

private:
    [[nodiscard]] Answer ask(const Questions& questions) const {
        Answer all = Answer::Yes;
        for (auto one = questions.begin(); one != questions.end() && all != Answer::No; ++one) {
            all = std::min(all, ask(*one));
        }
        return all;
    }

    [[nodiscard]] Answer ask(const Question& question) const {
        const KnownBits known = question.kind == Question::Kind::MaskHas
                                    ? facts_.mask(question.parameter)
                                    : facts_.value(question.parameter, path_of(question));
        if (question.kind == Question::Kind::IsNotZero) {
            // A number that the program makes zero itself is not one that it forgot.
            const bool is_chosen = known.is_stored && question.member != nullptr &&
                                   question.member->slots[0].width != 0;
            return answer_of(known.may != 0 || is_chosen, known.must != 0 || known.is_nonzero);
        }
        Answer any = Answer::No;
        for (const Flag& flag : question.flags) {
            any = std::max(any, has_flag(known, flag));
        }
        for (const RuleValue& value : question.values) {
            any = std::max(any, is_among(known, value));
        }
        return any;
    }

    [[nodiscard]] std::string missing_bit(const Clause& clause) const {
        for (const RuleTerms& choice : clause.choices) {
            for (const RuleTerm& term : choice) {
                const Question& first = term.questions[0];
                if (first.kind == Question::Kind::MaskHas && ask(first) == Answer::No &&
                    !term.accessor->slots.empty() &&
                    facts_.value(first.parameter, term.accessor->slots[0].path).is_stored) {
                    return first.flags[0].member->c_name;
                }
            }
        }
        return {};
    }

    const Index& index_;
    const Call& call_;
    const CallFacts& facts_;
};

}  // namespace

std::vector<Breach> broken_requirements(const Index& index, const Call& call,
                                        const CallFacts& facts) {
    const CallJudge judge(index, call, facts);
    std::vector<Breach> found;
    for (const Clause& clause : clauses_of(index, call)) {
        if (judge.is_broken(clause)) {
            found.push_back(judge.breach(clause));
        }
    }
    return found;
}

}  // namespace rdmaflags::tool
