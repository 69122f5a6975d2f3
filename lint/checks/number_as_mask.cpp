#include <fmt/core.h>

#include "checks/carriers.hpp"

namespace rdmaflags::tool::lint {

void check_number_as_mask(const Subject& subject) {
    // In `(types & A) == A`, the two constants are one fault, and must be fixed together.
    std::map<std::tuple<const SourceFile*, unsigned, std::string>, std::vector<Meeting>> groups;
    for (Meeting& meeting : meetings_in(subject)) {
        const Term& term = *meeting.constant;
        if (term.constant->member->kind == Kind::Index && !term.is_shifted &&
            subject.catalog.is_in(*term.constant, *meeting.sets)) {
            groups[{meeting.site.file, meeting.site.begin, term.constant->member->c_name}]
                .push_back(std::move(meeting));
        }
    }
    for (const auto& [key, group] : groups) {
        const Meeting& first = group.front();
        const std::string& name = std::get<2>(key);
        Fault fault;
        fault.site = first.constant->site;
        fault.message =
            fmt::format("{} is a bit's number, but {} is a mask, so {} {}; write 1ULL << {}", name,
                        first.carrier, first.is_test ? "this tests" : "the library reads it as",
                        meaning_of(first.constant->number, *first.sets, subject.catalog), name);
        fault.other_site = first.site;
        fault.note =
            first.carrier + " has one bit for each of " + subject.catalog.c_names(*first.sets);
        fault.proposal = {Proposal::Kind::Shift, "", name, {}};
        subject.verdicts.fault(name, std::move(fault));
    }
}

}  // namespace rdmaflags::tool::lint
