#include <fmt/format.h>

#include "checks/carriers.hpp"

namespace rdmaflags::tool::lint {
namespace {

/// In this order, "and" is the least and "or" the greatest.
enum class Truth { Never, Maybe, Always };

Truth truth_of(bool is_possible, bool is_certain) {
    return is_certain ? Truth::Always : is_possible ? Truth::Maybe : Truth::Never;
}

std::string_view union_of(std::string_view path) { return path.substr(0, path.find('.')); }

class CallRules {
public:
    CallRules(const Subject& subject, const Passed& passed) : subject_(subject), passed_(passed) {}

    void run() {
        for (const Requirement& requirement : passed_.parameter->requirements) {
            check_requirement(requirement);
        }
        for (const Field& field : passed_.shape->fields) {
            if (!passed_.parameter->reads.empty() && field.guard() != nullptr) {
                check_arm(field);
                check_flags(field);
            }
        }
        if (passed_.parameter->direction != Direction::Out) {
            for (const Accessor& accessor : passed_.shape->c_struct->accessors) {
                check_opcode(accessor);
            }
        }
    }

private:
    Value value_at(const std::string& path) {
        return subject_.values.of(passed_.object.member(path), *passed_.node);
    }

    Truth has_bit(Bits bit) {
        const Value mask = subject_.values.of(passed_.mask, *passed_.node);
        return truth_of((mask.may & bit) != 0, (mask.must & bit) != 0);
    }

    const Accessor& accessor_of(const Condition& condition) const {
        return *find_accessor(*passed_.shape->c_struct, condition.member);
    }

    Truth holds(const Condition& condition) {
        const RuleValues& values = condition.values;
        if (condition.parameter || condition.member.empty() || values.size() > 1 ||
            (!values.empty() && values[0].least != values[0].most)) {
            return Truth::Maybe;
        }
        const Accessor& accessor = accessor_of(condition);
        const Bits bit = subject_.catalog.bits_of(accessor.bit);
        const Truth is_set = bit != 0 ? has_bit(bit) : Truth::Always;
        if (values.empty() && bit != 0) {
            return is_set;
        }
        if (accessor.slots.size() != 1) {
            return std::min(is_set, Truth::Maybe);
        }
        const Value value = value_at(accessor.slots[0].path);
        const Bits wanted = values.empty() ? 0 : values[0].least;
        if (values.empty()) {
            return truth_of(value.may != 0, value.must != 0);
        }
        const bool may_contain = (value.may & wanted) == wanted;
        return std::min(is_set, accessor.slots[0].sets.empty()
                                    ? truth_of(may_contain && (value.must & ~wanted) == 0,
                                               value.is_exact() && value.may == wanted)
                                    : truth_of(may_contain, (value.must & wanted) == wanted));
    }

    Truth holds(const Conditions& conditions) {
        Truth all = Truth::Always;
        for (const Condition& condition : conditions) {
            all = std::min(all, holds(condition));
        }
        return all;
    }

    static std::string text_of(const Conditions& conditions) {
        Strings parts;
        for (const Condition& one : conditions) {
            const std::string value = one.values.empty() ? "" : one.values[0].constant;
            parts.push_back(one.values.empty() ? one.member
                                               : one.member + ' ' + (value.empty() ? "0" : value));
        }
        return join(parts, " and ");
    }

    /// `path` is a member that the note can point to.
    Fault fault_at_call(std::string message, const std::string& path) {
        Fault fault;
        fault.site = passed_.node->step.site;
        fault.message = std::move(message);
        if (const Step* writer = path.empty() ? nullptr : value_at(path).writer) {
            fault.other_site = writer->site;
            fault.note = path + " gets its value here";
        }
        return fault;
    }

    void check_requirement(const Requirement& requirement) {
        if (holds(requirement.with) != Truth::Always) {
            return;
        }
        const std::string start =
            (requirement.with.empty() ? "" : "with " + text_of(requirement.with) + ", ") +
            passed_.call_name();
        const std::string& mask = passed_.shape->c_struct->mask_member;
        for (const Condition& excluded : requirement.excludes) {
            if (holds(excluded) == Truth::Always) {
                Fault fault = fault_at_call(
                    fmt::format("{} refuses or ignores {}", start, text_of({excluded})), mask);
                subject_.verdicts.fault(fault.message, fault);
            }
        }
        if (requirement.needs.empty() || any_of(requirement.needs, [&](const Conditions& needed) {
                return holds(needed) != Truth::Never;
            })) {
            return;
        }
        Strings choices;
        std::string missing_bit;
        for (const Conditions& needed : requirement.needs) {
            choices.push_back(text_of(needed));
            for (const Condition& condition : needed) {
                if (holds(condition) != Truth::Never) {
                    continue;
                }
                const Accessor& accessor = accessor_of(condition);
                if (!accessor.slots.empty() &&
                    (value_at(accessor.slots[0].path).origins & Stored) != 0) {
                    missing_bit = accessor.bit;
                }
            }
        }
        Fault fault = fault_at_call(
            fmt::format("{} needs {}, and does not work without", start, join(choices, ", or ")),
            mask);
        if (!missing_bit.empty()) {
            fault.cause = {fault.site, missing_bit};
        }
        subject_.verdicts.fault(fault.message, fault);
    }

    bool is_never_stored(const std::string& path) { return value_at(path).is_only(Unset | Zeroed); }

    bool is_always_stored(const std::string& path) {
        const Value value = value_at(path);
        return value.is_only(Stored) && value.may != 0;
    }

    /// Of the members that one bit guards, the call reads another than the one that is stored.
    void check_arm(const Field& stored) {
        if (is_read(*passed_.parameter, stored) || has_bit(stored.guard()->bits) == Truth::Never) {
            return;
        }
        for (const Field& read : passed_.shape->fields) {
            if (read.guard() == nullptr || read.guard()->bits != stored.guard()->bits ||
                !is_read(*passed_.parameter, read)) {
                continue;
            }
            if (is_always_stored(stored.path) && is_never_stored(read.path)) {
                report_arm(stored.path, read.path, "");
            } else {
                subject_.verdicts.in_order(passed_.node->step.site, stored.path);
            }
        }
    }

    void report_arm(const std::string& stored, const std::string& read, const std::string& when) {
        subject_.verdicts.fault(
            stored, fault_at_call(fmt::format("{} is stored, but {}{} reads that memory as {}",
                                              stored, when, passed_.call_name(), read),
                                  stored));
    }

    /// The opcode selects this accessor's arm of a union, and another arm is stored in its place.
    void check_opcode(const Accessor& selected) {
        const auto choice = std::find_if(
            selected.selectors.begin(), selected.selectors.end(),
            [](const Selector& selector) { return selector.kind == Selector::Kind::Choice; });
        if (choice == selected.selectors.end() || selected.slots.empty()) {
            return;
        }
        const Value opcode = value_at(choice->path);
        if (!opcode.is_exact() || opcode.may != choice->value) {
            return;
        }
        for (const Field& stored : passed_.shape->fields) {
            std::vector<Slot> read = selected.slots;
            keep_if(read,
                    [&](const Slot& slot) { return union_of(slot.path) == union_of(stored.path); });
            if (stored.is_in_arm && !read.empty() && is_always_stored(stored.path) &&
                all_of(read, [&](const Slot& slot) { return is_never_stored(slot.path); })) {
                report_arm(stored.path.substr(0, stored.path.rfind('.')),
                           read[0].path.substr(0, read[0].path.rfind('.')),
                           "for " + choice->constant + ' ');
                return;
            }
        }
    }

    /// Of the sets that a member carries, the call takes another than the constant's, or none.
    void check_flags(const Field& field) {
        if (field.sets.size() < 2 || has_bit(field.guard()->bits) == Truth::Never) {
            return;
        }
        const Reading* reading = reading_of(*passed_.parameter, field);
        for (const Term* term : value_at(field.path).constants) {
            const std::string& name = term->constant->member->c_name;
            if (!subject_.catalog.is_in(*term->constant, field.sets) || term->number == 0) {
                continue;
            }
            if (reading != nullptr &&
                (reading->sets.empty() || subject_.catalog.is_in(*term->constant, reading->sets))) {
                subject_.verdicts.in_order(term->site, name);
                continue;
            }
            Fault fault;
            fault.site = term->site;
            fault.message =
                reading == nullptr
                    ? fmt::format("{} has no effect, since {} does not read {}", name,
                                  passed_.call_name(), field.path)
                    : fmt::format("{} is for another call, so {} reads it as {}", name,
                                  passed_.call_name(),
                                  meaning_of(term->number, reading->sets, subject_.catalog));
            fault.other_site = passed_.node->step.site;
            fault.note = passed_.call_name() + " is called here";
            subject_.verdicts.fault(name, std::move(fault));
        }
    }

    const Subject& subject_;
    const Passed& passed_;
};

}  // namespace

void check_call_rule(const Subject& subject) {
    for (const Node& node : subject.graph.nodes()) {
        for (const Passed& passed : passed_at(node, subject.catalog)) {
            CallRules(subject, passed).run();
        }
    }
}

}  // namespace rdmaflags::tool::lint
