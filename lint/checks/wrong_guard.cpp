#include <fmt/core.h>

#include "checks/checks.hpp"

namespace rdmaflags::tool::lint {
namespace {

/// The steps under a test. Empty if they branch again, since the rest may then use the right
/// member.
std::vector<const Node*> steps_under(const Node& test) {
    std::vector<const Node*> steps;
    for (const Node* node = &test; node->before.size() == 1; node = node->after.front()) {
        if (node->after.size() > 1) {
            return {};
        }
        steps.push_back(node);
        if (node->after.empty()) {
            break;
        }
    }
    return steps;
}

bool has_guard(const Field& field, Bits bits) {
    return field.guard() != nullptr && (field.guard()->bits & bits) != 0;
}

void check_test(const Subject& subject, const Node& test) {
    const Shape& shape = *test.step.field->owner;
    const Place object = test.step.place.holder_of(*shape.mask);
    const Bits tested = test.step.value.number;
    const auto guarded = std::find_if(shape.fields.begin(), shape.fields.end(),
                                      [&](const Field& field) { return has_guard(field, tested); });
    if (guarded == shape.fields.end()) {
        return;
    }
    std::vector<std::pair<const Node*, const Field*>> reads;
    for (const Node* node : steps_under(test)) {
        const Step& step = node->step;
        const Place& place = step.kind == Step::Kind::Copy ? step.source : step.place;
        if (step.kind == Step::Kind::Call || place.holds(object)) {
            return;
        }
        if (!object.holds(place)) {
            continue;
        }
        const Field* field = shape.field_around(object.path_to(place).substr(1));
        if (field == nullptr || has_guard(*field, tested)) {
            return;
        }
        const bool is_read = step.kind == Step::Kind::Read || step.kind == Step::Kind::Copy ||
                             step.kind == Step::Kind::Show;
        if (is_read && field->guard() != nullptr) {
            reads.emplace_back(node, field);
        }
    }
    for (const auto& [node, field] : reads) {
        // A member whose bit is known, or that the function has stored itself, is safe to read.
        if ((subject.values.of(test.step.place, *node).must & field->guard()->bits) != 0 ||
            subject.values.of(object.member(field->path), *node).is_only(Stored | Zeroed)) {
            subject.verdicts.in_order(node->step.site, field->path);
            continue;
        }
        Fault fault;
        fault.site = node->step.site;
        fault.message = fmt::format(
            "{} is read under {}, which is the bit of {}, but it has a value only with {}",
            field->path, guarded->guard()->constant, guarded->path, field->guard()->constant);
        fault.other_site = test.step.site;
        fault.note = "the bit is tested here";
        subject.verdicts.fault(field->path, std::move(fault));
    }
}

}  // namespace

void check_wrong_guard(const Subject& subject) {
    for (const Node& node : subject.graph.nodes()) {
        const Step& step = node.step;
        if (step.kind == Step::Kind::AssumeSet && step.field != nullptr &&
            step.field == step.field->owner->mask) {
            check_test(subject, node);
        }
    }
}

}  // namespace rdmaflags::tool::lint
