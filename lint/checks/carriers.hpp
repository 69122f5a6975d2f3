// Where a constant of a set meets an integer that carries one. Two checks start from this.
#pragma once

#include "checks/checks.hpp"

namespace rdmaflags::tool::lint {

struct Meeting {
    const Term* constant = nullptr;
    const SetRefs* sets = nullptr;
    /// "flags", or "access of ibv_reg_mr".
    std::string carrier;
    /// Where the carrier is.
    Site site;
    bool is_test = false;
    /// False if the constant came through a variable.
    bool is_direct = true;
};

/// In stores, arguments and tests.
std::vector<Meeting> meetings_in(const Subject& subject);

/// The bits of these sets that the number has, or "no flag" and the like.
std::string meaning_of(Bits number, const SetRefs& sets, const Catalog& catalog);

}  // namespace rdmaflags::tool::lint
