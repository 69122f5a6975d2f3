#include "render/requirements_context.hpp"

#include <fmt/format.h>

#include <set>

#include "model/requirement_text.hpp"
#include "model/validate.hpp"
#include "support/words.hpp"

namespace rdmaflags::tool {
namespace {

using Positions = std::vector<std::size_t>;

/// Writes the clauses of one call as C++.
class ClauseWriter {
public:
    ClauseWriter(const Index& index, const Call& call)
        : index_(index), call_(call), clauses_(clauses_of(index, call)) {
        keep_if(clauses_, [&](const Clause& clause) {
            return can_be_broken(clause, call) &&
                   all_of(questions_in(clause), [&](const Question& one) { return compiles(one); });
        });
    }

    [[nodiscard]] const std::vector<Clause>& clauses() const { return clauses_; }

    /// The parameters that the clauses ask about: first the builders, and then the rest. So a new
    /// rule on a number leaves `check_CALL` the parameters that it had.
    [[nodiscard]] Positions asked_by(const std::vector<Clause>& clauses) const {
        std::set<std::size_t> all;
        for (const Clause& clause : clauses) {
            for (const Question& question : questions_in(clause)) {
                all.insert(question.parameter);
            }
        }
        Positions ordered(all.begin(), all.end());
        std::stable_partition(ordered.begin(), ordered.end(),
                              [&](std::size_t one) { return call_.parameters[one].takes_builder; });
        return ordered;
    }

    /// True if the clause is broken. `names` has those of all parameters.
    [[nodiscard]] std::string is_broken(const Clause& clause, const Strings& names,
                                        const std::string& scope) const {
        const auto code_of_all = [&](const Questions& questions) {
            Strings parts;
            for (const Question& question : questions) {
                add_missing(parts, {scope + code_of(question, names[question.parameter], scope)});
            }
            return parts;
        };
        Strings parts = code_of_all(clause.given);
        for (const Questions& remedy : clause.remedies) {
            const Strings met = code_of_all(remedy);
            parts.push_back(met.size() == 1 ? '!' + met[0] : "!(" + join(met, " && ") + ')');
        }
        return join(parts, " && ");
    }

private:
    static Questions questions_in(const Clause& clause) {
        Questions all = clause.given;
        for (const Questions& remedy : clause.remedies) {
            all.insert(all.end(), remedy.begin(), remedy.end());
        }
        return all;
    }

    /// False if it reads a member that some release of the call lacks.
    [[nodiscard]] bool compiles(const Question& question) const {
        const Struct* c_struct = index_.builder_of(call_.parameters[question.parameter]);
        return question.member == nullptr || all_of(call_.releases, [&](const std::string& one) {
                   return contains(question.member->releases, one) ||
                          !contains(c_struct->releases, one);
               });
    }

    [[nodiscard]] std::string code_of(const Question& question, const std::string& name,
                                      const std::string& scope) const {
        Strings arguments = {
            question.kind == Question::Kind::MaskHas ? name : value_of(question, name, scope)};
        for (const auto& [set, member] : question.flags) {
            arguments.push_back(fmt::format("{}::{}::{}", set->api, set->enum_name, member->name));
        }
        for (const RuleValue& value : question.values) {
            const std::string number = fmt::format("{}U", value.least);
            arguments.push_back(value.least != value.most
                                    ? fmt::format("{}Range{{{}, {}U}}", scope, number, value.most)
                                : value.constant.empty()
                                    ? number
                                    : number + " /* " + value.constant + " */");
        }
        constexpr std::array<const char*, 4> functions = {"has", "has_flag", "is_among",
                                                          "is_given"};
        return fmt::format("{}({})", functions.at(static_cast<std::size_t>(question.kind)),
                           join(arguments, ", "));
    }

    [[nodiscard]] std::string value_of(const Question& question, const std::string& name,
                                       const std::string& scope) const {
        if (question.member == nullptr) {
            const SetRefs& sets = call_.parameters[question.parameter].sets;
            return sets.empty() ? name
                                : fmt::format("{}bits_of<{}>({})", scope,
                                              join(qualified_names(sets), ", "), name);
        }
        const Slot& slot = question.member->slots[0];
        const std::string member = name + ".get()->" + slot.path;
        return slot.coding.big_endian && !slot.sets.empty() ? scope + "swapped(" + member + ')'
                                                            : member;
    }

    const Index& index_;
    const Call& call_;
    std::vector<Clause> clauses_;
};

std::string finder_of(const Call& call) { return "mistake_in_" + call.name; }

std::string argument_type(const std::string& name) { return pascal_case(words_of(name)) + "Type"; }

/// Neither they nor their types' names are those of each other, or of what the template declares.
Strings argument_names(const Call& call) {
    Strings names;
    Strings taken = {"mistake", "is_wrong"};
    for (const Parameter& parameter : call.parameters) {
        std::string name = is_cpp_name(parameter.name) ? parameter.name : "argument";
        while (contains(taken, name) || contains(taken, argument_type(name)) ||
               !is_cpp_name(argument_type(name))) {
            name.insert(0, "other_");
        }
        add_missing(taken, {name, argument_type(name)});
        names.push_back(name);
    }
    return names;
}

/// `fits` tells whether the rules can ask about an argument of its type.
Context argument_context(const Index& index, const Parameter& parameter, const std::string& name) {
    const std::string type = argument_type(name);
    Context context = {{"name", name}, {"type", type}, {"default", "detail::rule::Absent"}};
    if (const Struct* c_struct = index.builder_of(parameter)) {
        context["takes"] = qualified_name(*c_struct);
        context["fits"] = fmt::format("stands_for<{}, {}>", type, qualified_name(*c_struct));
    } else if (!parameter.sets.empty()) {
        const Strings sets = qualified_names(parameter.sets);
        context["default"] = sets[0];
        context["takes"] = join(sets, " or ");
        context["fits"] = fmt::format("is_one_of<{}, {}>", type, join(sets, ", "));
    } else {
        context["takes"] = "a number or a pointer";
        context["fits"] = fmt::format("rule::is_number<{}>", type);
    }
    return context;
}

Context finder_context(const Index& index, const Call& call, const ClauseWriter& writer) {
    const Strings names = argument_names(call);
    const auto arguments_of = [&](const std::vector<Clause>& clauses) {
        Context list = Context::array();
        for (const std::size_t position : writer.asked_by(clauses)) {
            list.push_back(argument_context(index, call.parameters[position], names[position]));
        }
        return list;
    };
    // Neighbours that ask about the same arguments share one test of those arguments' types.
    Context groups = Context::array();
    for (const Clause& clause : writer.clauses()) {
        Strings fits;
        for (const Context& argument : arguments_of({clause})) {
            fits.push_back(argument["fits"]);
        }
        if (groups.empty() || groups.back()["fits"] != fits) {
            groups.push_back({{"fits", fits}});
        }
        groups.back()["clauses"].push_back(
            {{"is_broken", writer.is_broken(clause, names, "rule::")},
             {"message", typed_text(clause, call)}});
    }
    return {{"name", call.name},
            {"c_name", call.c_name},
            {"finder", finder_of(call)},
            {"arguments", arguments_of(writer.clauses())},
            {"groups", std::move(groups)}};
}

}  // namespace

RequirementHook requirement_hook(const Index& index, const Call& call, const Strings& names) {
    const ClauseWriter writer(index, call);
    RequirementHook hook;
    Strings arguments;
    for (const std::size_t position : writer.asked_by(writer.clauses())) {
        arguments.push_back(names[position]);
    }
    if (!arguments.empty()) {
        hook.statements.push_back(fmt::format("detail::{}_calls::{}<true>({});", call.api,
                                              finder_of(call), join(arguments, ", ")));
    }
    // A builder is no constant expression, and the other warning names no line of the caller's.
    for (const Clause& clause : writer.clauses()) {
        if (!call.parameters[writer.asked_by({clause})[0]].takes_builder) {
            hook.attributes.push_back(fmt::format("RDMAFLAGS_DETAIL_WARN_IF(({}), \"{}\")",
                                                  writer.is_broken(clause, names, "detail::rule::"),
                                                  typed_text(clause, call)));
        }
    }
    return hook;
}

Context requirements_context(const Index& index, const Api& api) {
    Context context = api_context(api);
    std::set<std::string> apis = {api.name};
    Context& calls = context["calls"] = Context::array();
    for (const Call& call : index.model().calls) {
        if (call.api != api.name || !has_typed_form(call)) {
            continue;
        }
        const ClauseWriter writer(index, call);
        for (const std::size_t position : writer.asked_by(writer.clauses())) {
            const Struct* c_struct = index.builder_of(call.parameters[position]);
            apis.insert(c_struct == nullptr ? api.name : c_struct->api);
        }
        if (!writer.clauses().empty()) {
            calls.push_back(finder_context(index, call, writer));
        }
    }
    context["apis"] = apis;
    return context;
}

}  // namespace rdmaflags::tool
