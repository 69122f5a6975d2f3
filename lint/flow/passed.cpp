#include "flow/passed.hpp"

namespace rdmaflags::tool::lint {

std::string Passed::call_name() const {
    const Callee& callee = node->step.callee;
    return callee.call != nullptr   ? callee.call->c_name
           : callee.name != nullptr ? *callee.name
                                    : "the call";
}

Term Passed::term_of(const Gate& gate) const {
    return gate.path.empty() ? mask : load(object.member(gate.path));
}

std::vector<Passed> passed_at(const Node& node) {
    std::vector<Passed> all;
    const Step& step = node.step;
    for (std::size_t i = 0; step.kind == Step::Kind::Call && i < step.arguments.size(); ++i) {
        const std::vector<Parameter>& parameters = step.callee.call->parameters;
        const Argument& argument = step.arguments[i];
        if (!argument.object || argument.shape == nullptr) {
            continue;
        }
        Passed& passed = all.emplace_back(Passed{
            &node, &parameters[i], argument.shape, argument.layout, argument.object, {}, {}});
        if (const Field* mask = passed.shape->mask) {
            passed.mask = load(argument.object.member(mask->path));
            passed.mask_name = mask->path;
            continue;
        }
        for (std::size_t j = 0; j < step.arguments.size(); ++j) {
            const Parameter& other = parameters[j];
            if (other.is_mask && contains(other.sets, passed.shape->c_struct->mask_set)) {
                passed.mask = step.arguments[j].value;
                passed.mask_name = other.name.empty() ? "the mask" : other.name;
            }
        }
    }
    return all;
}

std::optional<Passed> handed_on_at(const Node& node) {
    static const Parameter reads_all;
    const Step& step = node.step;
    if ((step.kind != Step::Kind::Show && step.kind != Step::Kind::Lend) || step.shape == nullptr ||
        step.shape->mask == nullptr || step.shape->is_answer || step.site.file == nullptr ||
        step.callee.is_system || step.callee.call != nullptr) {
        return std::nullopt;
    }
    const std::string& mask = step.shape->mask->path;
    return Passed{&node, &reads_all, step.shape, nullptr, step.place, load(step.place.member(mask)),
                  mask};
}

}  // namespace rdmaflags::tool::lint
