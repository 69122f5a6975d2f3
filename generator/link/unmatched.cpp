#include "link/unmatched.hpp"

#include <map>
#include <set>

#include "link/member_tree.hpp"

namespace rdmaflags::tool {
namespace {

using Subject = Mention::Subject;
using Names = std::map<Subject, std::set<std::string>>;

void add_declared(const Declarations& declarations, Names& names) {
    const auto add_constant = [&](const Constant& constant) {
        names[Subject::Constant].insert(constant.name);
        names[Subject::Prefix].insert(lower_case(constant.name));
    };
    std::for_each(declarations.macros.begin(), declarations.macros.end(), add_constant);
    for (const Enumeration& decl : declarations.enumerations) {
        names[Subject::Prefix].insert(lower_case(decl.name));
        std::for_each(decl.members.begin(), decl.members.end(), add_constant);
    }
    for (const Structure& decl : declarations.structures) {
        names[Subject::Prefix].insert(lower_case(decl.name));
        names[Subject::Struct].insert(decl.name);
        for (const Node& node : member_tree(decl)) {
            names[Subject::Path].insert(decl.name + "::" + node.path);
            if (node.variable->width != 0) {
                names[Subject::Integer].insert(decl.name + "::" + node.path);
            }
        }
    }
}

void add_modelled(const Model& model, Names& names) {
    for (const Set& set : model.sets) {
        names[Subject::Set].insert(set.c_name);
        names[Subject::SetOrTypedef].insert(set.c_name);
        names[Subject::SetOrTypedef].insert(set.typedefs.begin(), set.typedefs.end());
        for (const Member& member : set.members) {
            names[Subject::Named].insert(member.c_name);
            names[Subject::Member].insert(member.c_name);
        }
    }
    for (const Struct& c_struct : model.structs) {
        names[Subject::Named].insert(c_struct.c_name);
        for (const Accessor& accessor : c_struct.accessors) {
            names[Subject::Accessor].insert(accessor.name);
            names[Subject::Bit].insert(accessor.bit);
            names[Subject::Named].insert(c_struct.c_name + "::" + accessor.whole);
            for (const Slot& slot : accessor.slots) {
                names[Subject::Named].insert(c_struct.c_name + "::" + slot.path);
                names[Subject::Path].insert(c_struct.c_name + "::" + slot.path);
            }
        }
    }
    for (const Call& call : model.calls) {
        names[Subject::Call].insert(call.c_name);
        const auto add_place = [&](const Parameter& parameter) {
            names[Subject::Accessor].insert(parameter.name);  // A requirement may name either.
            if (parameter.width != 0 || !parameter.pointee.empty()) {
                names[parameter.width != 0 ? Subject::Integer : Subject::StructParameter].insert(
                    place_of(call, parameter));
            }
        };
        std::for_each(call.parameters.begin(), call.parameters.end(), add_place);
        add_place(call.result);
    }
    for (const Omission& omission : model.skipped) {
        names[Subject::Skipped].insert(omission.c_name);
    }
}

bool any_matches(const std::set<std::string>& names, const std::string& pattern) {
    // Only names with the pattern's own start can match it, and those stand together.
    const std::string start = pattern.substr(0, pattern.find('*'));
    for (auto name = names.lower_bound(start); name != names.end() && starts_with(*name, start);
         ++name) {
        if (matches(pattern, *name)) {
            return true;
        }
    }
    return false;
}

}  // namespace

void drop_matched(std::vector<Mention>& mentions, const Declarations& declarations,
                  const Model& model) {
    if (mentions.empty()) {
        return;
    }
    Names names;
    add_declared(declarations, names);
    add_modelled(model, names);
    const auto is_matched = [&](const Mention& mention) {
        const std::set<std::string>& known = names[mention.subject];
        switch (mention.subject) {
            case Subject::Set:
            case Subject::SetOrTypedef:
                return known.count(mention.pattern) != 0;  // A star is part of a set's name.
            case Subject::Prefix:
                return any_matches(known, lower_case(mention.pattern) + '*');
            default:
                return any_matches(known, mention.pattern);
        }
    };
    keep_if(mentions, [&](const Mention& mention) { return !is_matched(mention); });
}

}  // namespace rdmaflags::tool
