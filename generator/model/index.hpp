// Finds the items of a model by their names, for the templates, the commands and lint.
#pragma once

#include <map>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "model/model.hpp"

namespace rdmaflags::tool {

/// A constant of C, as a member of a set.
struct Flag {
    const Set* set;
    const Member* member;
};

/// It points into the model, which must outlive it and keep its items where they are.
class Index {
public:
    explicit Index(const Model& model);

    [[nodiscard]] const Model& model() const { return model_; }

    /// A valid model has each set that it refers to.
    [[nodiscard]] const Set& set(const SetRef& ref) const { return *sets_.at(ref); }
    /// This and the rest give null, or nothing, for what the model lacks.
    [[nodiscard]] const Set* find_set(const SetRef& ref) const;
    [[nodiscard]] const Struct* find_struct(std::string_view c_name) const;
    /// The struct of the builder that the parameter takes.
    [[nodiscard]] const Struct* builder_of(const Parameter& parameter) const;
    /// One for each number of parameters that the call has had.
    [[nodiscard]] const std::vector<const Call*>& calls(std::string_view c_name) const;
    /// One for each set that has the constant.
    [[nodiscard]] const std::vector<Flag>& flags(std::string_view c_name) const;
    /// The constant, if it is in one of these sets.
    [[nodiscard]] const Flag* find_flag(std::string_view c_name, const SetRefs& among) const;

private:
    const Model& model_;
    std::map<SetRef, const Set*> sets_;
    std::unordered_map<std::string_view, const Struct*> structs_;
    std::unordered_map<std::string_view, std::vector<const Call*>> calls_;
    std::unordered_map<std::string_view, std::vector<Flag>> flags_;
};

}  // namespace rdmaflags::tool
