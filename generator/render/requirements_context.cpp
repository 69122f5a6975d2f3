#include <cctype>

#include "model/requirement_text.hpp"
#include "render/calls_context.hpp"
#include "support/words.hpp"

namespace rdmaflags::tool {
namespace {

/// "has_flags_client_server".
std::string name_for(const std::string& member, const std::string& constant) {
    std::string name = "has_" + member + '_';
    for (const char c : constant) {
        if (std::isupper(c) != 0 && std::islower(name.back()) != 0) {
            name += '_';
        }
        name += c;
    }
    return join(words_of(name), "_");
}

class RequirementContext {
public:
    RequirementContext(const Call& call, const Parameter& parameter, const CallScope& scope)
        : call_(call),
          struct_(scope.struct_of(parameter)),
          scope_(scope),
          text_(scope.model(), call, struct_) {}

    /// Null if it looks at a member that some release of the call lacks.
    Context make(const Requirement& requirement) {
        can_be_checked_ = true;
        const auto earlier = conditions_;
        Context context;
        context["when"] = make(requirement.with);
        context["excludes"] = make(requirement.excludes);
        for (std::size_t i = 0; i < requirement.excludes.size(); ++i) {
            context["excludes"][i]["message"] =
                text_.excludes(requirement, requirement.excludes[i]);
        }
        context["message"] = text_.needs(requirement);
        Context& needs = context["needs"] = Context::array();
        for (const Conditions& choice : requirement.needs) {
            needs.push_back(make(choice));
        }
        if (!can_be_checked_) {
            conditions_ = earlier;
            return {};
        }
        return context;
    }

    /// Each that the requirements so far are made of, once.
    [[nodiscard]] const std::vector<Context>& conditions() const { return conditions_; }

private:
    Context make(const Conditions& conditions) {
        Context list = Context::array();
        for (const Condition& condition : conditions) {
            list.push_back(make(condition, *find_accessor(struct_, condition.member)));
            if (!contains(conditions_, list.back())) {
                conditions_.push_back(list.back());
            }
        }
        return list;
    }

    Context make(const Condition& condition, const Accessor& accessor) {
        const std::string bit = scope_.bit_of(struct_, accessor);
        // A bit that a selector sets is another member's, and says nothing about this one.
        const bool reads_member = !condition.constant.empty() || bit.empty() ||
                                  (!accessor.selectors.empty() && shares_its_bit(accessor));
        if (reads_member && (accessor.slots.empty() || !is_in_every_release(accessor))) {
            can_be_checked_ = false;
            return {};
        }
        const std::string flag =
            reads_member ? scope_.flag(accessor.slots[0].sets, condition.constant) : "";
        const std::string constant = text_.constant(condition);
        return {{"name", name_for(condition.member, constant)},
                {"bit", bit},
                {"path", reads_member ? accessor.slots[0].path : ""},
                {"flag", flag},
                {"constant", constant},
                {"value", condition.value}};
    }

    [[nodiscard]] bool shares_its_bit(const Accessor& accessor) const {
        return any_of(struct_.accessors, [&](const Accessor& other) {
            return other.bit == accessor.bit && other.selectors.empty();
        });
    }

    [[nodiscard]] bool is_in_every_release(const Accessor& accessor) const {
        return all_of(call_.releases, [&](const std::string& release) {
            return contains(accessor.releases, release) || !contains(struct_.releases, release);
        });
    }

    const Call& call_;
    const Struct& struct_;
    const CallScope& scope_;
    RequirementText text_;
    std::vector<Context> conditions_;
    bool can_be_checked_ = true;
};

}  // namespace

Context requirements_context(const Call& call, const Parameter& parameter, const CallScope& scope) {
    RequirementContext maker(call, parameter, scope);
    Context list = Context::array();
    for (const Requirement& requirement : parameter.requirements) {
        if (!can_be_broken(requirement, parameter)) {
            continue;
        }
        if (Context one = maker.make(requirement); !one.is_null()) {
            list.push_back(std::move(one));
        }
    }
    return {{"requirements", list}, {"conditions", maker.conditions()}};
}

}  // namespace rdmaflags::tool
