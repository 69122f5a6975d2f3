#include "model/requirement_json.hpp"

namespace rdmaflags::tool {
namespace {

Condition read_condition(const Object& object) {
    Condition condition{object.text("member"), object.optional_text("constant"), 0};
    condition.value = condition.constant.empty() ? 0 : object.hex_number("value");
    return condition;
}

Json condition_json(const Condition& condition) {
    Json object = {{"member", condition.member}};
    if (!condition.constant.empty()) {
        object["constant"] = condition.constant;
        object["value"] = hex(condition.value);
    }
    return object;
}

Requirement read_requirement(const Object& object) {
    const auto read_choice = [](const Object& item) { return item.list("all", read_condition); };
    return {object.optional_list("with", read_condition),
            object.optional_list("needs", read_choice),
            object.optional_list("excludes", read_condition)};
}

Json requirement_json(const Requirement& requirement) {
    const auto choice_json = [](const Conditions& all) {
        return Json{{"all", list_of(all, condition_json)}};
    };
    Json object = Json::object();
    put_unless_empty(object, "with", list_of(requirement.with, condition_json));
    put_unless_empty(object, "needs", list_of(requirement.needs, choice_json));
    put_unless_empty(object, "excludes", list_of(requirement.excludes, condition_json));
    return object;
}

}  // namespace

void read_requirements(const Object& object, Parameter& parameter) {
    parameter.requirements = object.optional_list("requirements", read_requirement);
}

void put_requirements(Json& object, const Parameter& parameter) {
    put_unless_empty(object, "requirements", list_of(parameter.requirements, requirement_json));
}

}  // namespace rdmaflags::tool
