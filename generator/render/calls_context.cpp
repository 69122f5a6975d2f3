#include "render/calls_context.hpp"

#include <fmt/format.h>

#include <set>

#include "model/typed_call.hpp"
#include "model/validate.hpp"
#include "render/c_types.hpp"
#include "render/doc_lines.hpp"
#include "render/requirements_context.hpp"
#include "support/words.hpp"

namespace rdmaflags::tool {
namespace {

/// The names in one function. Each is made to differ from those before it.
class FunctionScope {
public:
    void reserve(std::string_view name) { taken_.emplace(name); }

    std::string declare(std::string name) {
        while (!taken_.insert(name).second) {
            name += '2';
        }
        return name;
    }

private:
    std::set<std::string, std::less<>> taken_;
};

/// "void *" becomes "void*".
std::string tidy(std::string type) {
    for (std::size_t at = 0; (at = type.find(" *")) != std::string::npos;) {
        type.erase(at, 1);
    }
    return type;
}

/// What one parameter adds to each list of a function. An empty part adds nothing.
struct Parts {
    std::string template_parameter;
    std::string declaration;
    /// For the C call.
    std::string argument;
    /// For the hook that runs when that has failed.
    std::string on_failure;
};

class CallContext {
public:
    CallContext(const Index& index, const Api& api, const Call& call, Spellings& spellings)
        : index_(index),
          api_(api),
          call_(call),
          spellings_(spellings),
          asked_(asked_parameter(index, call)) {
        scope_.reserve(call.c_name);
        scope_.reserve(api.error_text);
        for (const Parameter& parameter : call.parameters) {
            names_.push_back(scope_.declare(is_cpp_name(parameter.name)
                                                ? parameter.name
                                                : fmt::format("argument{}", names_.size() + 1)));
        }
        const std::string signature = signature_of(call);
        for (const std::string_view word : identifiers_in(signature)) {
            scope_.reserve(word);
        }
        result_ = scope_.declare("result");
        function_ = scope_.declare("function");
        function_type_ = scope_.declare("Function");
    }

    Context make() && {
        context_["name"] = call_.name;
        context_["c_name"] = call_.c_name;
        context_["doc"] = doc_lines(fmt::format("Calls `{}`{}.\n`{}`.", call_.c_name,
                                                release_note(api_, call_.releases, api_.releases),
                                                typed_signature(index_, call_)));
        for (const std::string& note : doc_lines(join(notes_on(index_, call_), "\n"))) {
            context_["doc"].push_back(note);
        }
        context_["is_deprecated"] = call_.deprecated;
        context_["result"] = result_;
        context_["result_set"] = result_set();
        for (const char* list : {"sets", "builders", "masks", "fills", "query_forms"}) {
            context_[list] = Context::array();
        }
        add_requirements();
        for (const Parameter& parameter : call_.parameters) {
            parts_.push_back(add(parameter));
        }
        const bool has_hook = returns_status(call_) && !call_.on_failure.function.empty();
        context_["on_failure"] = has_hook ? Context{{"function", call_.on_failure.function},
                                                    {"arguments", list_of(&Parts::on_failure)}}
                                          : Context();
        context_["keeps_result"] =
            has_hook || (!context_["fills"].empty() && call_.result.type != "void");
        add_forms();
        if (asked_ != nullptr) {
            add_query();
        }
        return std::move(context_);
    }

private:
    [[nodiscard]] std::size_t position_of(const Parameter& parameter) const {
        return static_cast<std::size_t>(&parameter - call_.parameters.data());
    }
    [[nodiscard]] const std::string& name_of(const Parameter& parameter) const {
        return names_[position_of(parameter)];
    }

    [[nodiscard]] Strings list_of(std::string Parts::*part, const Parameter* but = nullptr) const {
        Strings list;
        for (const Parameter& parameter : call_.parameters) {
            const std::string& text = parts_[position_of(parameter)].*part;
            if (&parameter != but && !text.empty()) {
                list.push_back(text);
            }
        }
        return list;
    }

    /// A result that may be of several sets stays an integer, since only the caller knows which.
    [[nodiscard]] std::string result_set() const {
        return call_.result.sets.size() == 1 ? qualified_name(call_.result.sets[0]) : "";
    }

    [[nodiscard]] std::string in_parts(const std::string& name) const {
        return fmt::format("detail::{}_calls::{}", call_.api, name);
    }

    /// A template parameter that reads as the type which it stands for.
    std::string type_like(const std::string& qualified) {
        return scope_.declare(qualified.substr(qualified.rfind(':') + 1));
    }

    void add_requirements() {
        Strings names = names_;
        for (const Parameter& parameter : call_.parameters) {
            if (const Parameter* bringer = bringer_of(index_, call_, parameter)) {
                names[position_of(parameter)] = name_of(*bringer);
            }
        }
        const RequirementHook hook = requirement_hook(index_, call_, names);
        context_["checks"] = hook.statements;
        context_["attributes"] = hook.attributes;
    }

    Parts add(const Parameter& parameter) {
        const std::string& name = name_of(parameter);
        if (const Parameter* bringer = bringer_of(index_, call_, parameter)) {
            return add_mask(parameter, name_of(*bringer));
        }
        if (!parameter.sets.empty() && !is_answered_mask(parameter)) {
            return add_set(parameter);
        }
        if (parameter.takes_builder) {
            return add_builder(parameter);
        }
        if (spellings_.can_name(parameter.type)) {
            return {"", tidy(parameter.type) + ' ' + name, name, name};
        }
        const std::string type = scope_.declare(pascal_case(words_of(name)) + "Type");
        return {"class " + type, type + ' ' + name, name, name};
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

    Parts add_mask(const Parameter& mask, const std::string& builder) {
        const bool is_answered = is_answered_mask(mask);
        const std::string in_c = scope_.declare("c_" + name_of(mask));
        const std::string set = qualified_name(mask.sets[0]);
        const std::string pointee(trim(mask.type.substr(0, mask.type.size() - 1)));
        context_["masks"].push_back({{"in_c", in_c},
                                     {"builder", builder},
                                     {"set", set},
                                     {"integer", is_answered ? pointee : integer_for(mask)},
                                     {"is_answered", is_answered}});
        if (is_answered) {
            add_fill("mark_answered", {builder, in_c});
        }
        return {"", "", is_answered ? '&' + in_c : in_c,
                fmt::format("detail::mask_of<{}>({})", set, builder)};
    }

    Parts add_set(const Parameter& parameter) {
        const std::string& name = name_of(parameter);
        const Strings sets = qualified_names(parameter.sets);
        const std::string type = type_like(sets[0]);
        const std::string in_c = scope_.declare("c_" + name);
        context_["sets"].push_back({{"name", name},
                                    {"type", type},
                                    {"in_c", in_c},
                                    {"sets", sets},
                                    {"integer", integer_for(parameter)}});
        context_["attributes"].push_back(
            fmt::format("RDMAFLAGS_DETAIL_CHECKS_FLAGS({}, {})", name, join(sets, ", ")));
        return {fmt::format("class {} = {}", type, sets[0]), type + ' ' + name, in_c, name};
    }

    Parts add_builder(const Parameter& parameter) {
        const std::string& name = name_of(parameter);
        const std::string builder = builder_name(index_, call_, parameter);
        const std::string type = type_like(builder);
        const std::string in_c = scope_.declare("c_" + name);
        const bool is_own = !parameter.builder.empty();
        const bool is_out = parameter.direction == Direction::Out;
        const bool may_write = parameter.direction != Direction::In;
        // A call's own builder may always be const.
        const bool is_written = may_write && !is_own;
        const bool needs_mask = any_of(call_.parameters, [&](const Parameter& other) {
            return bringer_of(index_, call_, other) == &parameter;
        });
        const bool may_be_null = !is_out && !needs_mask && !needs_a_member(parameter);

        Strings tests = {fmt::format("detail::{}<{}, {}>",
                                     is_own        ? "is_exactly_or_view"
                                     : may_be_null ? "is_null_or_stands_for"
                                                   : "stands_for",
                                     type, builder)};
        if (is_written) {
            tests.push_back("detail::is_writable<" + type + '>');
        }
        if (needs_mask) {
            tests.push_back("detail::has_its_mask<" + type + '>');
        }
        const bool is_copied = !is_written && (may_write || parameter.may_be_altered);
        context_["builders"].push_back(
            {{"name", name},
             {"builder", builder},
             {"in_c", in_c},
             {"copy", is_copied ? scope_.declare("writable_" + name) : ""},
             {"tests", tests},
             {"otherwise",
              fmt::format("{} of its C struct{}", is_written ? "not const, or edit()" : "or view()",
                          needs_mask ? " and mask" : "")}});
        if (is_own) {
            context_["checks"].push_back(fmt::format("detail::ViewCheck::run<{}>(\"{}\", {});",
                                                     builder, call_.c_name, name));
        }
        if (!parameter.ignored.empty() && !api_.version_macros.empty()) {
            context_["checks"].push_back(
                fmt::format("{}({});", in_parts(release_check_name(call_, parameter)), name));
        }
        if (is_out && has_mask_beside(index_, parameter) && !needs_mask) {
            add_fill("mark_filled", {name});
        }
        return {fmt::format("class {} = {}", type, builder),
                fmt::format("{}&& {}{}", type, name, may_be_left_out(parameter) ? " = {}" : ""),
                in_c, '*' + in_c};
    }

    [[nodiscard]] bool may_be_left_out(const Parameter& parameter) const {
        // As the init_attr of ibv_query_qp, which the caller must supply and seldom wants.
        const bool is_by_product = parameter.direction == Direction::Out && asked_ != nullptr &&
                                   index_.builder_of(parameter)->mask_set.empty();
        return &parameter == &call_.parameters.back() && !call_.is_variadic &&
               (is_by_product || (!parameter.builder.empty() && !needs_a_member(parameter)));
    }

    /// A helper that sets a builder's mask after the call.
    void add_fill(const char* function, Strings arguments) {
        if (returns_status(call_)) {
            arguments.push_back(result_);
        }
        context_["fills"].push_back({{"function", function}, {"arguments", arguments}});
    }

    /// The form that takes the function to call as its first argument.
    [[nodiscard]] Context loaded(Context form) const {
        form["template_parameters"].push_back("class " + function_type_);
        form["template_parameters"].push_back("detail::IfFunction<" + function_type_ + "> = 0");
        Context& parameters = form["parameters"];
        parameters.insert(parameters.begin(), function_type_ + "&& " + function_);
        return form;
    }

    void add_forms() {
        Context direct = {{"template_parameters", list_of(&Parts::template_parameter)},
                          {"parameters", list_of(&Parts::declaration)},
                          {"arguments", list_of(&Parts::argument)}};
        if (call_.is_variadic) {
            const std::string type = scope_.declare("Rest");
            const std::string rest = scope_.declare("rest");
            direct["template_parameters"].push_back("class... " + type);
            direct["parameters"].push_back(type + "... " + rest);
            direct["arguments"].push_back(rest + "...");
        }
        Context through = loaded(direct);
        through["function"] = function_;
        through["result"] = result_set().empty() ? "auto" : "constexpr " + result_set();

        direct["function"] = call_.c_name;
        // What a macro expands to may not be allowed in a constexpr function.
        const bool is_macro = call_.kind == CallKind::Macro;
        direct["result"] = is_macro                ? "auto"
                           : !result_set().empty() ? "constexpr " + result_set()
                           : spellings_.can_name(call_.result.type)
                               ? "constexpr " + tidy(call_.result.type)
                               : "auto";
        if (direct["template_parameters"].empty()) {
            // Nothing else would put off the look-up of the function until it is used.
            const std::string lazy = scope_.declare("Lazy");
            direct["template_parameters"].push_back("class... " + lazy);
            if (!call_.parameters.empty()) {
                direct["arguments"][0] =
                    fmt::format("detail::later<{}...>({})", lazy, parts_[0].argument);
            } else if (!is_macro) {
                direct["arguments"].push_back(lazy + "{}...");
            }
        }
        context_["forms"] = {std::move(direct), std::move(through)};
    }

    void add_query() {
        const Struct& c_struct = *index_.builder_of(*asked_);
        const std::string fields = scope_.declare("Fields");
        Context inputs = Context::array();
        for (const std::string& input : asked_->inputs) {
            const std::string bit = field_of(index_, c_struct, find_accessor(c_struct, input));
            if (!bit.empty()) {
                inputs.push_back({{"name", input}, {"bit", bit}});
            }
        }
        context_["query"] = {
            {"name", name_of(*asked_)},
            {"builder", builder_name(index_, call_, *asked_)},
            {"field", field_enum_of(index_, c_struct)},
            {"fields", fields},
            {"inputs", inputs},
            {"answer", in_parts(answer_name(c_struct))},
            {"status", spellings_.can_name(call_.result.type) ? call_.result.type : "int"},
            {"no_answer", call_.no_answer == 0 ? "ENOTSUP" : std::to_string(call_.no_answer)}};

        Context direct = {{"template_parameters", list_of(&Parts::template_parameter, asked_)},
                          {"parameters", list_of(&Parts::declaration, asked_)},
                          {"function", call_.api + "::" + call_.name},
                          {"arguments", Context::array()},
                          {"cause", "nullptr"}};
        direct["template_parameters"].insert(direct["template_parameters"].begin(),
                                             "auto... " + fields);
        for (const Parameter& parameter : call_.parameters) {
            if (!parts_[position_of(parameter)].declaration.empty()) {
                direct["arguments"].push_back(name_of(parameter));
            }
        }
        Context through = loaded(direct);
        through["arguments"].insert(through["arguments"].begin(), function_);
        // The other form refers to no symbol of the library.
        if (!api_.error_text.empty()) {
            direct["cause"] = fmt::format("{0} ? {1}({0}) : nullptr", result_, api_.error_text);
        }
        context_["query_forms"] = {std::move(direct), std::move(through)};
    }

    const Index& index_;
    const Api& api_;
    const Call& call_;
    Spellings& spellings_;
    const Parameter* asked_;
    FunctionScope scope_;
    /// Each has one for each parameter.
    Strings names_;
    std::vector<Parts> parts_;
    std::string result_;
    std::string function_;
    std::string function_type_;
    Context context_;
};

}  // namespace

Context calls_context(const Index& index, const Api& api) {
    Spellings spellings(index.model(), api);
    std::set<std::string> includes = {api.name + "/detail/call_parts.hpp",
                                      api.name + "/detail/requirements.hpp"};
    Context calls = Context::array();
    for (const Call& call : index.model().calls) {
        if (call.api == api.name && has_typed_form(call)) {
            calls.push_back(CallContext(index, api, call, spellings).make());
            if (!call.on_failure.header.empty()) {
                includes.insert(call.on_failure.header);
            }
        }
    }
    Context context = api_context(api);
    context["includes"] = includes;
    context["tags"] = spellings.tags();
    context["calls"] = std::move(calls);
    return context;
}

}  // namespace rdmaflags::tool
