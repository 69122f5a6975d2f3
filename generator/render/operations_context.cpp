#include "model/typed_call.hpp"
#include "render/calls_context.hpp"

namespace rdmaflags::tool {
namespace {

/// The calls that read the same members of one struct, and so share a builder.
struct Operation {
    const Parameter* parameter;
    /// Each name of the builder, with the calls that take it.
    std::map<std::string, Strings> calls_by_name;

    [[nodiscard]] bool serves(const Parameter& other) const {
        return parameter->pointee == other.pointee && parameter->reads == other.reads &&
               parameter->unguarded == other.unguarded;
    }

    /// A compiler's message shows it, whichever of the names the program has used.
    [[nodiscard]] std::string name() const {
        Strings names;
        for (const auto& [one, calls] : calls_by_name) {
            names.push_back(one);
        }
        return join(names, "_or_");
    }
};

std::vector<Operation> operations_of(const Index& index, const std::string& api) {
    std::vector<Operation> operations;
    for (const Call& call : index.model().calls) {
        for (const Parameter& parameter : call.parameters) {
            if (parameter.builder.empty() || call.api != api || !has_typed_form(call)) {
                continue;
            }
            auto same = std::find_if(operations.begin(), operations.end(),
                                     [&](const Operation& one) { return one.serves(parameter); });
            if (same == operations.end()) {
                same = operations.insert(same, {&parameter, {}});
            }
            add_missing(same->calls_by_name[parameter.builder], {call.c_name});
        }
    }
    return operations;
}

class OperationContext {
public:
    OperationContext(const Index& index, const Operation& operation)
        : index_(index),
          operation_(operation),
          parameter_(*operation.parameter),
          struct_(*index.builder_of(parameter_)) {}

    Context make() && {
        context_["name"] = operation_.name();
        context_["c_name"] = struct_.c_name;
        context_["type"] = type_of(struct_);
        context_["field"] = field_enum_of(index_, struct_);
        context_["zeroed"] = zeroed_with("");
        for (const char* list : {"values", "arrays", "carriers", "names", "bits", "calls"}) {
            context_[list] = Context::array();
        }
        for (const auto& [name, calls] : operation_.calls_by_name) {
            context_["aliases"].push_back({{"name", name}, {"calls", calls}});
            for (const std::string& call : calls) {
                context_["calls"].push_back(call);
            }
        }
        const Struct own = own_builder(struct_, parameter_);
        for (std::size_t i = 0; i < own.accessors.size(); ++i) {
            add(own.accessors[i], *find_accessor(struct_, parameter_.reads[i].member));
        }
        Strings hidden;
        for (const Accessor& accessor : struct_.accessors) {
            if (find_accessor(own, accessor.name) == nullptr) {
                add_missing(hidden, {accessor.name});
                if (is_one_member(accessor) && !accessor.slots[0].sets.empty()) {
                    hidden.push_back("add_" + accessor.name);
                }
            }
        }
        context_["hidden"] = hidden;
        return std::move(context_);
    }

private:
    /// The members that the library reads, whatever their bits say, once this one is set.
    [[nodiscard]] Context zeroed_with(const std::string& member) const {
        Context zeroed = Context::array();
        for (const Unguarded& unguarded : parameter_.unguarded) {
            const Accessor* accessor = find_accessor(struct_, unguarded.member);
            const std::string bit = field_of(index_, struct_, accessor);
            if (unguarded.with == member && !bit.empty()) {
                for (const Slot& slot : accessor->slots) {
                    zeroed.push_back({{"path", slot.path}, {"bit", bit}});
                }
            }
        }
        return zeroed;
    }

    /// `whole` is the struct's accessor, which serves as it is unless `own` differs from it.
    void add(const Accessor& own, const Accessor& whole) {
        context_["names"].push_back(own.name);
        if (const std::string bit = field_of(index_, struct_, &whole); !bit.empty()) {
            context_["bits"].push_back("Field" + bit.substr(bit.rfind("::")));
        }
        if (!is_one_member(own)) {
            return;
        }
        const Slot& slot = own.slots[0];
        Context one = {{"name", own.name},
                       {"whole", whole.name},
                       {"path", slot.path},
                       {"zeroed", zeroed_with(whole.name)}};
        if (own.name == whole.name && slot.sets == whole.slots[0].sets && one["zeroed"].empty()) {
            return;
        }
        if (!slot.sets.empty()) {
            const std::string set = qualified_name(slot.sets[0]);
            one["set"] = set;
            one["getter"] = whole.slots[0].sets.size() == 1
                                ? whole.name
                                : "template " + whole.name + '<' + set + '>';
        }
        one["probe"] = "TypeOf_" + own.name;
        one["c_type"] = is_simple_type(slot.type) ? slot.type : "the type of " + slot.path;
        context_[is_plain_value(own) ? "values"
                 : slot.is_array     ? "arrays"
                                     : "carriers"]
            .push_back(std::move(one));
    }

    const Index& index_;
    const Operation& operation_;
    const Parameter& parameter_;
    const Struct& struct_;
    Context context_;
};

}  // namespace

Context operations_context(const Index& index, const Api& api) {
    Context list = Context::array();
    for (const Operation& operation : operations_of(index, api.name)) {
        list.push_back(OperationContext(index, operation).make());
    }
    return list;
}

}  // namespace rdmaflags::tool
