#include "render/calls_context.hpp"

#include <set>

#include "model/validate.hpp"
#include "render/requirements_context.hpp"
#include "support/words.hpp"

namespace rdmaflags::tool {
namespace {

bool is_standard_type(std::string_view word) {
    static const auto words = identifiers_in(
        "char const double float int long short signed unsigned void volatile size_t ptrdiff_t "
        "int8_t int16_t int32_t int64_t intptr_t uint8_t uint16_t uint32_t uint64_t uintptr_t");
    return contains(words, word);
}

/// Decides which C types the header may name. It must compile with a release that lacks a call, and
/// with a program's own copy of some of the C declarations. Any other type is left to deduction.
class Spellings {
public:
    Spellings(const Model& model, const Api& api) {
        for (const Call& call : model.calls) {
            if (call.api == api.name && call.releases == api.releases) {
                note(call.result.type);
                for (const Parameter& parameter : call.parameters) {
                    note(parameter.type);
                }
            }
        }
    }

    bool can_name(const std::string& type) {
        if (!is_simple_type(type)) {
            return false;
        }
        const auto words = identifiers_in(type);
        for (std::size_t i = 0; i < words.size(); ++i) {
            if (is_any_of(words[i], {"struct", "union"}) && i + 1 < words.size() &&
                is_cpp_name(words[i + 1])) {
                tags_.insert(std::string(words[i]) + ' ' + std::string(words[i + 1]));
                ++i;
            } else if (!is_standard_type(words[i]) &&
                       (in_every_release_.count(words[i]) == 0 || !is_cpp_name(words[i]) ||
                        words[i] == "restrict")) {
                return false;
            }
        }
        return true;
    }

    [[nodiscard]] const std::set<std::string>& tags() const { return tags_; }

private:
    void note(const std::string& type) {
        const auto words = identifiers_in(type);
        in_every_release_.insert(words.begin(), words.end());
    }

    std::set<std::string_view> in_every_release_;
    std::set<std::string> tags_;
};

class CallContext {
public:
    CallContext(const Call& call, const CallScope& scope, Spellings& spellings)
        : call_(call), scope_(scope), spellings_(spellings) {
        // The names that the template itself uses in a function.
        Strings taken = {"function", "result", "rest",     "mistake", "has",
                         "holds",    "equals", "is_given", call.name, call.c_name};
        for (const Parameter& parameter : call.parameters) {
            std::string name = is_cpp_name(parameter.name)
                                   ? parameter.name
                                   : "argument" + std::to_string(names_.size() + 1);
            while (
                any_of(names_from(name), [&](const auto& one) { return contains(taken, one); })) {
                name += '2';
            }
            add_missing(taken, names_from(name));
            names_.push_back(std::move(name));
        }
    }

    Context make(const Index& index) {
        Context context;
        context["name"] = call_.name;
        context["c_name"] = call_.c_name;
        context["releases"] = release_note(scope_.api(), call_.releases, scope_.api().releases);
        context["api"] = call_.api;
        context["scope"] = "detail::" + call_.api + "_calls";
        context["is_macro"] = call_.kind == CallKind::Macro;
        context["is_variadic"] = call_.is_variadic;
        context["is_deprecated"] = call_.deprecated;
        const Parameter& result = call_.result;
        // A result that may be of several sets stays an integer, since only the caller knows which.
        context["result_set"] = result.sets.size() == 1 ? qualified_name(result.sets[0]) : "";
        context["result_type"] = spellings_.can_name(result.type) ? tidy(result.type) : "auto";
        context["has_result"] = result.type != "void";
        context["returns_status"] = returns_status();
        context["on_failure"] = returns_status() ? call_.on_failure.function : "";
        context["is_plain"] = !call_.is_variadic;
        context["asked"] = nullptr;
        const RequirementHook hook = requirement_hook(index, call_, names_);
        context["statements"] = hook.statements;
        context["attributes"] = hook.attributes;
        context["parameters"] = context["filled"] = Context::array();
        for (std::size_t i = 0; i < names_.size(); ++i) {
            add_parameter(i, context);
        }
        return context;
    }

    /// The struct that the call answers in, if it is a query. Otherwise null.
    [[nodiscard]] const Struct* answered() const {
        const std::size_t asked = asked_parameter();
        return asked == none ? nullptr : &scope_.struct_of(call_.parameters[asked]);
    }

private:
    static constexpr std::size_t none = std::string::npos;

    /// A parameter's name, and those that the template makes from it.
    static Strings names_from(const std::string& name) {
        return {name, "c_" + name, type_name_for(name)};
    }

    static std::string type_name_for(const std::string& name) {
        return pascal_case(words_of(name)) + "Type";
    }

    /// "void *" becomes "void*".
    static std::string tidy(std::string type) {
        for (std::size_t at = 0; (at = type.find(" *")) != std::string::npos;) {
            type.erase(at, 1);
        }
        return type;
    }

    [[nodiscard]] bool returns_status() const {
        return call_.result.width != 0 && call_.result.sets.empty();
    }

    template <class Test>
    [[nodiscard]] std::size_t only_one(Test test) const {
        const auto& all = call_.parameters;
        const auto found = std::find_if(all.begin(), all.end(), test);
        return std::count_if(all.begin(), all.end(), test) == 1
                   ? static_cast<std::size_t>(found - all.begin())
                   : none;
    }

    [[nodiscard]] bool has_mask_beside(const Parameter& parameter) const {
        return parameter.takes_builder && !scope_.struct_of(parameter).mask_set.empty() &&
               scope_.struct_of(parameter).mask_member.empty();
    }

    /// The builder that brings this mask. If there are several, the mask is passed as any set is.
    [[nodiscard]] std::size_t builder_for(const Parameter& mask) const {
        return only_one([&](const Parameter& other) {
            return mask.is_mask && has_mask_beside(other) &&
                   (!is_answered_mask(mask) || is_simple_type(mask.type)) &&
                   mask.sets == SetRefs{scope_.struct_of(other).mask_set};
        });
    }

    [[nodiscard]] std::size_t asked_parameter() const {
        return only_one([&](const Parameter& one) {
            return returns_status() && !call_.is_variadic && one.takes_builder &&
                   !any_of(call_.parameters, is_answered_mask) && one.direction == Direction::Out &&
                   !scope_.struct_of(one).mask_set.empty();
        });
    }

    void add_parameter(std::size_t position, Context& call) {
        const Parameter& parameter = call_.parameters[position];
        const std::string& name = names_[position];
        Context context = {
            {"name", name},  {"in_c", "c_" + name},  {"type", type_name_for(name)},
            {"default", ""}, {"is_optional", false}, {"is_asked", position == asked_parameter()}};
        if (const std::size_t builder = builder_for(parameter); builder != none) {
            context["form"] = "mask";
            context["builder"] = names_[builder];
            context["set"] = qualified_name(parameter.sets[0]);
            context["integer"] = integer_for(parameter);
            context["is_answered"] = is_answered_mask(parameter);
            if (is_answered_mask(parameter)) {
                context["integer"] = trim(parameter.type.substr(0, parameter.type.size() - 1));
                call["filled"].push_back({{"name", names_[builder]}, {"mask", "c_" + name}});
            }
        } else if (!parameter.sets.empty() && !is_answered_mask(parameter)) {
            context["form"] = "set";
            context["sets"] = qualified_names(parameter.sets);
            context["default"] = context["sets"][0];
            context["integer"] = integer_for(parameter);
        } else if (parameter.takes_builder) {
            context["form"] = "builder";
            add_builder(position, context, call);
        } else if (spellings_.can_name(parameter.type)) {
            context["form"] = "plain";
            context["type"] = tidy(parameter.type);
            context["in_c"] = name;
        } else {
            context["form"] = "deduced";
            context["in_c"] = name;
        }
        call["is_plain"] = call["is_plain"] && context["form"] == "plain";
        call["parameters"].push_back(std::move(context));
    }

    /// A macro or a wrapper needs a real integer. "void" stands for what converts to any type,
    /// which serves an enum, or an integer whose type differs between releases.
    std::string integer_for(const Parameter& parameter) {
        if (!parameter.is_enum && spellings_.can_name(parameter.type)) {
            return parameter.type;
        }
        return call_.kind == CallKind::Macro && parameter.width != 0
                   ? "std::uint" + std::to_string(parameter.width) + "_t"
                   : "void";
    }

    void add_builder(std::size_t position, Context& context, Context& call) {
        const Parameter& parameter = call_.parameters[position];
        const Struct& c_struct = scope_.struct_of(parameter);
        const bool is_own = !parameter.builder.empty();
        const bool is_out = parameter.direction == Direction::Out;
        const bool needs_mask = any_of(call_.parameters, [&](const Parameter& other) {
            return builder_for(other) == position;
        });
        const bool needs_nothing = !needs_a_member(parameter);
        // As the init_attr of ibv_query_qp, which the caller must supply and seldom wants.
        const bool is_by_product = is_out && c_struct.mask_set.empty() && asked_parameter() != none;
        const bool is_last = position + 1 == names_.size() && !call_.is_variadic;

        context["builder"] = context["default"] =
            is_own ? call_.api + "::" + parameter.builder : qualified_name(c_struct);
        context["field"] = scope_.field_of(c_struct);
        context["is_own"] = is_own;
        context["needs_mask"] = needs_mask;
        context["is_written"] = parameter.direction != Direction::In;
        context["is_optional"] = is_last && ((is_own && needs_nothing) || is_by_product);
        context["may_be_null"] = !is_own && !is_out && !needs_mask && needs_nothing;
        if (is_out && has_mask_beside(parameter) && !needs_mask) {
            call["filled"].push_back({{"name", names_[position]}, {"mask", ""}});
        }
        if (context["is_asked"]) {
            call["asked"] = context;
            call["asked"].update(query_context(parameter, scope_));
        }
    }

    const Call& call_;
    const CallScope& scope_;
    Spellings& spellings_;
    Strings names_;
};

}  // namespace

bool is_simple_type(const std::string& type) {
    return !type.empty() &&
           all_of(type, [](char c) { return is_identifier_char(c) || c == ' ' || c == '*'; });
}

CallScope::CallScope(const Model& model, const Api& api) : model_(model), api_(api) {
    for (const Set& set : model.sets) {
        sets_.emplace(ref_to(set), &set);
    }
    for (const Struct& c_struct : model.structs) {
        structs_.emplace(c_struct.c_name, &c_struct);
    }
}

std::string CallScope::flag(const SetRefs& sets, const std::string& c_name) const {
    for (const SetRef& ref : sets) {
        for (const Member& member : set(ref).members) {
            if (member.c_name == c_name) {
                return ref.api + "::" + set(ref).enum_name + "::" + member.name;
            }
        }
    }
    return {};
}

std::string CallScope::field_of(const Struct& c_struct) const {
    const SetRef& mask = c_struct.mask_set;
    return mask.empty() ? "" : mask.api + "::" + set(mask).enum_name;
}

std::string CallScope::bit_of(const Struct& c_struct, const Accessor& accessor) const {
    const std::string bit = accessor.bit.empty() ? "" : flag({c_struct.mask_set}, accessor.bit);
    return bit.substr(bit.rfind(':') + 1);
}

Context calls_context(const Model& model, const Api& api) {
    const CallScope scope(model, api);
    const Index index(model);
    Spellings spellings(model, api);
    std::set<std::string> includes = {api.name + "/structs.hpp",
                                      api.name + "/detail/requirements.hpp"};
    Context calls = Context::array();
    Context answers = Context::array();
    std::set<const Struct*> answered;
    for (const Call& call : model.calls) {
        if (call.api != api.name || !has_typed_form(call)) {
            continue;
        }
        CallContext one(call, scope, spellings);
        calls.push_back(one.make(index));
        if (const Struct* c_struct = one.answered(); c_struct && answered.insert(c_struct).second) {
            answers.push_back(answer_context(*c_struct, scope));
        }
        for (const Parameter& parameter : call.parameters) {
            if (parameter.takes_builder) {
                includes.insert(scope.struct_of(parameter).api + "/structs.hpp");
            }
        }
        if (!call.on_failure.header.empty()) {
            includes.insert(call.on_failure.header);
        }
    }
    Context context = api_context(api);
    context["includes"] = includes;
    context["tags"] = spellings.tags();
    context["error_text"] = api.error_text;
    context["operations"] = operations_context(scope);
    context["answers"] = std::move(answers);
    context["calls"] = std::move(calls);
    return context;
}

}  // namespace rdmaflags::tool
