// Tells which call of the model a project's function or pointer stands for.
#pragma once

#include <optional>

#include "flow/program.hpp"

namespace rdmaflags::tool::lint {

/// What is declared of a function or a pointer to one.
struct Signature {
    struct Input {
        std::string name;
        /// The struct that it points to.
        std::string pointee;
        /// In bits, for an integer or an enum.
        unsigned width = 0;
    };

    std::string name;
    /// A pointer is often in a table that has the API's name, and so lacks it in its own.
    bool is_pointer = false;
    std::vector<Input> inputs;
};

struct Wrapped {
    const Call* call = nullptr;
    /// Of the wrapper's parameters, the one that is the call's first.
    unsigned first = 0;
    Callee::Match match = Callee::Match::Exact;
};

class WrapperFinder {
public:
    explicit WrapperFinder(const Catalog& catalog) : catalog_(catalog) {}

    /// The call that the user has stated. Or else the one with the longest name whose words are in
    /// the wrapper's, and whose parameters are a run of the wrapper's.
    Wrapped find(const Signature& wrapper);

private:
    const Catalog& catalog_;
    /// Each call that matters with the words of its name, under the first after the API's prefix.
    std::multimap<std::string, std::pair<const Call*, Strings>> calls_;
};

}  // namespace rdmaflags::tool::lint
