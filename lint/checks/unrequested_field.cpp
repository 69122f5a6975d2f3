#include <fmt/format.h>

#include "checks/checks.hpp"
#include "checks/reading.hpp"

namespace rdmaflags::tool::lint {
namespace {

/// In another file, a function that reads a struct is not to blame for what it is given.
void report_read(const Subject& subject, const std::string& about, const Fault& fault) {
    if (fault.frame->function->program != subject.graph.nodes().front().frame->function->program) {
        subject.verdicts.fault_of_caller(about, fault);
    } else {
        subject.verdicts.fault(about, fault);
    }
}

const Field* field_in(const Place& place, const Shape& shape) {
    for (std::size_t dot = place.path.find('.'); dot != std::string::npos;
         dot = place.path.find('.', dot + 1)) {
        if (const Field* field = shape.field_around(std::string_view(place.path).substr(dot + 1))) {
            return field;
        }
    }
    return nullptr;
}

/// Whether the read is behind a test of a mask, in code that serves other queries too. Where the
/// query is at hand, a test of a bit that it never asks for is as much a fault.
bool is_guarded_for_others(const Subject& subject, const Node& read, const Passed& query) {
    const Node* writer = subject.values.of(query.mask, *query.node).writer;
    if (read.frame == query.node->frame && (writer == nullptr || writer->frame == read.frame)) {
        return false;
    }
    for (const Node* guard = read.guard; guard != nullptr && guard->rank > query.node->rank;
         guard = guard->outer_guard()) {
        if (guard->step.claim.bits != all_bits) {
            return true;
        }
    }
    return false;
}

void check_members(const Subject& subject) {
    std::set<int> queried;
    for (const Node& node : subject.graph.nodes()) {
        for (const Passed& passed : passed_at(node)) {
            if (passed.parameter->direction == Direction::Out) {
                queried.insert(passed.object.variable);
            }
        }
        if (node.step.kind == Step::Kind::Copy && queried.count(node.step.source.variable) != 0) {
            queried.insert(node.step.place.variable);
        }
    }
    // One missing bit is one fault, however often its members are read.
    std::map<std::pair<const Node*, std::string>, Fault> first_reads;
    for (const Node& node : subject.graph.nodes()) {
        const Step& step = node.step;
        if ((step.kind != Step::Kind::Read && step.kind != Step::Kind::Show) ||
            step.site.file == nullptr) {
            continue;
        }
        const Place place{step.place.variable,
                          step.place.path.substr(0, step.place.path.find('['))};
        const Value value =
            queried.count(place.variable) != 0 ? subject.values.at(place, node) : Value{};
        if (value.query == nullptr || !value.is_only(Unasked | Unset | Zeroed)) {
            subject.verdicts.in_order(step.site, "");
            continue;
        }
        for (const Passed& query : passed_at(*value.query)) {
            const Field* field = field_in(place, *query.shape);
            if (field == nullptr || field->guard() == nullptr ||
                is_mask_an_answer(subject, query) || subject.values.is_dead(node) ||
                is_guarded_for_others(subject, node, query)) {
                continue;
            }
            const std::string& bit = field->guard()->constant;
            Fault fault(node,
                        fmt::format("{} is read, but {} was not in {}, so {} need not fill it",
                                    field->path, bit, query.mask_name, query.call_name()));
            fault.note(value.query, query.call_name() + " is called here");
            Fault& first = first_reads.try_emplace({value.query, bit}, fault).first->second;
            if (fault.site.file == first.site.file && fault.site < first.site) {
                first = std::move(fault);
            }
        }
    }
    for (const auto& [key, fault] : first_reads) {
        report_read(subject, "", fault);
    }
}

/// A call that answers only if its handle was made with a flag.
void check_handle(const Subject& subject, const Node& call, const Term& handle,
                  const Strings& flags) {
    Bits bits = 0;
    for (const std::string& flag : flags) {
        bits |= subject.catalog.bits_of(flag);
    }
    for (const Making& making : subject.makers.of(handle, call, subject.values)) {
        if (subject.catalog.index().find_flag(flags.front(), making.field->sets) != nullptr &&
            (making.value.may & bits) == 0) {
            Fault fault(
                call, fmt::format("{} is called, but {} was not in {}, so its answer is undefined",
                                  call.step.callee.call->c_name, join(flags, " or "),
                                  making.field->path));
            fault.notes.push_back({making.site, making.call->c_name + " is called here",
                                   making.frame != nullptr ? making.frame : call.frame});
            report_read(subject, "", fault);
            return;
        }
    }
    subject.verdicts.in_order(call.step.site, "");
}

}  // namespace

void check_unrequested_field(const Subject& subject) {
    check_members(subject);
    for (const Node* call : subject.calls) {
        const std::vector<Parameter>& parameters = call->step.callee.call->parameters;
        for (std::size_t at = 0; at < parameters.size(); ++at) {
            if (!parameters[at].requested_by.empty()) {
                check_handle(subject, *call, call->step.arguments[at].value,
                             parameters[at].requested_by);
            }
        }
    }
}

}  // namespace rdmaflags::tool::lint
