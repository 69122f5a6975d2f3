// What a function does for its callers, on any of its paths. A graph has this in place of a helper
// that has nothing to do with its flags, or that it has no room for.
#pragma once

#include <unordered_map>

#include "flow/program.hpp"

namespace rdmaflags::tool::lint {

struct Summary {
    /// What it may write or hand on, behind its parameters. Each has the bits that it may set
    /// there, which are all unless it only ors constants in.
    std::map<Place, Bits> writes;
    /// Whether it may also write a struct that it was not given.
    bool is_barrier = false;
    /// Whether flags or members that it stores outlive it, in its result or elsewhere.
    bool gives = false;
    /// Whether those include something that only a caller can judge: a member that needs a bit, or
    /// flags that are not yet in a carrier.
    bool needs_callers = false;
    /// Whether it passes a global struct to the library.
    bool uses_globals = false;
    /// Whether it is given a handle, and makes a call that depends on how that was made.
    bool asks_about_handle = false;
    /// The calls to which it passes only its own parameters, unchanged.
    std::vector<const Call*> forwards;
    /// Whether it changes a parameter, or calls the library or a helper in another way.
    bool adds_its_own = false;
};

/// Each is made once, from those of the function's helpers in the same translation unit.
class Summaries {
public:
    const Summary& of(const Function& function);

private:
    std::unordered_map<const Function*, Summary> summaries_;
    unsigned depth_ = 0;
};

/// Whether a flag is in it, or something is loaded from one of these places.
bool has_flags(const Term& term, const Places& flagged);

}  // namespace rdmaflags::tool::lint
