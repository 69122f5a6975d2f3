#include "link/calls.hpp"

#include <unordered_map>

#include "link/call_rules.hpp"
#include "link/carriers.hpp"
#include "model/validate.hpp"

namespace rdmaflags::tool {
namespace {

/// By its type, its comment or the function's name, in that order.
Direction direction_of(const Variable& parameter, const Function& function) {
    if (parameter.points_to_const) {
        return Direction::In;
    }
    // As in "@param [in,out] name".
    const std::string mark = starts_with(parameter.comment, "@param")
                                 ? parameter.comment.substr(0, parameter.comment.find(']') + 1)
                                 : "";
    const Words words = words_of(mark);
    if (contains(words, "out") != contains(words, "in")) {
        return contains(words, "in") ? Direction::In : Direction::Out;
    }
    // A query's first parameter is what it asks about.
    if (contains(words_of(function.name), "query")) {
        return &parameter == function.parameters.data() && function.parameters.size() > 1
                   ? Direction::In
                   : Direction::Out;
    }
    return Direction::InOut;
}

class CallLinker {
public:
    CallLinker(const Declarations& declarations, const Rules& rules, Model& model)
        : rules_(rules),
          model_(model),
          sets_(model.sets, rules),
          ruled_(declarations, rules, sets_) {
        for (const Struct& c_struct : model.structs) {
            if (c_struct.has_builder &&
                (c_struct.api == rules.api || contains(rules.required_apis, c_struct.api))) {
                structs_.emplace(c_struct.c_name, &c_struct);
            }
        }
        // What the library makes is a handle, though it may have a mask, as ibv_dm has.
        for (const Function& function : declarations.functions) {
            names_.insert(function.name);
            const auto made = structs_.find(function.result.pointee);
            if (made != structs_.end() && !function.result.points_to_const) {
                structs_.erase(made);
            }
        }
    }

    void add(const Function& function) {
        Call call;
        call.api = rules_.api;
        call.c_name = function.name;
        call.kind = function.kind;
        call.is_variadic = function.is_variadic;
        call.deprecated = function.deprecated;
        call.result = parameter_for(function.result);
        std::vector<const Struct*> structs;
        for (const Variable& variable : function.parameters) {
            call.parameters.push_back(parameter_for(variable));
            if (!variable.pointee.empty()) {
                call.parameters.back().direction = direction_of(variable, function);
            }
            const auto found = structs_.find(variable.pointee);
            structs.push_back(found == structs_.end() ? nullptr : found->second);
            call.parameters.back().takes_builder = structs.back() != nullptr;
        }
        for (std::size_t i = 0; i < call.parameters.size(); ++i) {
            if (!link_mask(function.parameters[i], structs, call.parameters[i])) {
                link_carrier(function.parameters[i], call, call.parameters[i]);
            }
        }
        link_carrier(function.result, call, call.result);
        if (gains_from_types(call, structs)) {
            call.name = call_name(call.c_name);
        }
        ruled_.apply(structs, call);
        model_.calls.push_back(std::move(call));
    }

private:
    static Parameter parameter_for(const Variable& variable) {
        Parameter parameter;
        parameter.name = variable.name;
        parameter.type = variable.type;
        parameter.width = variable.width;
        parameter.is_enum = !variable.enum_name.empty();
        parameter.pointee = variable.pointee;
        return parameter;
    }

    static bool link_mask(const Variable& variable, const std::vector<const Struct*>& structs,
                          Parameter& parameter) {
        const bool is_answer = variable.points_to_integer && !variable.points_to_const &&
                               ends_with(variable.name, "mask");
        for (const Struct* c_struct : structs) {
            if ((may_be_mask(variable) || is_answer) && c_struct != nullptr &&
                !c_struct->mask_set.empty() && c_struct->mask_member.empty()) {
                parameter.is_mask = true;
                parameter.sets = {c_struct->mask_set};
                break;
            }
        }
        return parameter.is_mask;
    }

    void link_carrier(const Variable& variable, const Call& call, Parameter& parameter) {
        const Integer integer{
            place_of(call, parameter), call.c_name, variable, nullptr, nullptr, &names_};
        const auto sets = carried_sets(integer, sets_, rules_);
        if (!sets && is_likely_carrier(variable)) {
            model_.unlinked.push_back(unlinked_carrier(integer, rules_));
        }
        parameter.sets = refs_to(sets);
    }

    /// Only what a program calls by name has a typed form.
    static bool gains_from_types(const Call& call, const std::vector<const Struct*>& structs) {
        return call.kind != CallKind::Callback && call.kind != CallKind::Member &&
               (!call.result.sets.empty() ||
                any_of(call.parameters, [](const Parameter& one) { return !one.sets.empty(); }) ||
                any_of(structs, [](const Struct* one) { return one != nullptr; }));
    }

    [[nodiscard]] std::string call_name(const std::string& c_name) const {
        std::string name = c_name.substr(prefix_of(c_name, rules_).size());
        name.erase(0, name.find_first_not_of('_'));
        if (name.empty() || is_digit(name[0])) {
            return "call_" + name;
        }
        return is_call_name(name) ? name : name + '_';
    }

    const Rules& rules_;
    Model& model_;
    SetIndex sets_;
    CallRules ruled_;
    std::unordered_set<std::string_view> names_;
    /// Those that a call takes as a builder.
    std::unordered_map<std::string, const Struct*> structs_;
};

}  // namespace

std::vector<const Function*> functions_of(const Declarations& declarations, const Rules& rules) {
    std::vector<const Function*> functions;
    for (const Function& function : declarations.functions) {
        if (!prefix_of(function.name, rules).empty()) {
            functions.push_back(&function);
        }
    }
    return functions;
}

bool may_be_mask(const Variable& parameter) {
    return parameter.width != 0 && ends_with(parameter.name, "mask");
}

void link_calls(const Declarations& declarations, const Rules& rules, Model& model) {
    CallLinker linker(declarations, rules, model);
    for (const Function* function : functions_of(declarations, rules)) {
        linker.add(*function);
    }
}

}  // namespace rdmaflags::tool
