#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "model/model.hpp"
#include "rules/rules.hpp"
#include "support/words.hpp"

namespace rdmaflags::tool {

/// Finds the sets that an API can use: its own, and those of the APIs that it requires.
class SetIndex {
public:
    SetIndex(std::vector<Set>& sets, const Rules& rules);

    /// By its C name or a typedef's. Null if there is none.
    [[nodiscard]] Set* by_c_name(const std::string& name) const;
    /// The one whose C name has these words, plurals aside. Never a set of bit numbers.
    [[nodiscard]] Set* by_words(const Words& words) const;
    /// The one that an integer type is named after, if its name says flags.
    [[nodiscard]] Set* by_type(std::string_view type) const;
    /// Those that the comment names: "enum ibv_wq_flags", or "UCT_MD_FLAG_xx".
    [[nodiscard]] std::vector<Set*> named_in(const std::string& comment) const;
    /// Those of which the comment names a member.
    [[nodiscard]] std::vector<Set*> with_member_in(const std::string& comment) const;

private:
    using Table = std::unordered_map<std::string, Set*>;

    Table by_c_name_;
    Table by_words_;
    Table by_type_;
    Table by_member_;
};

/// A struct's or function's words, then the same without each final word that says little, such as
/// "params". A set that belongs to it is usually named after one of these.
std::vector<Words> shortenings_of(const std::string& owner, const WordsRule& words);

}  // namespace rdmaflags::tool
