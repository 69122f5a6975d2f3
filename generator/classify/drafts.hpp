// The sets of one API, while constants are still being put into them.
#pragma once

#include <deque>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "classify/classify.hpp"

namespace rdmaflags::tool {

using Constants = std::vector<const Constant*>;

/// The whole words that start all their names.
std::string shared_stem(const Constants& constants);
/// The union of those that are single bits.
std::uint64_t bits_of(const Constants& constants);

struct Draft {
    std::string c_name;
    /// Null for a family of macros.
    const Enumeration* enumeration = nullptr;
    Constants members;
};

class Drafts {
public:
    Drafts(const FoundApi& api, const Rules& rules);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const std::deque<Draft>& all() const { return drafts_; }

    /// The draft of that name, which is made if there is none.
    Draft& named(const std::string& c_name);
    /// Two groups with one stem are one set, unless they use the same bits. The later is then known
    /// by its first member.
    Draft& named_unless_bits_clash(const std::string& c_name, const Constants& members);
    [[nodiscard]] Draft* find(const std::string& c_name) const;
    void add(Draft& draft, const Constant& constant);
    void skip(const std::string& c_name, std::string reason);

    /// Whether the constant is in a set, or skipped.
    [[nodiscard]] bool is_settled(const Constant& constant) const;
    /// The drafts that hold every name that the constant is made of, as masks.
    [[nodiscard]] std::vector<Draft*> holding_parts_of(const Constant& constant) const;
    /// The enum of an enumerator, of any API. Null for another name.
    [[nodiscard]] const Enumeration* enumeration_of(const std::string& name) const;
    /// The longest stem that starts the name and has a rule. Empty if there is none.
    [[nodiscard]] std::string stem_by_rule(const std::string& name) const;

    [[nodiscard]] bool has_prefix(const std::string& name) const;
    /// Whether a stem says more than that it belongs to the API.
    [[nodiscard]] bool is_more_than_prefix(const std::string& stem) const;
    /// Whether it is declared among this API's headers, without its prefix.
    [[nodiscard]] bool is_stray(const std::string& name, std::size_t file) const;
    void skip_stray(const std::string& name);

    /// Leaves out the markers, and works out each member's kind.
    Classification finish() &&;

private:
    Set finish(const Draft& draft);
    [[nodiscard]] Strings enumerators_of(const Draft& draft) const;

    const FoundApi& api_;
    const Rules& rules_;
    std::deque<Draft> drafts_;
    std::unordered_map<std::string, Draft*> by_name_;
    std::unordered_map<std::string, std::vector<Draft*>> by_member_;
    std::unordered_map<std::string_view, const Enumeration*> enumerations_;
    std::unordered_set<std::string> skipped_names_;
    std::vector<Omission> skipped_;
};

}  // namespace rdmaflags::tool
