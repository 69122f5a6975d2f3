#include <fmt/core.h>

#include "checks/carriers.hpp"

namespace rdmaflags::tool::lint {

void check_wrong_set(const Subject& subject) {
    for (const Meeting& meeting : meetings_in(subject)) {
        const Term& term = *meeting.constant;
        const std::string& name = term.constant->member->c_name;
        // Zero means the same in every set.
        if (subject.catalog.is_in(*term.constant, *meeting.sets) || term.number == 0) {
            subject.verdicts.in_order(term.site, name);
            continue;
        }
        Fault fault;
        fault.site = term.site;
        fault.message =
            fmt::format("{} is of {}, but {} {} {}, so {} {}", name, term.constant->set->c_name,
                        meeting.carrier, meeting.is_test ? "holds" : "takes",
                        subject.catalog.c_names(*meeting.sets),
                        meeting.is_test ? "this tests" : "the library reads it as",
                        meaning_of(term.number, *meeting.sets, subject.catalog));
        fault.other_site = meeting.site;
        fault.note = fmt::format("{} is {} here", meeting.carrier,
                                 meeting.is_test ? "read" : "given its value");
        subject.verdicts.fault(name, std::move(fault));
    }
}

}  // namespace rdmaflags::tool::lint
