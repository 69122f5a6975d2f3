#include "link/masks.hpp"

#include <functional>

#include "name/names.hpp"
#include "support/failure.hpp"

namespace rdmaflags::tool {
namespace {

Set* named_after(const std::string& c_struct, const SetIndex& sets) {
    // Only "ex" may go: ibv_srq_init_attr_ex has ibv_srq_init_attr_mask, and not ibv_srq_attr_mask.
    Words words = words_of_type(c_struct);
    for (const bool is_short : {false, true}) {
        for (const char* kind : {"field", "mask"}) {
            Words name = slice(words, 0, words.size() - (is_short && words.back() == "ex" ? 1 : 0));
            name.emplace_back(kind);
            if (Set* set = sets.by_words(name)) {
                return set;
            }
        }
    }
    return nullptr;
}

/// PRIV_DATA and private_data: word by word, one starts the other.
bool abbreviates(const Words& a, const Words& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(), [](const auto& x, const auto& y) {
        return x == y ||
               (std::min(x.size(), y.size()) >= 3 && (starts_with(x, y) || starts_with(y, x)));
    });
}

class GuardFinder {
public:
    GuardFinder(const Structure& decl, const MemberTree& tree, const Mask& mask, const Rules& rules)
        : tree_(tree), mask_(mask), rules_(rules), owner_(words_of_type(decl.name)) {
        for (const Node& node : tree) {
            names_.push_back(words_of(node.variable->name));
            is_free_.push_back(node.variable != mask.member && !node.variable->name.empty());
        }
        for (const Member& member : mask.set->members) {
            if (member.kind == Kind::Bit) {
                guards_.push_back({&member, std::nullopt});
            }
        }
        std::sort(guards_.begin(), guards_.end(),
                  [](const Guard& a, const Guard& b) { return a.bit->value < b.bit->value; });
    }

    /// The surer evidence is used for every bit before the less sure is used for any.
    std::vector<Guard> run() && {
        for (Guard& guard : guards_) {
            apply_rule(guard);
        }
        link([&](const Member& /*bit*/, const Words& words, std::size_t node) {
            return join(words, "") == join(names_[node], "");
        });
        // IBV_QP_STATE guards qp_state.
        link([&](const Member& /*bit*/, const Words& words, std::size_t node) {
            return without_owner(words) == without_owner(names_[node]) &&
                   !without_owner(words).empty();
        });
        link([&](const Member& bit, const Words& /*words*/, std::size_t node) {
            const Variable& member = *tree_[node].variable;
            return contains(identifiers_in(member.comment), bit.c_name) ||
                   is_only_member_in(bit.doc, member.name);
        });
        link([&](const Member& /*bit*/, const Words& words, std::size_t node) {
            return abbreviates(words, names_[node]) ||
                   abbreviates(without_owner(words), without_owner(names_[node]));
        });
        return std::move(guards_);
    }

private:
    using Evidence = std::function<bool(const Member&, const Words&, std::size_t)>;

    void apply_rule(Guard& guard) {
        if (const Strings* paths = find_rule(rules_.guards, guard.bit->c_name)) {
            std::vector<std::size_t> nodes;
            for (const std::string& path : *paths) {
                const auto node = std::find_if(tree_.begin(), tree_.end(),
                                               [&](const Node& one) { return one.path == path; });
                if (node == tree_.end()) {
                    return;  // The member is renamed or gone, so the rule is no evidence.
                }
                nodes.push_back(static_cast<std::size_t>(node - tree_.begin()));
            }
            take(guard, nodes);
        } else if (const Words stem = words_of(kind_stem(guard.bit->c_name));
                   !stem.empty() && stem.back() == "flag" &&
                   any_of(guards_, [](const Guard& other) {
                       return ends_with(lower_case(kind_stem(other.bit->c_name)), "field_");
                   })) {
            take(guard, {});  // X_FLAG_* among X_FIELD_* is a plain flag.
        }
    }

    void take(Guard& guard, const std::vector<std::size_t>& nodes) {
        guard.nodes = nodes;
        for (const std::size_t node : nodes) {
            for (std::size_t inner = node; inner < tree_[node].end; ++inner) {
                is_free_[inner] = false;
            }
        }
    }

    /// Links each bit for which exactly one free member has the evidence. A member that holds
    /// others counts before them.
    void link(const Evidence& evidence) {
        for (Guard& guard : guards_) {
            if (guard.nodes) {
                continue;
            }
            const Words words = own_words(guard.bit->c_name, *mask_.set, rules_);
            std::vector<std::size_t> found;
            for (std::size_t node = 0; node < tree_.size(); ++node) {
                if (is_free_[node] && evidence(*guard.bit, words, node)) {
                    found.push_back(node);
                    node = tree_[node].end - 1;
                }
            }
            if (found.size() == 1) {
                take(guard, found);
            }
        }
    }

    [[nodiscard]] Words without_owner(Words words) const {
        keep_if(words, [&](const std::string& word) { return !contains(owner_, word); });
        return words;
    }

    /// A bit's comment points at a member if it is just that name, or has "struct::name". A mere
    /// word in a sentence would be a guess.
    [[nodiscard]] bool is_only_member_in(const std::string& comment,
                                         const std::string& name) const {
        const auto words = identifiers_in(comment);
        const bool is_bare = !words.empty() && words[0] == name &&
                             (words.size() == 1 || (words.size() == 2 && words[1] == "field"));
        const auto owner = std::find_if(words.begin(), words.end(), [&](std::string_view word) {
            return words_of_type(word) == owner_;
        });
        return is_bare || (owner != words.end() && owner + 1 != words.end() && owner[1] == name);
    }

    const MemberTree& tree_;
    const Mask& mask_;
    const Rules& rules_;
    Words owner_;
    std::vector<Words> names_;
    std::vector<bool> is_free_;
    std::vector<Guard> guards_;
};

}  // namespace

bool is_mask_member(const Variable& member) {
    return member.width != 0 &&
           (is_any_of(member.name, {"comp_mask", "field_mask", "valid_mask"}) ||
            ends_with(member.name, "attr_mask") ||
            lower_case(member.comment).find("valid fields") != std::string::npos);
}

Mask find_mask(const Structure& decl, bool travels_with_mask, const SetIndex& sets,
               const Rules& rules) {
    const MaskRule* rule = find_rule(rules.masks, decl.name);
    const auto found = std::find_if(decl.members.begin(), decl.members.end(), [&](const auto& one) {
        return rule != nullptr ? one.name == rule->member && one.width != 0 : is_mask_member(one);
    });
    const Variable* member = found == decl.members.end() ? nullptr : &*found;
    if (rule != nullptr) {
        if (member == nullptr && !rule->member.empty()) {
            fail("{} has no integer member {}, which a rule under [masks] names", decl.name,
                 rule->member);
        }
        return {sets.by_c_name(rule->set), member};
    }
    if (member == nullptr) {
        return {travels_with_mask ? named_after(decl.name, sets) : nullptr, nullptr};
    }
    const std::vector<Set*> named = sets.named_in(member->comment);
    return {named.size() == 1 ? named[0] : named_after(decl.name, sets), member};
}

std::vector<Guard> find_guards(const Structure& decl, const MemberTree& tree, const Mask& mask,
                               const Rules& rules) {
    return GuardFinder(decl, tree, mask, rules).run();
}

}  // namespace rdmaflags::tool
