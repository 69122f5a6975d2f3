// Judges a call by what is known about its arguments. It names only what is wrong on every path.
#pragma once

#include <functional>
#include <optional>

#include "model/index.hpp"

namespace rdmaflags::tool {

/// By default, nothing is known. That also serves for what is not initialised.
struct KnownBits {
    std::uint64_t may = UINT64_MAX;
    std::uint64_t must = 0;
    /// As the address of an object is, though no bit of it is known.
    bool is_nonzero = false;
    /// Whether the program stores it on every path, and doesn't only zero the struct.
    bool is_stored = false;
};

struct CallFacts {
    /// A member of the struct that the argument points to, or for an empty path, the argument.
    std::function<KnownBits(std::size_t parameter, const std::string& path)> value;
    /// The field mask of that struct, whether it is a member or another argument.
    std::function<KnownBits(std::size_t parameter)> mask;
};

struct Breach {
    std::string message;
    std::size_t parameter = 0;
    /// The member that is most to blame. Empty for the argument itself, or a mask beside it.
    std::string path;
    /// The C name of the bit of a member that is stored and needed, if only that bit is missing.
    std::string missing_bit;
};

std::vector<Breach> broken_requirements(const Index& index, const Call& call,
                                        const CallFacts& facts);

/// Where the type or the present state is not known, the mask must be wrong for all of them.
std::optional<Breach> refused_transition(const Index& index, const Call& call,
                                         const CallFacts& facts);

}  // namespace rdmaflags::tool
