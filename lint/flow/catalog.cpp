#include "flow/catalog.hpp"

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

Catalog::Catalog(const Model& model, const std::map<std::string, std::string>& wrappers) {
    for (const Set& set : model.sets) {
        sets_[ref_to(set)] = &set;
        for (const Member& member : set.members) {
            constants_.emplace(member.c_name, Constant{&member, &set});
        }
    }
    for (const Struct& c_struct : model.structs) {
        shapes_[c_struct.c_name] = {&c_struct, fields_of(c_struct)};
    }
    for (auto& [name, shape] : shapes_) {
        for (Field& field : shape.fields) {
            field.owner = &shape;
        }
        shape.mask = shape.field_at(shape.c_struct->mask_member);
    }
    for (const Call& call : model.calls) {
        const auto matters = [&](const Parameter& parameter) {
            return !parameter.sets.empty() || shape(parameter.pointee) != nullptr;
        };
        if (matters(call.result) || any_of(call.parameters, matters)) {
            calls_.emplace(call.c_name, &call);
        }
    }
    for (const auto& [name, call] : wrappers) {
        const auto wrapped = calls_.find(call);
        if (wrapped == calls_.end()) {
            fail("[lint.wrappers]: {} is no call that lint knows", call);
        }
        calls_.emplace(name, wrapped->second);
    }
}

std::vector<Gate> Catalog::gates_of(const Struct& c_struct, const Accessor& accessor) const {
    std::vector<Gate> gates;
    if (const Bits bit = bits_of(accessor.bit); bit != 0) {
        gates.push_back({c_struct.mask_member, bit, accessor.bit, true});
    }
    for (const Selector& selector : accessor.selectors) {
        if (selector.kind == Selector::Kind::Boolean) {
            gates.push_back({selector.path, all_bits, ""});
        } else if (const Bits bit = bits_of(selector.constant);
                   selector.kind == Selector::Kind::Flag && bit != 0) {
            gates.push_back({selector.path, bit, selector.constant});
        }
    }
    return gates;
}

std::vector<Field> Catalog::fields_of(const Struct& c_struct) const {
    std::map<std::string, Field> by_path;
    for (const Accessor& accessor : c_struct.accessors) {
        const std::vector<Gate> gates = gates_of(c_struct, accessor);
        for (const Slot& slot : accessor.slots) {
            Field& field = by_path.try_emplace(slot.path, Field{nullptr, slot.path, {}, gates, {}})
                               .first->second;
            keep_common_gates(field.gates, gates);
            add_sets(field.sets, slot.sets);
            add_missing(field.accessors, {accessor.name});
            field.is_in_arm |= any_of(accessor.selectors, [](const Selector& selector) {
                return selector.kind == Selector::Kind::Choice;
            });
        }
    }
    if (const std::string& mask = c_struct.mask_member; !mask.empty()) {
        by_path[mask].path = mask;
        add_sets(by_path[mask].sets, {c_struct.mask_set});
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

const Constant* Catalog::constant(std::string_view c_name) const {
    const auto found = constants_.find(c_name);
    return found == constants_.end() ? nullptr : &found->second;
}

const Call* Catalog::call(std::string_view c_name, std::size_t arguments) const {
    for (auto [at, end] = calls_.equal_range(c_name); at != end; ++at) {
        const Call& call = *at->second;
        if (call.parameters.size() == arguments ||
            (call.parameters.size() < arguments &&
             (call.kind == CallKind::Macro || call.is_variadic))) {
            return &call;
        }
    }
    return nullptr;
}

Bits Catalog::bits_of(std::string_view c_name) const {
    const Constant* found = constant(c_name);
    return found == nullptr ? 0 : found->member->value;
}

std::string Catalog::c_names(const SetRefs& sets) const {
    Strings names;
    for (const SetRef& set : sets) {
        names.push_back(sets_.at(set)->c_name);
    }
    return join(names, " or ");
}

bool Catalog::is_in(const Constant& constant, const SetRefs& sets) const {
    for (auto [at, end] = constants_.equal_range(constant.member->c_name); at != end; ++at) {
        if (contains(sets, ref_to(*at->second.set))) {
            return true;
        }
    }
    return false;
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
