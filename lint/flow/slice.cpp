#include "flow/slice.hpp"

#include <unordered_set>

#include "flow/summary.hpp"

namespace rdmaflags::tool::lint {
namespace {

/// Adds what the step takes to the library, or to a place that is already known to go there.
void add_sources(const Step& step, Places& carried) {
    const auto add_loads = [&](const Term& term) {
        term.visit([&](const Term& part) { carried.add(part.place); });
    };
    if ((step.field != nullptr && !step.field->sets.empty()) ||
        (step.place && carried.overlap(step.place))) {
        add_loads(step.value);
        carried.add(step.source);
    }
    const Call* call = step.callee.call;
    for (std::size_t at = 0; at < step.arguments.size(); ++at) {
        const Argument& argument = step.arguments[at];
        const std::size_t index = at - step.callee.first_argument;
        if (argument.shape != nullptr) {
            carried.add(argument.object);
        } else if (call != nullptr && index < call->parameters.size() &&
                   !(call->parameters[index].sets.empty() &&
                     call->parameters[index].requested_by.empty())) {
            add_loads(argument.value);
        }
    }
}

bool may_fill(const Step& invoke, const Places& places) {
    return (invoke.place && places.overlap(invoke.place)) ||
           any_of(invoke.arguments, [&](const Argument& one) {
               return one.passing == Argument::Passing::Pointer && one.object &&
                      places.overlap(one.object);
           });
}

}  // namespace

void slice(Function& function) {
    Places carried;
    Places flagged;
    std::unordered_set<int> used;
    // The first block is the function's last, so this goes backwards.
    for (Block& block : function.blocks) {
        for (auto step = block.steps.rbegin(); step != block.steps.rend(); ++step) {
            step->callee.is_needed = step->kind == Step::Kind::Invoke && may_fill(*step, carried);
            add_sources(*step, carried);
        }
    }
    function.visit_steps([&](const Step& step) {
        const auto use = [&](const Term& part) { used.insert(part.place.variable); };
        step.value.visit(use);
        for (const Argument& argument : step.arguments) {
            argument.value.visit(use);
            used.insert(argument.object.variable);
        }
        used.insert(step.source.variable);
        if (step.kind == Step::Kind::Assume || step.kind == Step::Kind::Read) {
            used.insert(step.place.variable);
        }
        if (step.kind == Step::Kind::Assign && has_flags(step.value, flagged)) {
            flagged.add(step.place);
        }
    });
    for (Block& block : function.blocks) {
        keep_if(block.steps, [&](Step& step) {
            if (step.kind == Step::Kind::Read) {
                return step.site.file != nullptr || flagged.overlap(step.place);
            }
            if (step.kind == Step::Kind::Invoke) {
                step.place = used.count(step.place.variable) != 0 ? step.place : Place{};
            }
            return true;
        });
    }
}

}  // namespace rdmaflags::tool::lint
