// A struct of the model, as a call is given it.
#pragma once

#include <optional>

#include "flow/graph.hpp"

namespace rdmaflags::tool::lint {

struct Passed {
    const Node* node = nullptr;
    const Parameter* parameter = nullptr;
    const Shape* shape = nullptr;
    /// Null if the call is not the library's.
    const Layout* layout = nullptr;
    Place object;
    /// The member, or the argument. Unknown if there is neither.
    Term mask;
    /// "field_mask", or "attr_mask".
    std::string mask_name;

    /// The library's call, or else the function that it is handed to.
    [[nodiscard]] std::string call_name() const;
    /// What must have the gate's bits.
    [[nodiscard]] Term term_of(const Gate& gate) const;
};

/// Empty unless the node is a Call.
std::vector<Passed> passed_at(const Node& node);

/// If the node hands a request with its own mask to unseen code, which is likely to pass it on.
std::optional<Passed> handed_on_at(const Node& node);

}  // namespace rdmaflags::tool::lint
