// Decides how a generated class spells the types of its struct's members.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "render/context.hpp"

namespace rdmaflags::tool {

/// A setter shows its member's C type. But the installed header may lack that name, so the class
/// declares the name itself, as whatever type the installed member has.
class MemberTypes {
public:
    /// Unless the model's types hold for every release, each is left to `decltype`.
    MemberTypes(const std::vector<Accessor>& accessors, const Api& api);

    std::string spell(const Slot& slot, const Accessor& accessor);
    /// The member's type, whatever C calls it.
    std::string deduce(const std::string& path);
    /// The name of an alias template that is valid if the installed struct has the member, and the
    /// member's enum has the enumerator.
    std::string probe(const std::string& path, const std::string& enumerator = "");

    /// Adds "probes" and "aliases".
    void declare_in(Context& context);

private:
    struct Alias {
        std::string path;
        bool is_pointee = false;
        const Releases* releases = nullptr;
    };

    bool types_hold_;
    std::map<std::string, Alias> aliases_;
    /// By path and enumerator.
    std::map<std::pair<std::string, std::string>, std::string> probes_;
    std::map<std::string, unsigned> probe_names_;
};

}  // namespace rdmaflags::tool
