#include <fmt/format.h>

#include "checks/checks.hpp"
#include "checks/reading.hpp"

namespace rdmaflags::tool::lint {
namespace {

using Leaf = Layout::Leaf;

/// One struct at one call.
class UnsetMembers {
public:
    UnsetMembers(const Subject& subject, const Node& call, const Argument& argument,
                 Scenario& scenario)
        : subject_(subject),
          call_(call),
          object_(argument.object),
          leaves_(argument.layout->leaves),
          scenario_(scenario) {}

    /// The model says which members the call reads.
    Strings of_builder(const Passed& passed) {
        Strings unset;
        for (const Field& field : passed.shape->fields) {
            const auto leaf = std::find_if(leaves_.begin(), leaves_.end(), [&](const Leaf& one) {
                return one.path == field.path || starts_with(one.path, field.path + '.');
            });
            // Flags are another check's, and a struct within is judged by its members.
            if (leaf == leaves_.end() || !field.sets.empty() || field.is_reserved() ||
                (leaf->path != field.path && passed.shape->field_at(leaf->path) != nullptr)) {
                continue;
            }
            const bool is_selected = !field.choices.empty() || field.guard() != nullptr;
            const bool has_own_bit =
                field.guard() != nullptr && field.path.find('.') == std::string::npos;
            if ((leaf->in_union == 0 || is_selected) && (has_own_bit || !is_opaque(*leaf)) &&
                !is_optional(field) && is_surely_read(subject_, passed, field, scenario_) &&
                lacks(field.path) && !has_other_arm(*leaf) && !is_empty_list(*leaf) &&
                (field.choices.empty() || !moves_nothing())) {
                unset.push_back(field.path);
            }
        }
        return unset;
    }

    /// Nothing says which members the call reads. But a plain struct of which the program fills a
    /// few members, and leaves most without a value, was meant to be zeroed.
    Strings of_plain_struct() {
        Strings unset;
        for (const Leaf& leaf : leaves_) {
            if (leaf.in_union != 0 || leaf.path.find('.') != std::string::npos) {
                return {};
            }
            if (lacks(leaf.path)) {
                unset.push_back(leaf.path);
            }
        }
        constexpr std::size_t fewest = 3;
        return unset.size() >= fewest && 2 * unset.size() > leaves_.size() &&
                       unset.size() < leaves_.size()
                   ? unset
                   : Strings{};
    }

private:
    bool lacks(const std::string& path) {
        return lacks_value(subject_, load(object_.member(path)), call_, scenario_);
    }

    /// The library only hands such a member back, so a program that never looks at it needs none.
    static bool is_opaque(const Leaf& leaf) {
        return leaf.type == Leaf::Type::VoidPointer || ends_with(leaf.path, "_id");
    }

    /// Whether it is in a struct within, for which other calls take a mask. Without that mask,
    /// nothing says whether this call reads it.
    [[nodiscard]] bool is_optional(const Field& field) const {
        const std::size_t dot = field.path.rfind('.');
        const Accessor* outer = dot == std::string::npos ? nullptr
                                                         : accessor_at(*field.owner->c_struct,
                                                                       field.path.substr(0, dot));
        const Shape* inner =
            outer ? subject_.catalog.shape(split(outer->slots[0].type, ' ').back()) : nullptr;
        const Field* own = inner ? inner->field_at(field.path.substr(dot + 1)) : nullptr;
        return own != nullptr && own->guard() != nullptr && field.gates.empty();
    }

    /// Whether another arm of its union has a value, which is then its own too.
    bool has_other_arm(const Leaf& leaf) {
        const std::string arm = leaf.path.substr(0, leaf.path.rfind('.') + 1);
        const auto is_in_arm = [&](const Leaf& one) {
            return std::count(arm.begin(), arm.end(), '.') > 1 && starts_with(one.path, arm);
        };
        return leaf.in_union != 0 && any_of(leaves_, [&](const Leaf& other) {
                   return other.in_union == leaf.in_union && !is_in_arm(other) &&
                          !scenario_.at(object_.member(other.path), call_).is_only(Unset);
               });
    }

    /// A pointer that is followed by a count of zero.
    bool is_empty_list(const Leaf& leaf) {
        return leaf.type != Leaf::Type::Other && &leaf != &leaves_.back() &&
               (&leaf)[1].type == Leaf::Type::Other &&
               scenario_.at(object_.member((&leaf)[1].path), call_).may == 0;
    }

    /// An operation on no bytes needs no address.
    bool moves_nothing() {
        return any_of(leaves_, [&](const Leaf& leaf) { return is_empty_list(leaf); });
    }

    const Subject& subject_;
    const Node& call_;
    const Place& object_;
    const std::vector<Leaf>& leaves_;
    Scenario& scenario_;
};

std::string listed(Strings names) {
    constexpr std::size_t most = 4;
    if (names.size() > most + 1) {
        const std::size_t more = names.size() - most;
        names.resize(most);
        names.push_back(std::to_string(more) + " more");
    }
    const std::string last = names.back();
    names.pop_back();
    return names.empty() ? last + " has" : join(names, ", ") + " and " + last + " have";
}

void check_argument(const Subject& subject, const Node& call, std::size_t at) {
    const Argument& argument = call.step.arguments[at];
    const Parameter& parameter = call.step.callee.call->parameters[at];
    const bool has_builder = argument.shape != nullptr && argument.shape->c_struct->has_builder;
    if (!has_builder && (parameter.direction == Direction::Out || parameter.pointee.empty())) {
        return;
    }
    std::vector<Passed> passed = passed_at(call);
    keep_if(passed, [&](const Passed& one) { return one.parameter == &parameter; });
    subject.each_scenario(call, [&](Scenario& scenario) {
        UnsetMembers members(subject, call, argument, scenario);
        const Strings unset =
            has_builder ? members.of_builder(passed.front()) : members.of_plain_struct();
        if (unset.empty()) {
            return false;
        }
        Fault fault(call, listed(unset) + " no value");
        note_way(fault, scenario);
        fault.message +=
            fmt::format(", so {} acts on whatever was on the stack", call.step.callee.call->c_name);
        note_declaration(fault, scenario.at(argument.object.member(unset.front()), call));
        subject.verdicts.fault_of_caller(parameter.pointee, std::move(fault));
        return true;
    });
}

/// Zero is mostly a fair default, but no peer has that number.
void check_peer_number(const Subject& subject, const Passed& passed) {
    for (const Field& field : passed.shape->fields) {
        if (field.guard() == nullptr || !ends_with(field.path, "qp_num")) {
            continue;
        }
        const Value value = subject.values.at(passed.object.member(field.path), *passed.node);
        if (value.is_only(Zeroed) && is_surely_read(subject, passed, field, subject.values)) {
            Fault fault(*passed.node,
                        fmt::format("{} is set, but {} is never stored, so {} gets queue pair 0",
                                    field.guard()->constant, field.path, passed.call_name()));
            subject.verdicts.fault_of_caller(field.path,
                                             fault.note(value.writer, "it is zeroed here"));
        }
    }
}

}  // namespace

void check_unset_member(const Subject& subject) {
    // Only these can lack a value, which spares a look at each member of the rest.
    Places declared;
    for (const Node& node : subject.graph.nodes()) {
        const Step& step = node.step;
        if (step.kind == Step::Kind::Declare ||
            (step.kind == Step::Kind::Copy && declared.overlap(step.source))) {
            declared.add(step.place);
        }
    }
    for (const Node* call : subject.calls) {
        for (const Passed& passed : passed_at(*call)) {
            check_peer_number(subject, passed);
        }
        for (std::size_t at = 0; at < call->step.arguments.size(); ++at) {
            const Argument& argument = call->step.arguments[at];
            if (argument.layout != nullptr && declared.overlap(argument.object)) {
                check_argument(subject, *call, at);
            }
        }
    }
}

}  // namespace rdmaflags::tool::lint
