#include "checks/reading.hpp"

namespace rdmaflags::tool::lint {

bool is_mask_an_answer(const Subject& subject, const Passed& passed) {
    return passed.parameter->direction == Direction::Out && passed.shape->mask != nullptr &&
           subject.changes.is_ever_read(passed.mask.place) &&
           !subject.values.of(passed.mask, *passed.node).is_only(Stored);
}

bool is_surely_read(const Subject& subject, const Passed& passed, const Field& field,
                    Values& values) {
    const Parameter& parameter = *passed.parameter;
    if (&field == passed.shape->mask) {
        return !is_mask_an_answer(subject, passed);
    }
    // Where the mask is an argument, it names all that is read.
    if (passed.shape->mask == nullptr && !passed.mask_name.empty() && field.guard() == nullptr) {
        return false;
    }
    // A pointer that is not const may be for an answer, unless the program has begun to fill it.
    const bool is_request = parameter.direction == Direction::In || field.is_reserved() ||
                            !passed.shape->c_struct->mask_set.empty() ||
                            subject.changes.is_ever_stored(passed.object);
    const auto is_open = [&](const Gate& gate) {
        return (values.of(passed.term_of(gate), *passed.node).must & gate.bits) != 0;
    };
    const auto is_chosen = [&](const Selector* choice) {
        const Value opcode = values.at(passed.object.member(choice->path), *passed.node);
        return opcode.is_exact() && opcode.may == choice->value;
    };
    return is_request && !parameter.is_read_in_part && is_input(parameter, field) &&
           is_read(parameter, field) && all_of(field.gates, is_open) &&
           (field.choices.empty() || any_of(field.choices, is_chosen));
}

bool lacks_value(const Subject& subject, const Term& term, const Node& node, Scenario& scenario) {
    const Value on_all = subject.values.of(term, node);
    if ((on_all.origins & (Unset | Garbage)) == 0 ||
        !scenario.of(term, node).is_only(Unset | Garbage)) {
        return false;
    }
    const Way& way = scenario.way();
    if (way.from == nullptr || (way.has_store && on_all.is_only(Unset | Garbage))) {
        return true;
    }
    // A later branch may test, in other words, whether it got its value.
    const Node* branch = way.branch();
    return (way.has_store || (branch != nullptr && branch->step.is_open)) && scenario.must_arrive();
}

void note_declaration(Fault& fault, const Value& value) {
    fault.note(value.writer, "it is declared here, without a value");
}

}  // namespace rdmaflags::tool::lint
