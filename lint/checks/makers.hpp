// How a handle was made: what was in the struct that its call was given.
#pragma once

#include <unordered_map>

#include "flow/values.hpp"

namespace rdmaflags::tool::lint {

/// One member of that struct.
struct Making {
    const Field* field = nullptr;
    /// Only its bits, over all the calls that may have made the handle.
    Value value;
    /// One of those calls. The frame is null if it is in another graph.
    const Call* call = nullptr;
    Site site;
    const Frame* frame = nullptr;
};

/// A handle is mostly made in one function, kept in a member, and used in others. So this also
/// knows each member and global in which the translation unit keeps only handles that it makes
/// itself.
class Makers {
public:
    Makers(const Program& program, Linker& linker);

    /// Empty if it is not known.
    std::vector<Making> of(const Term& handle, const Node& node, Values& values) const;

private:
    void note_store(const Node& store, Values& values);

    /// Empty for one that also gets other handles.
    std::unordered_map<Name, std::vector<Making>> kept_;
};

}  // namespace rdmaflags::tool::lint
