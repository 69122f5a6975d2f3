#include "link/masks.hpp"

#include <functional>

#include "name/names.hpp"
#include "support/bits.hpp"
#include "support/failure.hpp"
#include "support/vocabulary.hpp"

namespace rdmaflags::tool {
namespace {

Set* named_after(const Words& c_struct, const std::string& ending, const SetIndex& sets) {
    return sets.by_words(words_of(join(c_struct, "_") + '_' + ending));
}

/// The set X_field or X_mask of the struct X.
Set* mask_named_after(const std::string& c_struct, const SetIndex& sets, const Rules& rules) {
    // Only an extension may go: x_init_attr_ex has x_init_attr_mask, and never x_attr_mask.
    const Words words = telling_words(c_struct);
    const bool is_extension = !words.empty() && contains(rules.words.extensions, words.back());
    for (const Words& name : {words, slice(words, 0, words.size() - (is_extension ? 1 : 0))}) {
        for (const char* ending : {"field", "mask"}) {
            if (Set* set = named_after(name, ending, sets)) {
                return set;
            }
        }
    }
    return nullptr;
}

template <class Predicate>
const Variable* find_member(const Structure& decl, Predicate predicate) {
    const auto found = std::find_if(decl.members.begin(), decl.members.end(), predicate);
    return found == decl.members.end() ? nullptr : &*found;
}

Mask ruled_mask(const Structure& decl, const MaskRule& rule, const SetIndex& sets) {
    const Variable* member = find_member(
        decl, [&](const Variable& one) { return one.name == rule.member && one.width != 0; });
    if (member == nullptr && !rule.member.empty()) {
        fail("{} has no integer member {}, which a rule under [masks] names", decl.name,
             rule.member);
    }
    return {sets.by_c_name(rule.set), member};
}

Mask inferred_mask(const Structure& decl, bool travels_with_mask, const SetIndex& sets,
                   const Rules& rules) {
    if (const Variable* member =
            find_member(decl, [&](const Variable& one) { return is_mask_member(one, rules); })) {
        const std::vector<Set*> named = sets.named_in(member->comment);
        Set* set = named.size() == 1 ? named[0] : mask_named_after(decl.name, sets, rules);
        return {set != nullptr ? set : named_after(telling_words(decl.name), member->name, sets),
                member};
    }
    if (travels_with_mask) {
        return {mask_named_after(decl.name, sets, rules), nullptr};
    }
    // "mask" may be any mask, so the set's name must say that it lists the struct's fields.
    const Variable* member = find_member(decl, [](const Variable& one) {
        return one.width != 0 && means(singular(one.name), Meaning::FieldMask);
    });
    Set* set = member == nullptr ? nullptr : named_after(telling_words(decl.name), "field", sets);
    return {set, set == nullptr ? nullptr : member};
}

bool has_room_for_each_bit(const Mask& mask) {
    return mask.set == nullptr || mask.member == nullptr || mask.member->bit_width == 0 ||
           all_of(mask.set->members, [&](const Member& member) {
               return member.kind != Kind::Bit ||
                      member.value <= all_bits_of(mask.member->bit_width);
           });
}

/// One word would be a guess: PORT need not be listen_port.
bool ends_in_phrase(const Words& name, const Words& phrase) {
    return phrase.size() > 1 && name.size() > phrase.size() &&
           slice(name, name.size() - phrase.size()) == phrase;
}

/// As THRESH and threshold: word by word, one starts the other, and is no word by itself.
bool abbreviates(const Words& a, const Words& b) {
    const auto is_short_for = [](const std::string& part, const std::string& word) {
        return part.size() >= 3 && starts_with(word, part) && !is_word_in_itself(part, word);
    };
    return !a.empty() &&
           std::equal(a.begin(), a.end(), b.begin(), b.end(), [&](const auto& x, const auto& y) {
               return x == y || is_short_for(x, y) || is_short_for(y, x);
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
            const Words own = without(owner_, words);
            return !own.empty() && own == without(owner_, names_[node]);
        });
        link([&](const Member& bit, const Words& /*words*/, std::size_t node) {
            const Variable& member = *tree_[node].variable;
            return contains(identifiers_in(member.comment), bit.c_name) ||
                   is_only_member_in(bit.doc, member.name);
        });
        link([&](const Member& /*bit*/, const Words& words, std::size_t node) {
            return spelt_out(words) == spelt_out(names_[node]);
        });
        link([&](const Member& /*bit*/, const Words& words, std::size_t node) {
            const Words own = without(spelt_out(owner_), spelt_out(words));
            return !own.empty() && own == without(spelt_out(owner_), spelt_out(names_[node]));
        });
        link([&](const Member& /*bit*/, const Words& words, std::size_t node) {
            return ends_in_phrase(words, names_[node]) || ends_in_phrase(names_[node], words);
        });
        link([&](const Member& /*bit*/, const Words& words, std::size_t node) {
            return abbreviates(words, names_[node]) ||
                   abbreviates(without(owner_, words), without(owner_, names_[node]));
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

    static Words without(const Words& unwanted, Words words) {
        keep_if(words, [&](const std::string& word) { return !contains(unwanted, word); });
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

bool is_mask_member(const Variable& member, const Rules& rules) {
    return member.width != 0 && (is_named_as_field_mask(member.name) ||
                                 contains(rules.words.masks, lower_case(member.name)) ||
                                 describes_field_mask(member.comment));
}

Mask find_mask(const Structure& decl, bool travels_with_mask, const SetIndex& sets,
               const Rules& rules) {
    const MaskRule* rule = find_rule(rules.masks, decl.name);
    const Mask mask = rule != nullptr ? ruled_mask(decl, *rule, sets)
                                      : inferred_mask(decl, travels_with_mask, sets, rules);
    if (has_room_for_each_bit(mask)) {
        return mask;
    }
    if (rule != nullptr) {
        fail("{}::{} has {}, too few for {}, which a rule under [masks] names", decl.name,
             rule->member, counted(mask.member->bit_width, "bit"), rule->set);
    }
    return {nullptr, mask.member};
}

std::vector<Guard> find_guards(const Structure& decl, const MemberTree& tree, const Mask& mask,
                               const Rules& rules) {
    return GuardFinder(decl, tree, mask, rules).run();
}

}  // namespace rdmaflags::tool
