#include <fmt/core.h>

#include "checks/carriers.hpp"

namespace rdmaflags::tool::lint {

void check_overwritten_mask(const Subject& subject) {
    for (const Node& node : subject.graph.nodes()) {
        const Step& step = node.step;
        if (step.kind != Step::Kind::Assign || step.is_update || step.field == nullptr ||
            step.field != step.field->owner->mask) {
            continue;
        }
        const Value old = subject.values.of(step.place, node);
        const Bits lost = old.unseen & ~subject.values.of(step.value, node).may;
        if (lost == 0 || old.may == all_bits || step.value.kind == Term::Kind::And) {
            continue;
        }
        Fault fault;
        fault.site = step.site;
        fault.message =
            fmt::format("this assignment drops {} from {}, so the library never sees it",
                        meaning_of(lost, step.field->sets, subject.catalog), step.field->path);
        fault.other_site = old.writer != nullptr ? old.writer->site : Site{};
        fault.note = step.field->path + " gets its earlier value here";
        subject.verdicts.fault("", std::move(fault));
    }
}

}  // namespace rdmaflags::tool::lint
