// A call of the model, from and to JSON.
#include "model/json.hpp"
#include "model/requirement_json.hpp"

namespace rdmaflags::tool {
namespace {

Reading read_reading(const Object& object) { return {object.text("member"), read_sets(object)}; }

Json reading_json(const Reading& reading) {
    Json object = {{"member", reading.member}};
    put_unless_empty(object, "sets", qualified_names(reading.sets));
    return object;
}

Unguarded read_unguarded(const Object& object) {
    return {object.text("member"), object.optional_text("with")};
}

Json unguarded_json(const Unguarded& unguarded) {
    Json object = {{"member", unguarded.member}};
    put_unless_empty(object, "with", unguarded.with);
    return object;
}

Ignored read_ignored(const Object& object) {
    Ignored ignored{object.text("member"), object.text("before")};
    if (!is_version(ignored.before)) {
        object.reject("before", "expected a version, such as \"1.16\"");
    }
    return ignored;
}

Json ignored_json(const Ignored& ignored) {
    return {{"member", ignored.member}, {"before", ignored.before}};
}

Parameter read_parameter(const Object& object) {
    Parameter parameter;
    parameter.name = object.optional_text("name");
    parameter.type = object.optional_text("type");
    parameter.width = read_width(object);
    parameter.is_enum = object.flag("enum", false);
    parameter.sets = read_sets(object);
    parameter.is_mask = object.flag("mask", false);
    parameter.pointee = object.optional_text("struct");
    if (object.has("direction")) {
        parameter.direction = object.choice<Direction>("direction", direction_names);
    }
    parameter.may_be_altered = object.flag("altered", false);
    parameter.takes_builder = object.flag("takes_builder", false);
    parameter.inputs = object.texts("inputs");
    parameter.builder = object.optional_text("builder");
    parameter.reads = object.optional_list("reads", read_reading);
    parameter.unguarded = object.optional_list("unguarded", read_unguarded);
    parameter.ignored = object.optional_list("ignores", read_ignored);
    read_requirements(object, parameter);
    return parameter;
}

Json parameter_json(const Parameter& parameter, bool is_result) {
    Json object = Json::object();
    put_unless_empty(object, "name", parameter.name);
    put_unless_empty(object, "type", parameter.type);
    put_unless_zero(object, "width", parameter.width);
    put_unless_zero(object, "enum", parameter.is_enum);
    put_unless_empty(object, "sets", qualified_names(parameter.sets));
    put_unless_zero(object, "mask", parameter.is_mask);
    put_unless_empty(object, "struct", parameter.pointee);
    if (!parameter.pointee.empty() && !is_result) {
        object["direction"] = direction_names.at(static_cast<std::size_t>(parameter.direction));
    }
    put_unless_zero(object, "altered", parameter.may_be_altered);
    put_unless_zero(object, "takes_builder", parameter.takes_builder);
    put_unless_empty(object, "inputs", parameter.inputs);
    put_unless_empty(object, "builder", parameter.builder);
    put_unless_empty(object, "reads", list_of(parameter.reads, reading_json));
    put_unless_empty(object, "unguarded", list_of(parameter.unguarded, unguarded_json));
    put_unless_empty(object, "ignores", list_of(parameter.ignored, ignored_json));
    put_requirements(object, parameter);
    return object;
}

}  // namespace

Call read_call(const Object& object, const Api& api) {
    Call call;
    call.api = api.name;
    call.c_name = object.text("c_name");
    call.name = object.optional_text("name");
    call.kind = object.choice<CallKind>("kind", call_kind_names);
    call.parameters = object.list("parameters", read_parameter);
    call.is_variadic = object.flag("variadic", false);
    call.deprecated = object.flag("deprecated", false);
    call.result = read_parameter(object.object("result"));
    if (object.has("on_failure")) {
        const Object hook = object.object("on_failure");
        call.on_failure = {hook.text("header"), hook.text("function")};
    }
    if (object.has("no_answer")) {
        call.no_answer = static_cast<int>(object.signed_number("no_answer"));
    }
    call.releases = read_releases(object, api.releases);
    return call;
}

Json to_json(const Call& call, const Api& api) {
    Json object = {{"api", call.api}, {"c_name", call.c_name}};
    put_unless_empty(object, "name", call.name);
    object["kind"] = call_kind_names.at(static_cast<std::size_t>(call.kind));
    object["result"] = parameter_json(call.result, true);
    put_unless_zero(object, "variadic", call.is_variadic);
    put_unless_zero(object, "deprecated", call.deprecated);
    if (!call.on_failure.function.empty()) {
        object["on_failure"] = {{"header", call.on_failure.header},
                                {"function", call.on_failure.function}};
    }
    put_unless_zero(object, "no_answer", call.no_answer);
    put_releases(object, call.releases, api.releases);
    object["parameters"] =
        list_of(call.parameters, [](const Parameter& one) { return parameter_json(one, false); });
    return object;
}

}  // namespace rdmaflags::tool
