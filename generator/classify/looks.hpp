// What a macro looks like, from its name, its spelling and its neighbours.
#pragma once

#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "classify/drafts.hpp"

namespace rdmaflags::tool {

class MacroLooks {
public:
    MacroLooks(const std::vector<Constant>& macros, const Drafts& drafts);

    /// If so, it must end up in a set or under `skipped`.
    bool looks_like_bits(const Constant& macro);
    /// As verbs_api.h gives public names to the kernel's enumerators.
    bool renames_foreign_flag(const Constant& macro);
    /// The 3 of `1 << 3`, or a count of flags, which has the flags' stem and is none of them.
    [[nodiscard]] bool is_plain_number(const Constant& macro) const;
    [[nodiscard]] bool is_code(const Constant& macro) const { return codes_.count(&macro) != 0; }
    /// Whether it is one of three neighbours that are ever higher powers of two.
    [[nodiscard]] bool is_among_rising_bits(const Constant& macro) const;
    /// The macro so many places later in the same file. Null if there is none.
    [[nodiscard]] const Constant* neighbour(const Constant& macro, int distance) const;

private:
    void note_runs(const std::vector<Constant>& macros);

    const std::vector<Constant>& macros_;
    const Drafts& drafts_;
    std::unordered_set<const Constant*> codes_;
    std::unordered_set<std::string> shift_counts_;
    /// Powers of two whose neighbours show that they are bits, however they are written.
    std::unordered_set<const Constant*> in_runs_;
    std::unordered_map<const Enumeration*, bool> is_flag_enum_;
};

}  // namespace rdmaflags::tool
