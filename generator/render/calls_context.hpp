// The facts that calls.hpp.j2 lays out.
#pragma once

#include <string>
#include <unordered_map>

#include "render/context.hpp"

namespace rdmaflags::tool {

Context calls_context(const Model& model, const Api& api);

/// Whether a C type is only words and stars, and so can't leave the place that it is written to.
bool is_simple_type(const std::string& type);

/// Finds what the calls of one API refer to. The model has no dangling reference.
class CallScope {
public:
    CallScope(const Model& model, const Api& api);

    [[nodiscard]] const Model& model() const { return model_; }
    [[nodiscard]] const Api& api() const { return api_; }
    [[nodiscard]] const Set& set(const SetRef& ref) const { return *sets_.at(ref); }
    /// For a parameter that takes a builder.
    [[nodiscard]] const Struct& struct_of(const Parameter& parameter) const {
        return *structs_.at(parameter.pointee);
    }
    /// "api::Enum::Name", for the member of one of the sets that has this C name. Empty if none
    /// has.
    [[nodiscard]] std::string flag(const SetRefs& sets, const std::string& c_name) const;
    /// "api::Enum", for the struct's mask. Empty if it has none.
    [[nodiscard]] std::string field_of(const Struct& c_struct) const;
    /// The member of that enum which the accessor sets. Empty if it sets none.
    [[nodiscard]] std::string bit_of(const Struct& c_struct, const Accessor& accessor) const;

private:
    const Model& model_;
    const Api& api_;
    std::map<SetRef, const Set*> sets_;
    std::unordered_map<std::string_view, const Struct*> structs_;
};

/// For the parameter that a query fills: its answer's name, and the fields that can't be asked for.
Context query_context(const Parameter& parameter, const CallScope& scope);
/// The getters of what a query for this struct returns.
Context answer_context(const Struct& c_struct, const CallScope& scope);
/// The builders that calls have of their own. Those that read the same members are one.
Context operations_context(const CallScope& scope);

}  // namespace rdmaflags::tool
