#include "model/index.hpp"

namespace rdmaflags::tool {
namespace {

template <class Table, class Key>
const typename Table::mapped_type& entry_or_empty(const Table& table, const Key& key) {
    static const typename Table::mapped_type empty{};
    const auto found = table.find(key);
    return found == table.end() ? empty : found->second;
}

}  // namespace

Index::Index(const Model& model) : model_(model) {
    for (const Set& set : model.sets) {
        sets_.emplace(ref_to(set), &set);
        for (const Member& member : set.members) {
            flags_[member.c_name].push_back({&set, &member});
        }
    }
    for (const Struct& c_struct : model.structs) {
        structs_.emplace(c_struct.c_name, &c_struct);
    }
    for (const Call& call : model.calls) {
        calls_[call.c_name].push_back(&call);
    }
}

const Set* Index::find_set(const SetRef& ref) const { return entry_or_empty(sets_, ref); }

const Struct* Index::find_struct(std::string_view c_name) const {
    return entry_or_empty(structs_, c_name);
}

const Struct* Index::builder_of(const Parameter& parameter) const {
    return parameter.takes_builder ? find_struct(parameter.pointee) : nullptr;
}

const std::vector<const Call*>& Index::calls(std::string_view c_name) const {
    return entry_or_empty(calls_, c_name);
}

const std::vector<Flag>& Index::flags(std::string_view c_name) const {
    return entry_or_empty(flags_, c_name);
}

const Flag* Index::find_flag(std::string_view c_name, const SetRefs& among) const {
    for (const Flag& flag : flags(c_name)) {
        if (contains(among, ref_to(*flag.set))) {
            return &flag;
        }
    }
    return nullptr;
}

}  // namespace rdmaflags::tool
