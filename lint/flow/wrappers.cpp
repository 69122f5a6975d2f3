#include "flow/wrappers.hpp"

#include <cctype>

namespace rdmaflags::tool::lint {
namespace {

/// "IbvRegMr", "ibvRegMR" and "ibv_reg_mr" have the same.
Strings words_in(std::string_view name) {
    std::string spaced;
    for (std::size_t at = 0; at < name.size(); ++at) {
        const auto is_upper = [&](std::size_t i) {
            return std::isupper(static_cast<unsigned char>(name[i])) != 0;
        };
        if (at > 0 && is_upper(at) && !is_upper(at - 1)) {
            spaced += '_';
        }
        spaced += name[at];
    }
    Strings words = split(lower_case(spaced), '_');
    keep_if(words, [](const std::string& word) { return !word.empty(); });
    return words;
}

bool fits(const Parameter& parameter, const Signature::Input& input) {
    if (!parameter.pointee.empty()) {
        return parameter.pointee == input.pointee;
    }
    if (!parameter.sets.empty() && parameter.width != 0) {
        return input.width == parameter.width || (input.width != 0 && input.name == parameter.name);
    }
    return (parameter.width != 0) == (input.width != 0);
}

std::optional<unsigned> first_of_run(const Call& call, const Signature& wrapper) {
    const std::vector<Parameter>& wanted = call.parameters;
    for (unsigned first = 0; first + wanted.size() <= wrapper.inputs.size(); ++first) {
        const auto start = wrapper.inputs.begin() + first;
        if (std::equal(wanted.begin(), wanted.end(), start, fits)) {
            return first;
        }
    }
    return std::nullopt;
}

/// With one more integer after the flags, either of the two may be the call's.
bool is_ambiguous(const Call& call, const Signature& wrapper, unsigned first) {
    const std::size_t end = first + call.parameters.size();
    return end < wrapper.inputs.size() && wrapper.inputs[end].width != 0 &&
           !call.parameters.back().sets.empty() &&
           wrapper.inputs[end - 1].name != call.parameters.back().name;
}

}  // namespace

Wrapped WrapperFinder::find(const Signature& wrapper) {
    if (const Call* stated = catalog_.stated_call(wrapper.name);
        stated != nullptr && stated->parameters.size() <= wrapper.inputs.size()) {
        return {stated, first_of_run(*stated, wrapper).value_or(0)};
    }
    if (!any_of(wrapper.inputs, [](const Signature::Input& one) { return !one.pointee.empty(); })) {
        return {};
    }
    if (calls_.empty()) {
        for (const Call& call : catalog_.index().model().calls) {
            if (call.kind != CallKind::Callback && call.kind != CallKind::Member &&
                catalog_.matters(call)) {
                if (Strings words = words_in(call.c_name); words.size() > 1) {
                    const std::string key = words[1];
                    calls_.emplace(key, std::pair(&call, std::move(words)));
                }
            }
        }
    }
    const Strings words = words_in(wrapper.name);
    Wrapped best;
    std::size_t most_words = 0;
    for (auto word = words.begin(); word != words.end(); ++word) {
        for (auto [at, end] = calls_.equal_range(*word); at != end; ++at) {
            const auto& [call, its_words] = at->second;
            const bool has_prefix = std::find(words.begin(), word, its_words.front()) != word;
            if (its_words.size() <= most_words || !(has_prefix || wrapper.is_pointer) ||
                std::mismatch(its_words.begin() + 1, its_words.end(), word, words.end()).first !=
                    its_words.end()) {
                continue;
            }
            const std::optional<unsigned> first = first_of_run(*call, wrapper);
            if (first && !is_ambiguous(*call, wrapper, *first)) {
                const bool is_same = wrapper.inputs.size() == call->parameters.size();
                best = {
                    call, *first,
                    wrapper.is_pointer && is_same ? Callee::Match::Exact : Callee::Match::Guessed};
                most_words = its_words.size();
            }
        }
    }
    return best;
}

}  // namespace rdmaflags::tool::lint
