#include "render/c_types.hpp"

#include "model/validate.hpp"

namespace rdmaflags::tool {

bool is_standard_type_word(std::string_view word) {
    static const auto words = identifiers_in(
        "bool char double float int long short signed unsigned void size_t ptrdiff_t int8_t "
        "int16_t int32_t int64_t intptr_t uint8_t uint16_t uint32_t uint64_t uintptr_t");
    return contains(words, word);
}

Spellings::Spellings(const Model& model, const Api& api) {
    for (const Call& call : model.calls) {
        if (call.api == api.name && call.releases == api.releases) {
            note(call.result.type);
            for (const Parameter& parameter : call.parameters) {
                note(parameter.type);
            }
        }
    }
}

bool Spellings::can_name(const std::string& type) {
    if (!is_simple_type(type)) {
        return false;
    }
    const auto words = identifiers_in(type);
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (is_any_of(words[i], {"struct", "union"}) && i + 1 < words.size() &&
            is_cpp_name(words[i + 1])) {
            tags_.insert(std::string(words[i]) + ' ' + std::string(words[i + 1]));
            ++i;
        } else if (!is_standard_type_word(words[i]) &&
                   !is_any_of(words[i], {"const", "volatile"}) &&
                   (in_every_release_.count(words[i]) == 0 || !is_cpp_name(words[i]) ||
                    words[i] == "restrict")) {
            return false;
        }
    }
    return true;
}

void Spellings::note(const std::string& type) {
    const auto words = identifiers_in(type);
    in_every_release_.insert(words.begin(), words.end());
}

}  // namespace rdmaflags::tool
