#include "flow/values.hpp"

#include <utility>

#include "flow/passed.hpp"

namespace rdmaflags::tool::lint {
namespace {

constexpr unsigned without_value = Unset | Garbage;

Value exactly(Bits bits, unsigned origins, const Node* writer = nullptr) {
    Value value;
    value.may = value.must = bits;
    value.origins = origins;
    value.writer = writer;
    return value;
}

bool add_flags(std::vector<const Term*>& flags, const std::vector<const Term*>& more) {
    const std::size_t size = flags.size();
    for (const Term* term : more) {
        if (!any_of(flags, [&](const Term* one) {
                return one->flag == term->flag && one->is_shifted == term->is_shifted;
            })) {
            flags.push_back(term);
        }
    }
    return flags.size() != size;
}

/// What is made of a place without a value has none either.
unsigned origins_of_result(unsigned a, unsigned b) {
    const bool has_value = (a & ~without_value) != 0 && (b & ~without_value) != 0;
    return ((a | b) & without_value) | (has_value ? Stored : 0U);
}

void narrow(Value& value, const Claim& claim) {
    if (value.origins == 0 || !(claim.is_equal || is_one_bit(claim.bits))) {
        return;
    }
    const Bits set = claim.bits & (claim.is_equal ? claim.value : ~claim.value);
    value.must = (value.must & ~claim.bits) | set;
    value.may = (value.may & ~claim.bits) | set;
}

}  // namespace

Value Value::unknown(unsigned origins) {
    Value value = exactly(0, origins);
    value.may = all_bits;
    return value;
}

std::optional<bool> Value::decide(const Claim& claim) const {
    if (origins == 0) {
        return std::nullopt;
    }
    if ((claim.value & ~(may & claim.bits)) != 0 || (must & claim.bits & ~claim.value) != 0) {
        return !claim.is_equal;
    }
    return ((may ^ must) & claim.bits) == 0 ? std::optional(claim.is_equal) : std::nullopt;
}

bool Value::join(const Value& other) {
    if (other.origins == 0) {
        return false;
    }
    const auto old = std::tuple(may, must, origins, is_merged, maker, home);
    maker = origins == 0 || maker == other.maker ? other.maker : nullptr;
    home = origins == 0 || home == other.home ? other.home : nullptr;
    if (writer == nullptr || ((origins & without_value) == 0 && (other.origins & without_value))) {
        writer = other.writer;
    }
    query = query != nullptr ? query : other.query;
    may |= other.may;
    must &= other.must;
    origins |= other.origins;
    is_merged |= other.is_merged;
    return add_flags(flags, other.flags) ||
           old != std::tuple(may, must, origins, is_merged, maker, home);
}

Value Values::along(const Place& place, const Node& from, const Node& /*to*/) {
    return recall(place, changes_.last_change(place, from));
}

Value Values::before(const Place& place, const Node& node) {
    return node.dominator == nullptr || !graph_.is_followed(place)
               ? Value::unknown()
               : recall(place, changes_.last_change(place, *node.dominator));
}

Value Values::loaded(const Place& place, const Node& node) {
    Value value = before(place, node);
    constexpr int most_tests = 16;
    const Node* test = &node;
    for (int count = 0; count < most_tests && graph_.is_followed(place); ++count) {
        test = changes_.last_test(place, *test);
        if (test == nullptr) {
            break;
        }
        narrow(value, test->step.claim);
    }
    return value;
}

Value Values::evaluate(const Term& term, const Node& node) {
    if (term.kind == Term::Kind::Load) {
        Value value = loaded(term.place, node);
        value.home = term.home != nullptr ? term.home : value.home;
        return value;
    }
    if (term.kind == Term::Kind::Unknown) {
        return Value::unknown();
    }
    if (term.kind == Term::Kind::Number) {
        Value value = exactly(term.number, Stored);
        if (term.flag != nullptr) {
            value.flags = {&term};
        }
        return value;
    }
    const Value a = evaluate(term.operands.front(), node);
    const Value b = term.kind == Term::Kind::Not ? a : evaluate(term.operands.back(), node);
    if (a.origins == 0 || b.origins == 0) {
        return {};
    }
    Value value;
    value.origins = origins_of_result(a.origins, b.origins);
    value.is_merged = a.is_merged || b.is_merged;
    value.writer = a.writer == nullptr || (b.origins & without_value) != 0 ? b.writer : a.writer;
    if (term.kind == Term::Kind::Not) {
        value.may = ~a.must;
        value.must = ~a.may;
    } else if (term.kind == Term::Kind::And) {
        value.may = a.may & b.may;
        value.must = a.must & b.must;
        value.origins = value.may == 0 ? Stored : value.origins;
    } else {
        value.may = a.may | b.may;
        value.must = a.must | b.must;
        value.flags = a.flags;
        add_flags(value.flags, b.flags);
    }
    return value;
}

Value Values::after_assignment(const Node& node) {
    Value value = evaluate(node.step.value, node);
    if (value.origins == 0) {
        return value;
    }
    value.origins = origins_of_result(value.origins, Stored);
    value.query = nullptr;
    if (node.step.is_update && (value.origins & Unset) != 0) {
        value.origins = (value.origins & ~Unset) | Garbage;
    }
    if (!node.step.is_update && (value.origins & without_value) == 0) {
        value.writer = &node;
    }
    return value;
}

Value Values::after_call(const Place& place, const Node& node) {
    if (node.step.place.covers(place)) {
        Value result = Value::unknown();
        result.maker = node.step.place == place ? &node : nullptr;
        return result;
    }
    Value value = before(place, node);
    for (const Passed& passed : passed_at(node)) {
        const Direction direction = passed.parameter->direction;
        if (direction == Direction::In) {
            continue;
        }
        if (!passed.object.holds(place)) {
            if (place.holds(passed.object) || passed.object.covers(place)) {
                value.join(Value::unknown());
            }
            continue;
        }
        const std::string_view path = passed.object.path_to(place);
        const Field* field = path.empty() ? nullptr : passed.shape->field_around(path.substr(1));
        const Gate* guard = field != nullptr ? field->guard() : nullptr;
        const bool is_mask = field != nullptr && field == passed.shape->mask;
        if (direction == Direction::InOut && (is_mask || guard != nullptr)) {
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
            value.query = &node;
        }
        value.is_merged |= mask.is_merged;
    }
    return value;
}

Value Values::work_out(const Place& place, const Node& change) {
    const Step& step = change.step;
    if (change.before.size() > 1) {
        Value value;
        for (const Node* earlier : change.before) {
            value.join(along(place, *earlier, change));
        }
        value.is_merged = true;
        return value;
    }
    if (step.kind == Step::Kind::Call) {
        return after_call(place, change);
    }
    if (changes_.may_change_unnamed(step, place)) {
        return Value::unknown();
    }
    if (!step.place.covers(place)) {
        Value value = before(place, change);
        if (place.holds(step.place)) {
            value.join(Value::unknown(Stored));
        }
        return value;
    }
    if (step.kind == Step::Kind::Copy) {
        return before(step.source + step.place.path_to(place), change);
    }
    if (step.kind == Step::Kind::Assign && step.place == place) {
        return after_assignment(change);
    }
    if (step.kind == Step::Kind::Zero && step.place.holds(place)) {
        return exactly(0, Zeroed, &change);
    }
    const bool is_unset = step.kind == Step::Kind::Declare && step.place.holds(place);
    Value value = Value::unknown(is_unset ? Unset : Foreign);
    value.writer = is_unset ? &change : nullptr;
    return value;
}

Value AllPaths::of(const Term& term, const Node& node) {
    // The first round may only find out what is needed.
    Value value = evaluate(term, node);
    return settle() ? evaluate(term, node) : value;
}

Value AllPaths::after(const Place& place, const Node& change) {
    Value value = recall(place, change);
    return settle() ? recall(place, change) : value;
}

bool AllPaths::is_ruled_out(const Node& guard) {
    return guard.step.place && at(guard.step.place, guard).decide(guard.step.claim) == false;
}

bool AllPaths::is_dead(const Node& node) {
    std::vector<const Node*> guards;
    const Node* guard = node.guard;
    for (; guard != nullptr && is_dead_.count(guard) == 0; guard = guard->outer_guard()) {
        guards.push_back(guard);
    }
    bool is_dead = guard != nullptr && is_dead_.at(guard);
    for (auto inner = guards.rbegin(); inner != guards.rend(); ++inner) {
        is_dead = is_dead_[*inner] = is_dead || is_ruled_out(**inner);
    }
    return is_dead;
}

Value AllPaths::recall(const Place& place, const Node& change) {
    const auto [at, is_new] = entries_.try_emplace({&change, place});
    if (is_new) {
        at->second.key = &at->first;
        new_entries_.push_back(&at->second);
    }
    if (current_ != nullptr) {
        at->second.dependents.push_back(current_);
    }
    return at->second.value;
}

void AllPaths::wake(Entry& entry) {
    if (!std::exchange(entry.is_waiting, true)) {
        waiting_.push_back(&entry);
    }
}

bool AllPaths::settle() {
    const bool has_work = !new_entries_.empty();
    while (!new_entries_.empty()) {
        current_ = new_entries_.back();
        new_entries_.pop_back();
        work_out(current_->key->second, *current_->key->first);
        wake(*current_);
    }
    current_ = nullptr;
    const auto is_later = [](const Entry* a, const Entry* b) {
        return a->key->first->position > b->key->first->position;
    };
    // Oldest steps first, in rounds, so that a change crosses a whole loop in one round.
    while (!waiting_.empty()) {
        std::vector<Entry*> round = std::exchange(waiting_, {});
        std::make_heap(round.begin(), round.end(), is_later);
        while (!round.empty()) {
            std::pop_heap(round.begin(), round.end(), is_later);
            Entry& entry = *round.back();
            round.pop_back();
            entry.is_waiting = false;
            if (!entry.value.join(work_out(entry.key->second, *entry.key->first))) {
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
    return has_work;
}

}  // namespace rdmaflags::tool::lint
