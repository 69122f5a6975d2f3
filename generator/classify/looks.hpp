// What a macro looks like, from its name, its spelling and its neighbours.
#pragma once

#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "classify/drafts.hpp"

namespace rdmaflags::tool {

/// As *_MAX and *_SIZE are, which are often powers of two.
bool is_named_as_limit(const std::string& name);

class MacroLooks {
public:
    MacroLooks(const std::vector<Constant>& macros, const Drafts& drafts);

    /// If so, it must end up in a set or under `skipped`.
    bool looks_like_bits(const Constant& macro);
    /// As verbs_api.h gives public names to the kernel's enumerators.
    bool renames_foreign_flag(const Constant& macro);
    /// The 3 of `1 << 3`, or a count of flags, which has the flags' stem and is none of them.
    [[nodiscard]] bool is_plain_number(const Constant& macro) const;
    /// Whether a stem says more than that it belongs to the API.
    [[nodiscard]] bool is_more_than_prefix(const std::string& stem) const;

private:
    void note_runs(const std::vector<Constant>& macros);

    const Drafts& drafts_;
    std::unordered_set<std::string> shift_counts_;
    /// Powers of two whose neighbours show that they are bits, however they are written.
    std::unordered_set<const Constant*> in_runs_;
    std::unordered_map<const Enumeration*, bool> is_flag_enum_;
};

}  // namespace rdmaflags::tool
