// What a call surely reads. The two checks on missing values start from this.
#pragma once

#include "checks/subject.hpp"

namespace rdmaflags::tool::lint {

/// Whether the function treats a query's mask as something that the query fills, by testing it.
bool is_mask_an_answer(const Subject& subject, const Passed& passed);

/// Whether the call takes the member from its caller, on each of these paths.
bool is_surely_read(const Subject& subject, const Passed& passed, const Field& field,
                    Values& values);

/// Whether the term has no value in the scenario, and the program can be shown to get there.
bool lacks_value(const Subject& subject, const Term& term, const Node& node, Scenario& scenario);

/// Of a place that `lacks_value` holds for.
void note_declaration(Fault& fault, const Value& value);

}  // namespace rdmaflags::tool::lint
