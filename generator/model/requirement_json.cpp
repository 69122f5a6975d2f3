#include "model/requirement_json.hpp"

namespace rdmaflags::tool {
namespace {

RuleValue read_rule_value(const Object& object) {
    RuleValue value{object.optional_text("constant"), object.hex_number("value"), 0};
    value.most = object.has("most") ? object.hex_number("most") : value.least;
    // Format 2 had one number, and gave it a name.
    value.constant = value.constant == "0" ? "" : value.constant;
    return value;
}

Json rule_value_json(const RuleValue& value) {
    Json object = Json::object();
    put_unless_empty(object, "constant", value.constant);
    object["value"] = hex(value.least);
    if (value.most != value.least) {
        object["most"] = hex(value.most);
    }
    return object;
}

/// One value stands in the condition itself.
Condition read_condition(const Object& object) {
    Condition condition{std::nullopt, object.optional_text("member"),
                        object.optional_list("any", read_rule_value)};
    if (object.has("parameter")) {
        condition.parameter = object.number("parameter");
    }
    if (object.has("value") || object.has("constant")) {
        condition.values = {read_rule_value(object)};
    }
    return condition;
}

Json condition_json(const Condition& condition) {
    Json object = Json::object();
    if (condition.parameter) {
        object["parameter"] = *condition.parameter;
    }
    put_unless_empty(object, "member", condition.member);
    if (condition.values.size() == 1) {
        object.update(rule_value_json(condition.values[0]));
    } else {
        put_unless_empty(object, "any", list_of(condition.values, rule_value_json));
    }
    return object;
}

Requirement read_requirement(const Object& object) {
    const auto read_choice = [](const Object& item) { return item.list("all", read_condition); };
    return {object.optional_list("with", read_condition),
            object.optional_list("needs", read_choice),
            object.optional_list("excludes", read_condition),
            object.optional_list("within", read_condition)};
}

Json requirement_json(const Requirement& requirement) {
    const auto choice_json = [](const Conditions& all) {
        return Json{{"all", list_of(all, condition_json)}};
    };
    Json object = Json::object();
    put_unless_empty(object, "with", list_of(requirement.with, condition_json));
    put_unless_empty(object, "needs", list_of(requirement.needs, choice_json));
    put_unless_empty(object, "excludes", list_of(requirement.excludes, condition_json));
    put_unless_empty(object, "within", list_of(requirement.within, condition_json));
    return object;
}

TransitionRow read_transition_row(const Object& object) {
    return {object.optional_list("from", read_rule_value),
            object.optional_list("to", read_rule_value),
            object.optional_list("types", read_rule_value),
            object.optional_text("variant"),
            object.hex_number("needs"),
            object.hex_number("allows")};
}

Json transition_row_json(const TransitionRow& row) {
    Json object = Json::object();
    put_unless_empty(object, "from", list_of(row.from, rule_value_json));
    put_unless_empty(object, "to", list_of(row.to, rule_value_json));
    put_unless_empty(object, "types", list_of(row.types, rule_value_json));
    put_unless_empty(object, "variant", row.variant);
    object["needs"] = hex(row.needs);
    object["allows"] = hex(row.allows);
    return object;
}

Transitions read_transitions(const Object& object) {
    const auto state = [&](const char* key) {
        const Object member = object.object(key);
        return StateMember{member.text("path"), member.hex_number("bit")};
    };
    return {object.text("type"), object.text("state"), state("old_state"), state("new_state"),
            object.list("rows", read_transition_row)};
}

Json transitions_json(const Transitions& table) {
    const auto state = [](const StateMember& member) {
        return Json{{"path", member.path}, {"bit", hex(member.bit)}};
    };
    return {{"type", table.type},
            {"state", table.state},
            {"old_state", state(table.old_state)},
            {"new_state", state(table.new_state)},
            {"rows", list_of(table.rows, transition_row_json)}};
}

}  // namespace

void read_requirements(const Object& object, Parameter& parameter) {
    parameter.requirements = object.optional_list("requirements", read_requirement);
    if (object.has("transitions")) {
        parameter.transitions = read_transitions(object.object("transitions"));
    }
    parameter.requested_by = object.texts("requested_by");
    parameter.is_read_in_part = object.flag("read_in_part", false);
}

void put_requirements(Json& object, const Parameter& parameter) {
    put_unless_empty(object, "requirements", list_of(parameter.requirements, requirement_json));
    if (!parameter.transitions.rows.empty()) {
        object["transitions"] = transitions_json(parameter.transitions);
    }
    put_unless_empty(object, "requested_by", parameter.requested_by);
    put_unless_zero(object, "read_in_part", parameter.is_read_in_part);
}

}  // namespace rdmaflags::tool
