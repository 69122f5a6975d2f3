// Puts requirements into words.
#pragma once

#include <string>

#include "model/requirement_meaning.hpp"

namespace rdmaflags::tool {

/// For a program that uses the typed call: "ucp_ep_create needs sockaddr when it has flags
/// ClientServer".
std::string typed_text(const Clause& clause, const Call& call);
/// For one that uses the C call, with the names of C.
std::string c_text(const Clause& clause, const Call& call);

/// "From INIT to RTR, RC needs IBV_QP_AV."
std::string row_text(const TransitionRow& row, const Set& mask);
/// The C names of these bits: "A, B and C".
std::string bit_names(std::uint64_t bits, const Set& mask);

/// One sentence for each thing that the typed call reports.
Strings requirement_notes(const Index& index, const Call& call);
/// One for each row of the call's transitions.
Strings transition_notes(const Index& index, const Call& call);

}  // namespace rdmaflags::tool
