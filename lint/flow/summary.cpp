#include "flow/summary.hpp"

namespace rdmaflags::tool::lint {
namespace {

/// What may be said of a function without a look at it.
Summary worst_case(const Function& function) {
    Summary summary;
    summary.is_barrier = true;
    for (const int parameter : function.parameters) {
        summary.writes[{parameter, "*"}] = all_bits;
    }
    return summary;
}

/// The bits that an assignment may add to what was there.
Bits added_by(const Step& step) {
    if (!step.is_update) {
        return all_bits;
    }
    Bits bits = 0;
    if (step.value.kind == Term::Kind::Or) {
        step.value.operands.back().visit_parts([&](const Term& part) {
            bits |= part.kind == Term::Kind::Number ? part.number : all_bits;
        });
    }
    return bits;
}

class Summarizer {
public:
    Summarizer(Summaries& others, const Function& function)
        : others_(others), function_(function), program_(*function.program) {}

    Summary run() && {
        function_.visit_steps([&](const Step& step) { take(step); });
        for (const int parameter : function_.parameters) {
            // It has been made to point elsewhere, so its paths say nothing.
            if (program_.variable(parameter).definitions > 1) {
                write({parameter, "*"});
            }
        }
        constexpr std::size_t most_writes = 100;
        if (summary_.writes.size() > most_writes) {
            summary_.writes = worst_case(function_).writes;
        }
        if (changes_parameter_) {
            summary_.forwards.clear();
            summary_.adds_its_own = true;
        }
        return std::move(summary_);
    }

private:
    [[nodiscard]] bool is_parameter(const Place& place) const {
        return contains(function_.parameters, place.variable);
    }
    [[nodiscard]] bool is_global(const Place& place) const {
        return place && program_.variable(place.variable).owner == Variable::no_owner;
    }
    [[nodiscard]] bool outlives(const Place& place) const {
        return place.is_behind_pointer() || is_global(place) || place.variable == function_.result;
    }

    void write(const Place& place, Bits bits = all_bits) {
        if (is_parameter(place) && starts_with(place.path, "*")) {
            summary_.writes[place] |= bits;
        }
    }

    void store(const Step& step) {
        write(step.place, added_by(step));
        const bool is_of_struct = step.field != nullptr || step.shape != nullptr;
        changes_parameter_ |= is_parameter(step.place) && (is_of_struct || step.place.path.empty());
        summary_.is_barrier |=
            is_global(step.place) ||
            (is_of_struct && step.place.is_behind_pointer() && !is_parameter(step.place));
        if (is_of_struct || has_flags(step.value, flagged_) || flagged_.overlap(step.source)) {
            give(step.place);
        }
        if (step.field != nullptr ? !step.field->gates.empty()
                                  : has_flags(step.value, open_) || open_.overlap(step.source)) {
            open_.add(step.place);
            summary_.needs_callers |= step.place.variable == function_.result ||
                                      (is_parameter(step.place) && step.place.is_behind_pointer() &&
                                       (is_of_struct || step.home == nullptr));
        }
    }

    void give(const Place& place) {
        if (place) {
            flagged_.add(place);
            summary_.gives |= outlives(place);
        }
    }

    void invoke(const Step& step) {
        const Function* helper = program_.function(step.callee);
        const Summary* inner = helper != nullptr ? &others_.of(*helper) : nullptr;
        const Call* call = step.callee.call;
        summary_.is_barrier |= inner != nullptr ? inner->is_barrier : step.callee.is_barrier;
        bool is_forwarded = call != nullptr;
        for (std::size_t at = 0; at < step.arguments.size(); ++at) {
            const Argument& argument = step.arguments[at];
            if (inner == nullptr || at >= helper->parameters.size()) {
                write(argument.object);
            } else if (argument.object) {
                visit_overlapping(inner->writes, {helper->parameters[at], "*"},
                                  [&](const Place& place, Bits bits) {
                                      write(argument.object + place.path.substr(1), bits);
                                  });
            }
            if (inner != nullptr && inner->gives) {
                give(argument.object);
            }
            const std::size_t index = at - step.callee.first_argument;
            if (call != nullptr && index < call->parameters.size()) {
                const Parameter& parameter = call->parameters[index];
                if (argument.shape != nullptr && parameter.direction == Direction::Out) {
                    give(argument.object);
                }
                if (argument.shape != nullptr && !call->result.pointee.empty()) {
                    flagged_.add(step.place);
                }
                summary_.asks_about_handle |= asks_about_handle(*call) &&
                                              is_parameter(step.arguments[at - index].value.place);
                summary_.uses_globals |= argument.shape != nullptr && is_global(argument.object);
                is_forwarded &= (parameter.sets.empty() || is_parameter(argument.value.place)) &&
                                (argument.shape == nullptr || is_parameter(argument.object));
            }
        }
        if (is_forwarded) {
            summary_.forwards.push_back(call);
        } else {
            summary_.adds_its_own |= call != nullptr || inner != nullptr;
        }
        if (inner != nullptr) {
            summary_.uses_globals |= inner->uses_globals;
            if (inner->gives) {
                flagged_.add(step.place);
            }
            if (inner->needs_callers) {
                open_.add(step.place);
                for (const Argument& argument : step.arguments) {
                    open_.add(argument.object);
                    summary_.needs_callers |= is_parameter(argument.object) && argument.shape;
                }
            }
        }
    }

    void take(const Step& step) {
        switch (step.kind) {
            case Step::Kind::Copy:
                write(step.source);
                [[fallthrough]];
            case Step::Kind::Declare:
            case Step::Kind::Zero:
            case Step::Kind::Assign:
                return store(step);
            case Step::Kind::Bind:
                return write(step.source);
            case Step::Kind::Show:
            case Step::Kind::Lend:
            case Step::Kind::Share:
                return write(step.place);
            case Step::Kind::Invoke:
                return invoke(step);
            case Step::Kind::Barrier:
                summary_.is_barrier = true;
                return;
            default:
                return;
        }
    }

    Summaries& others_;
    const Function& function_;
    const Program& program_;
    Summary summary_;
    Places flagged_;
    /// Those of them that only a later call can judge.
    Places open_;
    bool changes_parameter_ = false;
};

}  // namespace

const Summary& Summaries::of(const Function& function) {
    const auto [at, is_new] = summaries_.try_emplace(&function);
    Summary& summary = at->second;
    if (is_new) {
        // This is what a function that calls itself sees.
        summary = worst_case(function);
        constexpr unsigned deepest = 500;
        if (!function.blocks.empty() && depth_ < deepest) {
            ++depth_;
            summary = Summarizer(*this, function).run();
            --depth_;
        }
    }
    return summary;
}

bool has_flags(const Term& term, const Places& flagged) {
    bool found = false;
    term.visit([&](const Term& part) {
        found |= part.flag != nullptr || (part.place && flagged.overlap(part.place));
    });
    return found;
}

}  // namespace rdmaflags::tool::lint
