#include "flow/catalog.hpp"

#include "model/struct_state.hpp"
#include "support/failure.hpp"

namespace rdmaflags::tool::lint {
namespace {

/// One member may have several setters. Only what all of them set is needed for it to be read.
void keep_common_gates(std::vector<Gate>& gates, const std::vector<Gate>& others) {
    keep_if(gates, [&](Gate& gate) {
        bool is_common = false;
        for (const Gate& other : others) {
            if (other.path == gate.path) {
                gate.bits |= other.bits;
                is_common = true;
            }
        }
        return is_common;
    });
}

}  // namespace

const Gate* Field::guard() const {
    return !gates.empty() && gates.front().is_mask ? &gates.front() : nullptr;
}

bool Field::is_reserved() const { return path == owner->c_struct->reserved_mask; }

const Field* Shape::field_at(std::string_view path) const {
    for (const Field& field : fields) {
        if (field.path == path) {
            return &field;
        }
    }
    return nullptr;
}

const Field* Shape::field_around(std::string_view path) const {
    for (std::size_t end = 0; end < path.size();) {
        end = path.find_first_of(".[", end + 1);
        if (const Field* field = field_at(path.substr(0, end))) {
            return field;
        }
    }
    return nullptr;
}

Catalog::Catalog(const Model& model, const Wrappers& wrappers) : index_(model) {
    for (const Struct& c_struct : model.structs) {
        Shape& shape = shapes_[c_struct.c_name] = {&c_struct, fields_of(c_struct)};
        for (Field& field : shape.fields) {
            field.owner = &shape;
            note_carrier(field.sets);
        }
        shape.mask = shape.field_at(c_struct.mask_member);
    }
    for (const Call& call : model.calls) {
        // One in which the program stores flags is followed as any other struct is.
        const Shape* made = shape(call.result.pointee);
        if (!call.result.pointee.empty() &&
            (made == nullptr ||
             all_of(made->fields, [](const Field& field) { return field.sets.empty(); }))) {
            handles_.insert(call.result.pointee);
        }
        for (const Parameter& parameter : call.parameters) {
            note_carrier(parameter.sets);
            if (const auto found = shapes_.find(parameter.pointee); found != shapes_.end()) {
                found->second.is_answer |= parameter.direction == Direction::Out;
            }
        }
    }
    for (const auto& [wrapper, name] : wrappers) {
        if (index_.calls(name).empty()) {
            Strings names;
            for (const Call& call : model.calls) {
                names.push_back(call.c_name);
            }
            fail("[lint.wrappers]: {} is no call that lint knows{}", name, suggestion(name, names));
        }
        stated_calls_[wrapper] = index_.calls(name).front();
    }
}

void Catalog::note_carrier(const SetRefs& sets) {
    if (sets.size() > 1) {
        shared_carriers_.insert(sets);
    }
}

std::vector<Gate> Catalog::gates_of(const Struct& c_struct, const Accessor& accessor) const {
    std::vector<Gate> gates;
    for (const MaskBit& bit : when_set(c_struct, accessor).bits) {
        gates.push_back({bit.path, bits_of(bit.c_name), bit.c_name, bit.c_name == accessor.bit});
    }
    // A member that is set may still be passed over, for the value of another.
    for (const Selector& selector : accessor.selectors) {
        if (selector.kind == Selector::Kind::Boolean) {
            gates.push_back({selector.path, all_bits, ""});
        } else if (selector.kind == Selector::Kind::Flag && !selector.is_guard) {
            gates.push_back({selector.path, bits_of(selector.constant), selector.constant});
        }
    }
    keep_if(gates, [](const Gate& gate) { return gate.bits != 0; });
    return gates;
}

std::vector<Field> Catalog::fields_of(const Struct& c_struct) const {
    std::map<std::string, Field> by_path;
    for (const Accessor& accessor : c_struct.accessors) {
        const std::vector<Gate> gates = gates_of(c_struct, accessor);
        for (const Slot& slot : accessor.slots) {
            Field& field =
                by_path.try_emplace(slot.path, Field{nullptr, slot.path, {}, gates, {}, {}})
                    .first->second;
            keep_common_gates(field.gates, gates);
            add_sets(field.sets, slot.sets);
            add_missing(field.accessors, {accessor.name});
            for (const Selector& selector : accessor.selectors) {
                if (selector.kind == Selector::Kind::Choice) {
                    field.choices.push_back(&selector);
                }
            }
        }
    }
    if (const std::string& mask = c_struct.mask_member; !mask.empty()) {
        by_path[mask].path = mask;
        add_sets(by_path[mask].sets, {c_struct.mask_set});
    }
    if (const std::string& mask = c_struct.reserved_mask; !mask.empty()) {
        by_path[mask].path = mask;
    }
    for (auto& [path, field] : by_path) {
        // What holds it comes earlier, and the opcodes that read that one read this one too.
        const auto outer = by_path.find(path.substr(0, path.rfind('.')));
        if (field.choices.empty() && outer != by_path.end()) {
            field.choices = outer->second.choices;
        }
    }
    std::vector<Field> fields;
    fields.reserve(by_path.size());
    for (auto& [path, field] : by_path) {
        fields.push_back(std::move(field));
    }
    return fields;
}

const Shape* Catalog::shape(std::string_view c_name) const {
    const auto found = shapes_.find(c_name);
    return found == shapes_.end() ? nullptr : &found->second;
}

const Flag* Catalog::flag(std::string_view c_name) const {
    const std::vector<Flag>& flags = index_.flags(c_name);
    return flags.empty() ? nullptr : &flags.front();
}

const Call* Catalog::call(std::string_view c_name, std::size_t arguments) const {
    for (const Call* call : index_.calls(c_name)) {
        if (call->parameters.size() == arguments ||
            (call->parameters.size() < arguments &&
             (call->kind == CallKind::Macro || call->is_variadic))) {
            return call;
        }
    }
    return nullptr;
}

const Call* Catalog::stated_call(std::string_view wrapper) const {
    const auto found = stated_calls_.find(wrapper);
    return found == stated_calls_.end() ? nullptr : found->second;
}

bool Catalog::matters(const Call& call) const {
    return !call.result.sets.empty() || any_of(call.parameters, [&](const Parameter& parameter) {
        return !parameter.sets.empty() || !parameter.requirements.empty() ||
               !parameter.requested_by.empty() || shape(parameter.pointee) != nullptr;
    });
}

Bits Catalog::bits_of(std::string_view c_name) const {
    const Flag* found = flag(c_name);
    return found == nullptr ? 0 : found->member->value;
}

std::string Catalog::c_names(const SetRefs& sets) const {
    Strings names;
    for (const SetRef& set : sets) {
        names.push_back(index_.set(set).c_name);
    }
    return join(names, " or ");
}

bool Catalog::go_together(const Flag& a, const Flag& b) const {
    return a.set == b.set || is_in(a, {ref_to(*b.set)}) || is_in(b, {ref_to(*a.set)}) ||
           any_of(shared_carriers_,
                  [&](const SetRefs& sets) { return is_in(a, sets) && is_in(b, sets); });
}

std::string Catalog::meaning_of(Bits number, const SetRefs& sets) const {
    Strings names;
    for (const SetRef& set : sets) {
        for (const Member& member : index_.set(set).members) {
            if ((member.kind == Kind::Bit || member.kind == Kind::Index) &&
                (member.value & number) != 0) {
                names.push_back(member.kind == Kind::Bit ? member.c_name
                                                         : "the bit of " + member.c_name);
            }
        }
    }
    return names.empty() ? "no flag at all" : join(names, sets.size() == 1 ? " and " : " or ");
}

bool asks_about_handle(const Call& call) {
    return any_of(call.parameters, [](const Parameter& one) {
        return !one.requested_by.empty() || !one.transitions.rows.empty();
    });
}

bool is_input(const Parameter& parameter, const Field& field) {
    return parameter.direction != Direction::Out ||
           any_of(field.accessors,
                  [&](const std::string& name) { return contains(parameter.inputs, name); });
}

const Reading* reading_of(const Parameter& parameter, const Field& field) {
    for (const Reading& reading : parameter.reads) {
        if (contains(field.accessors, reading.member)) {
            return &reading;
        }
    }
    return nullptr;
}

bool is_read(const Parameter& parameter, const Field& field) {
    return parameter.reads.empty() || reading_of(parameter, field) != nullptr;
}

}  // namespace rdmaflags::tool::lint
