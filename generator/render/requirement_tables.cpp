// The rows that check_access and check_transition go by. They hold numbers, so that no rule which
// renames or skips a flag can break the runtime.
#include "model/model_file.hpp"
#include "model/requirement_text.hpp"
#include "render/requirements_context.hpp"

namespace rdmaflags::tool {
namespace {

/// The calls that the runtime has those functions for.
constexpr std::string_view api_with_tables = "ibv";
constexpr std::string_view registering_call = "ibv_reg_mr";
constexpr std::string_view changing_call = "ibv_modify_qp";

/// The runtime keeps a set of states, or of types, in one word.
constexpr std::uint64_t most_values = 32;

std::uint64_t bits_of(const Questions& questions) {
    std::uint64_t bits = 0;
    for (const Question& question : questions) {
        for (const Flag& flag : question.flags) {
            bits |= flag.member->value;
        }
    }
    return bits;
}

/// The clauses by which any of some flags needs others.
Context flag_rules(const Index& index) {
    const auto is_about_flags = [](const Question& one) {
        return one.kind == Question::Kind::HasFlag;
    };
    Context rules = Context::array();
    for (const Call* call : index.calls(registering_call)) {
        for (const Clause& clause : clauses_of(index, *call)) {
            if (clause.given.size() == 1 && is_about_flags(clause.given[0]) &&
                clause.remedies.size() == 1 && all_of(clause.remedies[0], [&](const Question& one) {
                    return is_about_flags(one) && one.flags.size() == 1;
                })) {
                rules.push_back({{"text", typed_text(clause, *call)},
                                 {"any_of", hex(bits_of(clause.given))},
                                 {"needs", hex(bits_of(clause.remedies[0]))}});
            }
        }
    }
    return rules;
}

/// Values as one word, which also notes the name of each.
class NamedValues {
public:
    std::string word_of(const RuleValues& values) {
        std::uint64_t word = 0;
        for (const RuleValue& value : values) {
            if (value.least < most_values) {
                word |= std::uint64_t{1} << value.least;
                names_.resize(std::max<std::size_t>(names_.size(), value.least + 1));
                names_[value.least] = value.constant;
            }
        }
        known_ |= word;
        return hex(word);
    }

    [[nodiscard]] Context context() const { return {{"known", hex(known_)}, {"names", names_}}; }

private:
    std::uint64_t known_ = 0;
    Strings names_;
};

/// The rows come from `source`. Null if it has none, or if the tree lacks the set of the mask.
Context transitions_context(const Index& source, const Model& tree) {
    for (const Call* call : source.calls(changing_call)) {
        for (const Parameter& parameter : call->parameters) {
            const Struct* c_struct = source.builder_of(parameter);
            const Set* bits = c_struct ? source.find_set(c_struct->mask_set) : nullptr;
            const auto mask = std::find_if(tree.sets.begin(), tree.sets.end(), [&](const Set& one) {
                return bits != nullptr && one.c_name == bits->c_name;
            });
            const Transitions& table = parameter.transitions;
            if (table.rows.empty() || mask == tree.sets.end()) {
                continue;
            }
            NamedValues states;
            NamedValues types;
            Context rows = Context::array();
            for (const TransitionRow& row : table.rows) {
                if (row.variant.empty()) {
                    rows.push_back({{"text", row_text(row, *bits)},
                                    {"words",
                                     {states.word_of(row.from), states.word_of(row.to),
                                      types.word_of(row.types), hex(row.needs), hex(row.allows)}}});
                }
            }
            return {{"mask", qualified_name(*mask)},
                    {"state_bit", hex(table.new_state.bit)},
                    {"current_state_bit", hex(table.old_state.bit)},
                    {"states", states.context()},
                    {"types", types.context()},
                    {"rows", std::move(rows)}};
        }
    }
    return {};
}

}  // namespace

Context tables_context(const Index& index, const Api& api) {
    if (api.name != api_with_tables) {
        return {};
    }
    Context context = api_context(api);
    Context& access = context["access"] = flag_rules(index);
    Context& transitions = context["transitions"] = transitions_context(index, index.model());
    // A model of format 1 or 2 has neither, since the runtime of its day had its own.
    if (access.empty() || transitions.is_null()) {
        const Model built_in = built_in_model();
        const Index fallback(built_in);
        access = access.empty() ? flag_rules(fallback) : access;
        transitions =
            transitions.is_null() ? transitions_context(fallback, index.model()) : transitions;
    }
    return context;
}

}  // namespace rdmaflags::tool
