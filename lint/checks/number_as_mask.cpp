#include <fmt/format.h>

#include "checks/carriers.hpp"
#include "checks/checks.hpp"

namespace rdmaflags::tool::lint {

void check_number_as_mask(const Subject& subject) {
    const Catalog& catalog = subject.catalog;
    // In `(types & A) == A`, the two are one fault.
    std::set<std::pair<Site, const Flag*>> reported;
    for (const Meeting& meeting : meetings_in(subject)) {
        const Term& term = *meeting.flag;
        if (term.flag->member->kind != Kind::Index || term.is_shifted ||
            !catalog.is_in(*term.flag, *meeting.sets) ||
            !reported.emplace(meeting.site, term.flag).second) {
            continue;
        }
        const std::string& name = term.flag->member->c_name;
        Fault fault(
            term.site,
            fmt::format("{} is a bit's number, but {} is a mask, so {} {}; write 1ULL << {}", name,
                        meeting.carrier, meeting.is_test ? "this tests" : "the library reads it as",
                        catalog.meaning_of(term.number, *meeting.sets), name));
        fault.notes.push_back(
            {meeting.site,
             meeting.carrier + " has one bit for each of " + catalog.c_names(*meeting.sets),
             meeting.node->frame});
        // A variable that holds the number may rightly be used as one elsewhere.
        if (meeting.is_direct) {
            fault.proposal.kind = Proposal::Kind::Shift;
            fault.proposal.constant = name;
        }
        subject.verdicts.fault(name, fault);
    }
}

}  // namespace rdmaflags::tool::lint
