#include "flow/values.hpp"

#include <utility>

namespace rdmaflags::tool::lint {
namespace {

Value exactly(Bits bits, unsigned origins, const Step* writer = nullptr) {
    Value value;
    value.may = value.must = bits;
    value.origins = origins;
    value.writer = writer;
    return value;
}

bool add_constants(std::vector<const Term*>& constants, const std::vector<const Term*>& more) {
    const std::size_t size = constants.size();
    for (const Term* term : more) {
        if (!any_of(constants, [&](const Term* one) {
                return one->constant == term->constant && one->is_shifted == term->is_shifted;
            })) {
            constants.push_back(term);
        }
    }
    return constants.size() != size;
}

bool mentions(const Step& step, const Place& place) {
    return step.place.variable == place.variable ||
           any_of(step.arguments,
                  [&](const Argument& one) { return one.object.variable == place.variable; });
}

std::string_view last_member(const Place& place) {
    const std::size_t dot = place.path.rfind('.');
    return std::string_view(place.path).substr(dot == std::string::npos ? 0 : dot);
}

}  // namespace

Value Value::unknown(unsigned origins) {
    Value value = exactly(0, origins);
    value.may = all_bits;
    return value;
}

bool Value::join(const Value& other) {
    const auto old = std::tuple(may, must, unseen, origins);
    may |= other.may;
    must &= other.must;
    unseen |= other.unseen;
    origins |= other.origins;
    writer = writer != nullptr ? writer : other.writer;
    query = query != nullptr ? query : other.query;
    return add_constants(constants, other.constants) ||
           old != std::tuple(may, must, unseen, origins);
}

bool Values::may_change_unseen(const Step& step, const Place& place) const {
    if (graph_.is_private(place)) {
        return false;
    }
    // Another pointer may lead to the same struct.
    const bool writes = step.kind == Step::Kind::Assign || step.kind == Step::Kind::Lend ||
                        step.kind == Step::Kind::Copy || step.kind == Step::Kind::Zero;
    return step.kind == Step::Kind::Barrier ||
           (writes && !graph_.is_private(step.place) && !step.place.covers(place) &&
            (step.kind != Step::Kind::Assign ? !place.covers(step.place)
                                             : last_member(step.place) == last_member(place)));
}

Value Values::of(const Term& term, const Node& node) {
    // The first round only finds out what is needed.
    evaluate(term, node);
    settle();
    return evaluate(term, node);
}

void Values::wake(Entry& entry) {
    if (!std::exchange(entry.is_waiting, true)) {
        waiting_.push_back(&entry);
    }
}

void Values::settle() {
    // Oldest steps first, in rounds, so that a change crosses a whole loop in one round.
    while (!new_entries_.empty() || !waiting_.empty()) {
        while (!new_entries_.empty()) {
            current_ = new_entries_.back();
            new_entries_.pop_back();
            after(current_->key->second, *current_->key->first);
            wake(*current_);
        }
        current_ = nullptr;
        const auto is_later = [](const Entry* a, const Entry* b) {
            return a->key->first->position > b->key->first->position;
        };
        std::vector<Entry*> round = std::exchange(waiting_, {});
        std::make_heap(round.begin(), round.end(), is_later);
        while (!round.empty()) {
            std::pop_heap(round.begin(), round.end(), is_later);
            Entry& entry = *round.back();
            round.pop_back();
            entry.is_waiting = false;
            if (!entry.value.join(after(entry.key->second, *entry.key->first))) {
                continue;
            }
            for (Entry* dependent : entry.dependents) {
                if (!is_later(dependent, &entry)) {
                    wake(*dependent);
                } else if (!std::exchange(dependent->is_waiting, true)) {
                    round.push_back(dependent);
                    std::push_heap(round.begin(), round.end(), is_later);
                }
            }
        }
    }
}

Values::Entry& Values::entry_for(const Place& place, const Node* node) {
    while (node->before.size() == 1 && !mentions(node->step, place) &&
           !may_change_unseen(node->step, place)) {
        node = node->before.front();
    }
    const auto [at, is_new] = entries_.try_emplace({node, place});
    if (is_new) {
        at->second.key = &at->first;
        new_entries_.push_back(&at->second);
    }
    if (current_ != nullptr) {
        at->second.dependents.push_back(current_);
    }
    return at->second;
}

Value Values::before(const Place& place, const Node& node) {
    if (node.before.empty() || !graph_.is_followed(place)) {
        return Value::unknown();
    }
    Value value;
    for (const Node* earlier : node.before) {
        value.join(entry_for(place, earlier).value);
    }
    return value;
}

Value Values::evaluate(const Term& term, const Node& node) {
    if (term.kind == Term::Kind::Load) {
        return before(term.place, node);
    }
    if (term.kind == Term::Kind::Unknown) {
        return Value::unknown();
    }
    Value value = exactly(term.number, Stored);
    if (term.constant != nullptr) {
        value.constants = {&term};
    }
    if (term.kind == Term::Kind::Number) {
        return value;
    }
    const Value a = evaluate(term.operands.front(), node);
    if (term.kind == Term::Kind::Not) {
        value.may = ~a.must;
        value.must = ~a.may;
        return a.origins == 0 ? Value{} : value;
    }
    const Value b = evaluate(term.operands.back(), node);
    if (a.origins == 0 || b.origins == 0) {
        return {};
    }
    if (term.kind == Term::Kind::And) {
        value.may = a.may & b.may;
        value.must = a.must & b.must;
    } else {
        value.may = a.may | b.may;
        value.must = term.kind == Term::Kind::Or ? a.must | b.must : a.must & b.must;
        value.constants = a.constants;
        add_constants(value.constants, b.constants);
    }
    return value;
}

Value Values::after_assignment(const Node& node) {
    const Step& step = node.step;
    Value value = evaluate(step.value, node);
    if (value.origins == 0) {
        return value;
    }
    value.origins = Stored;
    value.writer = &step;
    value.query = nullptr;
    value.unseen = value.may;
    if (step.is_update) {
        const Value old = evaluate(step.value.operands.front(), node);
        constexpr unsigned without_value = Unset | Garbage;
        value.origins = ((old.origins & without_value) != 0 ? Garbage : 0U) |
                        ((old.origins & ~without_value) != 0 ? Stored : 0U);
        value.writer = old.writer;
        value.unseen &= old.unseen | (step.value.kind == Term::Kind::Or
                                          ? evaluate(step.value.operands.back(), node).may
                                          : 0);
    }
    return value;
}

Value Values::after_call(const Place& place, const Node& node) {
    Value value = before(place, node);
    for (const Passed& passed : passed_at(node, catalog_)) {
        if (!passed.object.holds(place)) {
            if (place.holds(passed.object) && passed.parameter->direction != Direction::In) {
                value.join(Value::unknown());
            }
            continue;
        }
        value.unseen = 0;
        const std::string_view path = passed.object.path_to(place);
        const Field* field = path.empty() ? nullptr : passed.shape->field_around(path.substr(1));
        const Gate* guard = field != nullptr ? field->guard() : nullptr;
        const bool is_mask = field != nullptr && field == passed.shape->mask;
        const Direction direction = passed.parameter->direction;
        if (direction == Direction::In ||
            (direction == Direction::InOut && (is_mask || guard != nullptr))) {
            continue;
        }
        if (guard == nullptr || is_input(*passed.parameter, *field)) {
            // A query may take bits out of its mask, or fill it. A second query adds to the first.
            value.join(Value::unknown());
            continue;
        }
        const Value mask = evaluate(passed.mask, node);
        if ((mask.may & guard->bits) != 0) {
            value = Value::unknown();
        } else if (mask.origins == 0 || value.origins == 0) {
            value = {};
        } else {
            value.join(Value::unknown(Unasked));
            value.query = &node.step;
        }
    }
    return value;
}

Value Values::after(const Place& place, const Node& node) {
    const Step& step = node.step;
    if (step.kind == Step::Kind::Call) {
        return after_call(place, node);
    }
    if (may_change_unseen(step, place)) {
        return Value::unknown();
    }
    const bool is_assumption =
        step.kind == Step::Kind::AssumeSet || step.kind == Step::Kind::AssumeClear;
    if (is_assumption && step.place == place) {
        Value value = before(place, node);
        const Bits bits = step.value.number;
        if (value.origins != 0 && step.kind == Step::Kind::AssumeSet && (bits & (bits - 1)) == 0) {
            value.must |= bits;
            value.may |= bits;
        }
        return value;
    }
    const bool writes = step.kind == Step::Kind::Declare || step.kind == Step::Kind::Zero ||
                        step.kind == Step::Kind::Assign || step.kind == Step::Kind::Copy ||
                        step.kind == Step::Kind::Lend;
    if (!writes || !step.place.covers(place)) {
        Value value = before(place, node);
        if (writes && place.holds(step.place)) {
            value.join(Value::unknown(Stored));
        }
        return value;
    }
    if (step.kind == Step::Kind::Copy) {
        return before(step.source + step.place.path_to(place), node);
    }
    if (step.kind == Step::Kind::Assign && step.place == place) {
        return after_assignment(node);
    }
    if (step.kind == Step::Kind::Zero && step.place.holds(place)) {
        return exactly(0, Zeroed, &step);
    }
    const bool is_unset = step.kind == Step::Kind::Declare && step.place.holds(place);
    Value value = Value::unknown(is_unset ? Unset : Foreign);
    value.writer = is_unset ? &step : nullptr;
    return value;
}

}  // namespace rdmaflags::tool::lint
