#pragma once

#include <string>

#include "model/model.hpp"

namespace rdmaflags::tool {

/// Puts the requirements of one parameter into words.
class RequirementText {
public:
    RequirementText(const Model& model, const Call& call, const Struct& c_struct)
        : model_(model), call_(call), struct_(c_struct) {}

    /// "ucp_ep_create needs sockaddr when it has flags ClientServer".
    [[nodiscard]] std::string needs(const Requirement& requirement) const;
    /// "ucp_ep_create can't take address when it has conn_request".
    [[nodiscard]] std::string excludes(const Requirement& requirement,
                                       const Condition& excluded) const;
    /// The C++ name of the constant if it is a flag, and otherwise its C name.
    [[nodiscard]] std::string constant(const Condition& condition) const;

private:
    [[nodiscard]] std::string all_of(const Conditions& conditions) const;
    [[nodiscard]] std::string when(const Requirement& requirement) const;

    const Model& model_;
    const Call& call_;
    const Struct& struct_;
};

/// False if the call has a builder of its own, which can't set a member that the requirement names.
bool can_be_broken(const Requirement& requirement, const Parameter& parameter);

}  // namespace rdmaflags::tool
