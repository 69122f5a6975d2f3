#include <fmt/core.h>

#include "checks/checks.hpp"

namespace rdmaflags::tool::lint {

void check_unrequested_field(const Subject& subject) {
    std::map<const Step*, std::vector<Passed>> queries;
    std::set<int> queried;
    for (const Node& node : subject.graph.nodes()) {
        for (Passed& passed : passed_at(node, subject.catalog)) {
            if (passed.parameter->direction == Direction::Out) {
                queried.insert(passed.object.variable);
                queries[&node.step].push_back(std::move(passed));
            }
        }
        if (node.step.kind == Step::Kind::Copy) {
            queried.insert(node.step.place.variable);
        }
    }
    // One missing bit is one fault, however often its members are read.
    std::map<std::pair<const Step*, std::string>, Fault> first_reads;
    for (const Node& node : subject.graph.nodes()) {
        const Step& step = node.step;
        if ((step.kind != Step::Kind::Read && step.kind != Step::Kind::Show) ||
            queried.count(step.place.variable) == 0) {
            continue;
        }
        const Place place{step.place.variable,
                          step.place.path.substr(0, step.place.path.find('['))};
        const Value value = subject.values.of(place, node);
        if (value.query == nullptr || !value.is_only(Unasked | Unset | Zeroed)) {
            subject.verdicts.in_order(step.site, "");
            continue;
        }
        for (const Passed& query : queries[value.query]) {
            const Field* field = nullptr;
            for (std::size_t dot = place.path.find('.'); dot != std::string::npos && !field;
                 dot = place.path.find('.', dot + 1)) {
                field = query.shape->field_around(std::string_view(place.path).substr(dot + 1));
            }
            if (field == nullptr || field->guard() == nullptr ||
                is_mask_an_answer(query, subject.graph)) {
                continue;
            }
            Fault fault;
            fault.site = step.site;
            fault.message =
                fmt::format("{} is read, but {} was not in {}, so {} need not fill it", field->path,
                            field->guard()->constant, query.mask_name, query.call_name());
            fault.other_site = value.query->site;
            fault.note = query.call_name() + " is called here";
            const auto first =
                first_reads.try_emplace({value.query, field->guard()->constant}, fault).first;
            if (fault.site.file == first->second.site.file &&
                fault.site.begin < first->second.site.begin) {
                first->second = std::move(fault);
            }
        }
    }
    for (auto& [key, fault] : first_reads) {
        subject.verdicts.fault("", std::move(fault));
    }
}

}  // namespace rdmaflags::tool::lint
