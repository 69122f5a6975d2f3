#include <fmt/format.h>

#include "checks/checks.hpp"
#include "checks/subject.hpp"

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
    const Place object = test.step.place.holder_of(shape.mask->path);
    const Bits tested = test.step.claim.bits;
    const auto guarded = std::find_if(shape.fields.begin(), shape.fields.end(),
                                      [&](const Field& field) { return has_guard(field, tested); });
    if (guarded == shape.fields.end()) {
        return;
    }
    std::vector<std::pair<const Node*, const Field*>> reads;
    for (const Node* node : steps_under(test)) {
        const Step& step = node->step;
        const Place& place = step.kind == Step::Kind::Copy ? step.source : step.place;
        if (node == &test) {
            continue;
        }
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
        if ((subject.values.at(test.step.place, *node).must & field->guard()->bits) != 0 ||
            subject.values.at(object.member(field->path), *node).is_only(Stored | Zeroed)) {
            subject.verdicts.in_order(node->step.site, field->path);
            continue;
        }
        Fault fault(*node, fmt::format("{} is read under {}, which is the bit of {}, but it has a "
                                       "value only with {}",
                                       field->path, guarded->guard()->constant, guarded->path,
                                       field->guard()->constant));
        subject.verdicts.fault(field->path, fault.note(&test, "the bit is tested here"));
    }
}

}  // namespace

void check_wrong_guard(const Subject& subject) {
    for (const Node& node : subject.graph.nodes()) {
        const Step& step = node.step;
        if (step.kind == Step::Kind::Assume && step.field != nullptr &&
            step.field == step.field->owner->mask && step.claim.bits != all_bits &&
            step.claim.value == (step.claim.is_equal ? step.claim.bits : 0)) {
            check_test(subject, node);
        }
    }
}

}  // namespace rdmaflags::tool::lint
