#include "checks/verdicts.hpp"

namespace rdmaflags::tool::lint {
namespace {

/// From the outermost helper inwards.
std::vector<const Frame*> calls_to(const Frame* frame) {
    std::vector<const Frame*> calls;
    for (; frame != nullptr && frame->caller != nullptr; frame = frame->caller) {
        calls.insert(calls.begin(), frame);
    }
    return calls;
}

void add_note(Finding& finding, const Site& site, const std::string& text) {
    const auto is_same = [&](const Remark& one) {
        return one.file == *site.file && one.line == site.line && one.message == text;
    };
    if (site.file != nullptr && !any_of(finding.notes, is_same)) {
        finding.notes.push_back(remark_at(site, text));
    }
}

/// The calls that lead out of one frame, and into the other.
void add_way(Finding& finding, const Frame* from, const Frame* to) {
    const std::vector<const Frame*> out = calls_to(from);
    const std::vector<const Frame*> in = calls_to(to);
    const auto [first_out, first_in] = std::mismatch(out.begin(), out.end(), in.begin(), in.end());
    std::vector<const Frame*> way(out.rbegin(), std::make_reverse_iterator(first_out));
    way.insert(way.end(), first_in, in.end());
    for (const Frame* frame : way) {
        const Function& helper = *frame->function;
        const Remark& start = finding.remark;
        if (frame->site.line != start.line || frame->site.column != start.column) {
            add_note(finding, frame->site,
                     (helper.is_lambda ? "the lambda" : *helper.name) + " is called here");
        }
    }
}

}  // namespace

Remark remark_at(const Site& site, std::string message) {
    Remark remark;
    remark.file = site.file != nullptr ? *site.file : "";
    remark.line = site.line;
    remark.column = site.column;
    remark.message = std::move(message);
    return remark;
}

void Verdicts::fault(const std::string& about, const Fault& fault) {
    Entry& entry = faults.emplace_back();
    entry.key = entry.origin = {check_, fault.site, about};
    entry.cause = fault.cause;
    entry.finding.check = check_;
    entry.finding.remark = remark_at(fault.site, fault.message);
    entry.finding.proposal = fault.proposal;
    for (const Fault::Note& note : fault.notes) {
        if (note.site.file != nullptr) {
            add_way(entry.finding, fault.frame, note.frame);
            add_note(entry.finding, note.site, note.text);
        }
    }
}

void Verdicts::fault_of_caller(const std::string& about, Fault fault) {
    const Key origin(check_, fault.site, about);
    std::vector<const Function*> helpers;
    for (const Frame* frame : calls_to(fault.frame)) {
        // A lambda is a part of the function around it.
        if (helpers.empty() && frame->function->is_lambda) {
            continue;
        }
        if (helpers.empty()) {
            fault.notes.insert(fault.notes.begin(),
                               {fault.site, "the fault shows here", fault.frame});
            fault.site = frame->site;
            fault.frame = frame->caller;
        }
        helpers.push_back(frame->function);
    }
    this->fault(about, fault);
    faults.back().helpers = std::move(helpers);
    faults.back().origin = origin;
}

void Verdicts::in_order(const Site& site, const std::string& about) {
    if (site.file != nullptr) {
        orderly.emplace(check_, site, about);
    }
}

}  // namespace rdmaflags::tool::lint
