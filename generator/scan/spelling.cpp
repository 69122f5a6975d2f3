#include "scan/spelling.hpp"

#include <utility>

#include "support/tokens.hpp"

namespace rdmaflags::tool {

void SpellingReader::define(std::string_view macro, std::string_view body) {
    macros_[macro] = {body};
}

Spelling SpellingReader::read(const Tokens& expression) {
    Spelling spelling;
    spelling.written = !expression.empty();
    spelling.shifts = shifts(expression, 0);

    Tokens bare;
    for (std::size_t i = 0; i < expression.size(); ++i) {
        if (i > 0 && expression[i] == "(" &&
            expression[i - 1].find("BIT") != std::string_view::npos) {
            spelling.calls_bit = true;
        }
        if (expression[i] == "<<" && !bare.empty() &&
            bare.back().substr(0, bare.back().find_first_of("uUlL")) == "2") {
            spelling.shifts_two = true;
        }
        if (!is_any_of(expression[i], {"(", ")"})) {
            bare.push_back(expression[i]);
        }
    }
    if (bare.size() == 1 && bare[0].size() > 1 && bare[0][0] == '"') {
        spelling.text = bare[0].substr(1, bare[0].size() - 2);
    }
    if (spelling.shifts && bare.size() > 1 && is_identifier(bare.back()) &&
        (bare.size() == 2 || bare[bare.size() - 2] == "<<")) {
        spelling.shift_count = bare.back();
    }
    // A cast or a wrapper such as UINT64_C may come before the number.
    spelling.hex = !bare.empty() && starts_with(lower_case(bare.back()), "0x") &&
                   !spelling.shifts && std::all_of(bare.begin(), bare.end() - 1, is_identifier);
    for (std::size_t i = 0; i < bare.size(); ++i) {
        if (i % 2 == 0 ? !is_identifier(bare[i]) : bare[i] != "|") {
            spelling.names.clear();
            break;
        }
        if (i % 2 == 0) {
            spelling.names.emplace_back(bare[i]);
        }
    }
    return spelling;
}

bool SpellingReader::shifts(const Tokens& expression, int depth) {
    constexpr int deepest = 64;
    return any_of(expression, [&](std::string_view token) {
        const auto found = macros_.find(token);
        if (found == macros_.end() || depth == deepest) {
            return token == "<<";
        }
        Macro& macro = found->second;
        if (!std::exchange(macro.examined, true)) {
            macro.shifts = shifts(tokens_of(macro.body), depth + 1);
        }
        return macro.shifts;
    });
}

bool is_self_contained(const Tokens& expression) {
    std::string open;
    for (const std::string_view token : expression) {
        if (is_any_of(token, {"{", "}", ";", "#", "_Pragma"}) || token[0] == '"') {
            return false;
        }
        if (is_any_of(token, {"(", "["})) {
            open += token == "(" ? ')' : ']';
        } else if (is_any_of(token, {")", "]"})) {
            if (!ends_with(open, token)) {
                return false;
            }
            open.pop_back();
        }
    }
    return open.empty() && !expression.empty();
}

}  // namespace rdmaflags::tool
