#include <fmt/format.h>

#include "checks/call_facts.hpp"
#include "checks/checks.hpp"

namespace rdmaflags::tool::lint {
namespace {

std::string_view union_of(std::string_view path) { return path.substr(0, path.find('.')); }

/// What a struct has that its call does not read as such.
class Misreadings {
public:
    Misreadings(const Subject& subject, const Passed& passed)
        : subject_(subject), passed_(passed) {}

    void run() {
        for (const Field& field : passed_.shape->fields) {
            if (!passed_.parameter->reads.empty() && field.guard() != nullptr &&
                (subject_.values.of(passed_.mask, *passed_.node).may & field.guard()->bits) != 0) {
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
        return subject_.values.at(passed_.object.member(path), *passed_.node);
    }

    bool is_never_stored(const std::string& path) { return value_at(path).is_only(Unset | Zeroed); }

    bool is_always_stored(const std::string& path) {
        const Value value = value_at(path);
        return value.is_only(Stored) && value.may != 0;
    }

    void report_arm(const std::string& stored, const std::string& read, const std::string& when) {
        Fault fault(*passed_.node, fmt::format("{} is stored, but {}{} reads that memory as {}",
                                               stored, when, passed_.call_name(), read));
        fault.note(value_at(stored).writer, stored + " gets its value here");
        subject_.verdicts.fault_of_caller(stored, std::move(fault));
    }

    /// Of the members that one bit guards, the call reads another than the one that is stored.
    void check_arm(const Field& stored) {
        if (is_read(*passed_.parameter, stored)) {
            return;
        }
        for (const Field& read : passed_.shape->fields) {
            if (read.guard() != nullptr && read.guard()->bits == stored.guard()->bits &&
                is_read(*passed_.parameter, read) && is_always_stored(stored.path) &&
                is_never_stored(read.path)) {
                report_arm(stored.path, read.path, "");
            }
        }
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
            if (!stored.choices.empty() && !read.empty() && is_always_stored(stored.path) &&
                all_of(read, [&](const Slot& slot) { return is_never_stored(slot.path); })) {
                report_arm(stored.path.substr(0, stored.path.rfind('.')),
                           read[0].path.substr(0, read[0].path.rfind('.')),
                           "for " + choice->constant + ' ');
                return;
            }
        }
    }

    /// Of the sets that a member carries, the call takes another than the flag's, or none.
    void check_flags(const Field& field) {
        if (field.sets.size() < 2) {
            return;
        }
        const Catalog& catalog = subject_.catalog;
        const Reading* reading = reading_of(*passed_.parameter, field);
        for (const Term* term : value_at(field.path).flags) {
            const std::string& name = term->flag->member->c_name;
            if (!catalog.is_in(*term->flag, field.sets) || term->number == 0) {
                continue;
            }
            if (reading != nullptr &&
                (reading->sets.empty() || catalog.is_in(*term->flag, reading->sets))) {
                subject_.verdicts.in_order(term->site, name);
                continue;
            }
            const std::string call = passed_.call_name();
            Fault fault(term->site,
                        reading == nullptr
                            ? fmt::format("{} has no effect, since {} does not read {}", name, call,
                                          field.path)
                            : fmt::format("{} is for another call, so {} reads it as {}", name,
                                          call, catalog.meaning_of(term->number, reading->sets)));
            subject_.verdicts.fault(name, fault.note(passed_.node, call + " is called here"));
        }
    }

    const Subject& subject_;
    const Passed& passed_;
};

}  // namespace

void check_call_rule(const Subject& subject) {
    for (const Node* node : subject.calls) {
        const Call& call = *node->step.callee.call;
        if (any_of(call.parameters,
                   [](const Parameter& one) { return !one.requirements.empty(); })) {
            apply_rules(subject, *node, [&](const CallFacts& facts) {
                return broken_requirements(subject.catalog.index(), call, facts);
            });
        }
        for (const Passed& passed : passed_at(*node)) {
            Misreadings(subject, passed).run();
        }
    }
}

}  // namespace rdmaflags::tool::lint
