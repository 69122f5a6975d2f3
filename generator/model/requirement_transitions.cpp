// Judges a mask by a call's transitions. The runtime's check_transition reads the same rows.
#include <fmt/format.h>

#include <bitset>

#include "model/requirement_text.hpp"
#include "model/requirement_verdict.hpp"
#include "support/bits.hpp"

namespace rdmaflags::tool {
namespace {

/// One change that the call may be making, and what is wrong with the mask for it.
struct Attempt {
    std::string type;
    std::string from;
    std::uint64_t missing = 0;
    std::uint64_t forbidden = 0;

    [[nodiscard]] std::size_t faults() const {
        return std::bitset<64>(missing | forbidden).count();
    }
};

using Columns = std::initializer_list<RuleValues TransitionRow::*>;
constexpr Columns state_columns = {&TransitionRow::from, &TransitionRow::to};

class TransitionJudge {
public:
    TransitionJudge(const Call& call, std::size_t position, const Set& bits, const CallFacts& facts)
        : call_(call),
          table_(call.parameters[position].transitions),
          bits_(bits),
          mask_(facts.mask(position)),
          types_(matching(facts.value(0, table_.type), {&TransitionRow::types})),
          is_type_known_(is_exact(facts.value(0, table_.type))),
          to_(matching(facts.value(position, table_.new_state.path), state_columns)),
          from_(matching(present_state(position, facts), state_columns)) {}

    /// Empty unless the mask is wrong.
    [[nodiscard]] std::string fault() const {
        // Some drivers look at the mask only if it has the new state.
        if ((mask_.must & table_.new_state.bit) == 0 || to_.size() != 1 || from_.empty() ||
            types_.empty()) {
            return {};
        }
        const std::vector<Attempt> all = attempts();
        const auto change = [&](const std::string& from) {
            return fmt::format("from {} to {}", from, to_[0].constant);
        };
        if (all.empty()) {
            return fmt::format("{} can't go {}", call_.c_name,
                               change(from_.size() == 1 ? from_[0].constant : "any state"));
        }
        const Attempt& nearest = *std::min_element(
            all.begin(), all.end(),
            [](const Attempt& a, const Attempt& b) { return a.faults() < b.faults(); });
        Strings parts;
        if (nearest.missing != 0) {
            parts.push_back("needs " + bit_names(nearest.missing, bits_));
        }
        if (nearest.forbidden != 0) {
            parts.push_back("does not allow " + bit_names(nearest.forbidden, bits_));
        }
        return parts.empty()
                   ? ""
                   : fmt::format("{} {}: {} {}{}", call_.c_name, change(nearest.from), nearest.type,
                                 join(parts, ", and "),
                                 is_type_known_ ? "" : ", and no other type takes this mask");
    }

private:
    static bool is_exact(KnownBits known) { return known.may == known.must; }

    /// The library takes the caller's word for it.
    [[nodiscard]] KnownBits present_state(std::size_t position, const CallFacts& facts) const {
        if ((mask_.may & table_.old_state.bit) == 0) {
            return facts.value(0, table_.state);
        }
        return (mask_.must & table_.old_state.bit) == 0
                   ? KnownBits()
                   : facts.value(position, table_.old_state.path);
    }

    /// The value if it is known and the columns have it, and all of theirs if it is not known.
    [[nodiscard]] RuleValues matching(KnownBits known, Columns columns) const {
        RuleValues found;
        for (const auto column : columns) {
            for (const TransitionRow& row : table_.rows) {
                for (const RuleValue& value : row.*column) {
                    if ((!is_exact(known) || known.must == value.least) &&
                        !has_value(found, value.least)) {
                        found.push_back(value);
                    }
                }
            }
        }
        return found;
    }

    [[nodiscard]] std::vector<Attempt> attempts() const {
        std::vector<Attempt> all;
        for (const RuleValue& from : from_) {
            const auto is_this_change = [&](const TransitionRow& row) {
                return has_value(row.from, from.least) && has_value(row.to, to_[0].least);
            };
            if (!any_of(table_.rows, is_this_change)) {
                continue;
            }
            for (const RuleValue& type : types_) {
                TransitionRow sum;
                for (const TransitionRow& row : table_.rows) {
                    if ((is_this_change(row) || row.to.empty()) &&
                        has_value(row.types, type.least)) {
                        sum.needs |= row.needs;
                        sum.allows |= row.allows;
                    }
                }
                all.push_back(attempt(type.constant, from, sum));
            }
            for (const TransitionRow& row : table_.rows) {
                if (!is_type_known_ && !row.variant.empty() && is_this_change(row)) {
                    all.push_back(attempt(row.variant, from, row));
                }
            }
        }
        return all;
    }

    /// A bit without a name may be a later release's, and passes.
    [[nodiscard]] Attempt attempt(const std::string& type, const RuleValue& from,
                                  const TransitionRow& row) const {
        std::uint64_t named = 0;
        for (const Member& member : bits_.members) {
            named |= is_single_bit(member.value) ? member.value : 0;
        }
        return {type, from.constant, row.needs & ~mask_.may,
                mask_.must & named & ~(row.needs | row.allows | table_.new_state.bit)};
    }

    const Call& call_;
    const Transitions& table_;
    const Set& bits_;
    KnownBits mask_;
    RuleValues types_;
    bool is_type_known_;
    RuleValues to_;
    RuleValues from_;
};

}  // namespace

std::optional<Breach> refused_transition(const Index& index, const Call& call,
                                         const CallFacts& facts) {
    for (std::size_t position = 0; position < call.parameters.size(); ++position) {
        const Parameter& parameter = call.parameters[position];
        const Struct* c_struct = index.builder_of(parameter);
        const Set* bits = c_struct ? index.find_set(c_struct->mask_set) : nullptr;
        if (bits == nullptr || parameter.transitions.rows.empty()) {
            continue;
        }
        if (std::string fault = TransitionJudge(call, position, *bits, facts).fault();
            !fault.empty()) {
            return Breach{std::move(fault), position, parameter.transitions.new_state.path, ""};
        }
    }
    return std::nullopt;
}

}  // namespace rdmaflags::tool
