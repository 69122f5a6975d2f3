// Where a flag meets an integer that carries a set. Two checks start from this.
#pragma once

#include "checks/subject.hpp"

namespace rdmaflags::tool::lint {

struct Meeting {
    const Term* flag = nullptr;
    const SetRefs* sets = nullptr;
    /// "flags", or "access of ibv_reg_mr".
    std::string carrier;
    /// Where the carrier is.
    Site site;
    const Node* node = nullptr;
    bool is_test = false;
    /// False if the flag came through a variable.
    bool is_direct = true;
};

/// In stores, arguments and tests.
std::vector<Meeting> meetings_in(const Subject& subject);

Homes homes_in(const Program& program);

}  // namespace rdmaflags::tool::lint
