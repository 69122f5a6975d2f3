// Makes up arguments for each call that has rules, and asks everything that judges them.
#include <fmt/format.h>

#include <random>
#include <set>

#include "calls/releases.hpp"
#include "model/requirement_text.hpp"
#include "model/requirement_verdict.hpp"

using namespace testing;

namespace {

/// A parameter's position, and the path of a member. "" is the argument, and "&" its struct's mask.
using Spot = std::pair<std::size_t, std::string>;
using Arguments = std::map<Spot, std::uint64_t>;

Spot spot_of(const tool::Question& question) {
    return {question.parameter,
            question.kind == tool::Question::Kind::MaskHas ? "&" : path_of(question)};
}

struct Trial {
    const tool::Call* call;
    Arguments arguments;
    /// As the typed call words them, and as lint does.
    tool::Strings typed;
    tool::Strings in_c;
};

class TrialMaker {
public:
    TrialMaker(const tool::Index& index, const tool::Call& call)
        : index_(index), call_(call), clauses_(clauses_of(index, call)) {
        tool::keep_if(clauses_, [&](const auto& clause) { return can_be_broken(clause, call); });
        for (const tool::Clause& clause : clauses_) {
            note(clause.with);
            for (const tool::RuleTerms& choice : clause.choices) {
                note(choice);
            }
        }
    }

    /// One trial that breaks no clause, and for each clause, one that breaks few others.
    void add_trials(std::vector<Trial>& trials) {
        std::map<std::string, Trial> best;
        Trial fewest{};
        for (std::size_t round = 0; round < 60 * clauses_.size(); ++round) {
            const Trial trial = judged(changed(fewest.arguments));
            fewest = round == 0 || trial.typed.size() <= fewest.typed.size() ? trial : fewest;
            for (const std::string& text : trial.typed.empty() ? tool::Strings{""} : trial.typed) {
                Trial& kept = best.try_emplace(text, trial).first->second;
                kept = trial.typed.size() < kept.typed.size() ? trial : kept;
            }
        }
        CAPTURE(call_.c_name);
        CHECK(best.count("") == (clauses_.empty() ? 0 : 1));
        for (const tool::Clause& clause : clauses_) {
            CHECK(best.count(typed_text(clause, call_)) == 1);
        }
        for (const auto& [text, trial] : best) {
            trials.push_back(trial);
        }
    }

private:
    /// Some get values that the rules name, or their neighbours, and some become zero.
    Arguments changed(Arguments arguments) {
        const auto odds = 1 + random_() % questions_.size();
        for (const tool::Question& question : questions_) {
            std::uint64_t& value = arguments[spot_of(question)];
            if (random_() % odds != 0) {
                continue;
            }
            if (random_() % 3 == 0) {
                value = 0;
            } else if (!question.flags.empty()) {
                value ^= question.flags[random_() % question.flags.size()].member->value;
            } else if (question.values.empty()) {
                value = 2;
            } else {
                const auto& named = question.values[random_() % question.values.size()];
                value =
                    std::array{named.least, named.most, named.most + 1}[random_() % 3] & INT32_MAX;
            }
        }
        return arguments;
    }

    [[nodiscard]] Trial judged(const Arguments& arguments) const {
        Trial trial{&call_, arguments, {}, breaches(arguments, pointers_)};
        const tool::Strings all = breaches(arguments, {});
        for (const tool::Clause& clause : clauses_) {
            if (tool::contains(all, c_text(clause, call_))) {
                tool::add_missing(trial.typed, {typed_text(clause, call_)});
            }
        }
        return trial;
    }

    /// Of what is `hidden`, only a zero is known.
    [[nodiscard]] tool::Strings breaches(const Arguments& arguments,
                                         const std::set<Spot>& hidden) const {
        const auto known = [&](std::size_t parameter, const std::string& path) {
            const auto found = arguments.find({parameter, path});
            const std::uint64_t value = found == arguments.end() ? 0 : found->second;
            return value != 0 && hidden.count({parameter, path}) != 0
                       ? tool::KnownBits()
                       : tool::KnownBits{value, value};
        };
        const auto mask = [&](std::size_t parameter) { return known(parameter, "&"); };
        tool::Strings messages;
        for (const tool::Breach& breach : broken_requirements(index_, call_, {known, mask})) {
            messages.push_back(breach.message);
        }
        return messages;
    }

    void note(const tool::RuleTerms& terms) {
        for (const tool::RuleTerm& term : terms) {
            questions_.insert(questions_.end(), term.questions.begin(), term.questions.end());
            if (term.is_pointer) {
                pointers_.insert(spot_of(term.questions.back()));
            }
        }
    }

    const tool::Index& index_;
    const tool::Call& call_;
    std::vector<tool::Clause> clauses_;
    tool::Questions questions_;
    /// lint can tell that one is null, and not that it is another.
    std::set<Spot> pointers_;
    std::minstd_rand random_{1};  // NOLINT(cert-msc32-c,cert-msc51-cpp): a test must repeat.
};

/// Writes one trial as one line of C, and as one of C++.
class TrialWriter {
public:
    TrialWriter(const tool::Index& index, const Trial& trial) : index_(index), trial_(trial) {}

    [[nodiscard]] std::string in_c() const {
        tool::Strings arguments;
        for (std::size_t i = 0; i < parameters().size(); ++i) {
            const tool::Parameter& parameter = parameters()[i];
            arguments.push_back(parameter.takes_builder       ? fmt::format("&c{}", i)
                                : is_answered_mask(parameter) ? "&answer"
                                : parameter.is_mask           ? std::to_string(mask_beside())
                                                              : plain(i));
        }
        return fmt::format("{}{}({});", structs(), trial_.call->c_name,
                           tool::join(arguments, ", "));
    }

    /// It prints what check_CALL says, and then what the typed call reports.
    [[nodiscard]] std::string typed() const {
        tool::Strings all = {"[](auto...) { return 0; }"};
        tool::Strings builders;
        tool::Strings others;
        for (std::size_t i = 0; i < parameters().size(); ++i) {
            if (parameters()[i].is_mask) {
                continue;
            }
            all.push_back(typed_argument(i));
            if (tool::any_of(trial_.arguments, [&](auto& one) { return one.first.first == i; })) {
                (parameters()[i].takes_builder ? builders : others).push_back(all.back());
            }
        }
        builders.insert(builders.end(), others.begin(), others.end());
        return fmt::format("{0}int mask = {1}; show({2}::check_{3}({4})); (void){2}::{3}({5});",
                           structs(), mask_beside(), trial_.call->api, trial_.call->name,
                           tool::join(builders, ", "), tool::join(all, ", "));
    }

private:
    [[nodiscard]] const std::vector<tool::Parameter>& parameters() const {
        return trial_.call->parameters;
    }

    [[nodiscard]] std::uint64_t at(std::size_t position, const std::string& path) const {
        const auto found = trial_.arguments.find({position, path});
        return found == trial_.arguments.end() ? 0 : found->second;
    }

    [[nodiscard]] bool has_mask_beside(std::size_t position) const {
        const tool::Struct* c_struct = index_.builder_of(parameters()[position]);
        return c_struct && !c_struct->mask_set.empty() && c_struct->mask_member.empty();
    }

    [[nodiscard]] std::uint64_t mask_beside() const {
        std::uint64_t mask = 0;
        for (std::size_t i = 0; i < parameters().size(); ++i) {
            mask |= has_mask_beside(i) ? at(i, "&") : 0;
        }
        return mask;
    }

    [[nodiscard]] std::string plain(std::size_t position) const {
        const std::string& type = parameters()[position].type;
        return fmt::format("({}){}", type.empty() ? "int" : type, at(position, ""));
    }

    [[nodiscard]] std::string typed_argument(std::size_t position) const {
        const tool::Parameter& parameter = parameters()[position];
        if (parameter.takes_builder) {
            return fmt::format("edit(c{}{})", position, has_mask_beside(position) ? ", mask" : "");
        }
        return parameter.sets.empty()
                   ? plain(position)
                   : fmt::format("{}::from_bits_retain({})", qualified_name(parameter.sets[0]),
                                 at(position, ""));
    }

    /// A member that is zero is left as memset made it.
    [[nodiscard]] std::string structs() const {
        std::string code;
        for (std::size_t i = 0; i < parameters().size(); ++i) {
            const tool::Struct* c_struct = index_.builder_of(parameters()[i]);
            if (c_struct == nullptr) {
                continue;
            }
            code += fmt::format("{0}{1} c{2}; memset(&c{2}, 0, sizeof c{2}); ",
                                c_struct->tagged ? "struct " : "", c_struct->c_name, i);
            for (const auto& [spot, value] : trial_.arguments) {
                const std::string& path = spot.second == "&" ? c_struct->mask_member : spot.second;
                if (spot.first == i && value != 0 && !path.empty()) {
                    code += fmt::format("c{0}.{1} = (__typeof__(c{0}.{1})){2}; ", i, path, value);
                }
            }
        }
        return code;
    }

    const tool::Index& index_;
    const Trial& trial_;
};

const tool::Index& portable_index() {
    static const tool::Index index(portable_model());
    return index;
}

std::vector<Trial> all_trials() {
    std::vector<Trial> trials;
    for (const tool::Call& call : portable_model().calls) {
        if (has_typed_form(call) &&
            call.releases.back() == find_api(portable_model(), call.api)->releases.back()) {
            TrialMaker(portable_index(), call).add_trials(trials);
        }
    }
    REQUIRE(trials.size() > 200);
    return trials;
}

/// The options that find the newest releases. Empty if the test is skipped.
std::string with_newest() {
    std::string options;
    for (const char* name : {"ucp", "ibv"}) {
        const tool::Api& api = *find_api(portable_model(), name);
        const auto prefix = prefix_of(api, api.releases.back());
        if (!prefix) {
            return {};
        }
        options += with_release(*prefix);
    }
    return options;
}

}  // namespace

TEST_CASE("typed calls, check_CALL, list and lint give each rule the same verdicts") {
    const std::string newest = with_newest();
    if (newest.empty()) {
        return;
    }
    const std::vector<Trial> trials = all_trials();
    std::string c_source = "#include <string.h>\nint answer;\n";
    std::string typed_source = R"(#include <rdmaflags/check_handler.hpp>
        #include <sys/wait.h>
        #include <unistd.h>
        using namespace rdmaflags;
        void print(const char* line) { std::printf("%s|", line); }
        template <class Check> void show(Check check) { print(check.message().c_str()); }
    )";
    std::set<std::string> names;
    for (const Trial& trial : trials) {
        if (names.insert(trial.call->api).second) {
            typed_source += fmt::format("#include <rdmaflags/{}/calls.hpp>\n", trial.call->api);
            const tool::Api& api = *find_api(portable_model(), trial.call->api);
            c_source += fmt::format("#include <{}>\n", api.headers[0]);
            for (const auto& [header, release] : api.later_headers) {
                c_source += fmt::format("#include <{}>\n", header);
            }
        }
    }
    const std::size_t first_line = occurrences(c_source, "\n") + 1;
    typed_source += "void (*trials[])() = {\n";
    for (const Trial& trial : trials) {
        const TrialWriter writer(portable_index(), trial);
        c_source +=
            fmt::format("void trial_{}(void) {{ {} }}\n", &trial - trials.data(), writer.in_c());
        typed_source += fmt::format("[] {{ {} }},\n", writer.typed());
    }
    // A process reports each mistake once, so each trial has its own.
    typed_source += R"(};
        int main() {
            set_check_handler(print);
            for (auto trial : trials) {
                if (fork() == 0) { trial(); std::puts(""); return 0; }
                wait(nullptr);
            }
        })";
    const Sandbox box;
    box.write("typed.cpp", typed_source);
    box.write("plain.c", c_source);
    const tool::Strings typed =
        tool::split(box.must(compile("g++") + newest + "-w typed.cpp && ./a.out").out, '\n');
    const Outcome lint = box.run("rdmaflags lint --checks call-rule plain.c -- -w" + newest);
    if (lint.status != 1) {
        FAIL(lint.err);
    }
    const tool::Strings linted = tool::split(lint.out, '\n');
    REQUIRE(typed.size() == trials.size() + 1);

    for (std::size_t i = 0; i < trials.size(); ++i) {
        const Trial& trial = trials[i];
        INFO(TrialWriter(portable_index(), trial).in_c());
        const std::string first = trial.typed.empty() ? "" : trial.typed[0] + '|';
        CHECK(typed[i] == (first.empty() ? "|" : first + first));

        tool::Strings found = linted;
        tool::keep_if(found, [&](const std::string& line) {
            return tool::starts_with(line, fmt::format("plain.c:{}:", first_line + i)) &&
                   occurrences(line, ": warning: ") != 0;
        });
        CHECK(found.empty() == trial.in_c.empty());
        for (const std::string& message : trial.in_c) {
            CHECK_THAT(tool::join(found, "\n"), has(message));
        }
    }
    const std::string listed = box.must("rdmaflags list --reference").out;
    for (const Trial& trial : trials) {
        for (const std::string& message : trial.typed) {
            CHECK_THAT(listed, has(message));
        }
    }
}
