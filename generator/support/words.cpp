#include "support/words.hpp"

namespace rdmaflags::tool {

Words words_of(std::string_view name) {
    Words words;
    for (const std::string_view identifier : identifiers_in(name)) {
        for (std::string& word : split(lower_case(identifier), '_')) {
            if (!word.empty()) {
                words.push_back(std::move(word));
            }
        }
    }
    return words;
}

Words words_of_type(std::string_view name) {
    Words words = words_of(name);
    if (words.size() > 1 && words.back() == "t") {
        words.pop_back();
    }
    return words;
}

Words telling_words(std::string_view type) {
    const auto is_lower = [](char c) { return c >= 'a' && c <= 'z'; };
    const bool has_lower = any_of(type, is_lower);
    std::string spaced;
    for (const char c : type) {
        if (has_lower && c >= 'A' && c <= 'Z' && !spaced.empty() &&
            (is_lower(spaced.back()) || is_digit(spaced.back()))) {
            spaced += '_';
        }
        spaced += c;
    }
    Words words = words_of_type(spaced);
    if (words.size() > 2 && (ends_with(type, "_e") || ends_with(type, "_s"))) {
        words.pop_back();
    }
    return words;
}

std::string last_word(const std::string& name) {
    return lower_case(name.substr(name.rfind('_') + 1));
}

Words slice(const Words& words, std::size_t first, std::size_t end) {
    end = std::min(end, words.size());
    return {words.begin() + static_cast<std::ptrdiff_t>(std::min(first, end)),
            words.begin() + static_cast<std::ptrdiff_t>(end)};
}

std::string pascal_case(const Words& words) {
    std::string name;
    for (const std::string& word : words) {
        name += is_digit(word[0]) ? word[0] : static_cast<char>(word[0] - 'a' + 'A');
        name.append(word, 1);
    }
    return name;
}

bool is_plural(std::string_view word) {
    return word.size() > 2 && word.back() == 's' &&
           !is_any_of(word.substr(word.size() - 2), {"ss", "us", "is", "os"});
}

std::string singular(std::string_view word) {
    if (word.size() > 4 && ends_with(word, "ies")) {
        return std::string(word.substr(0, word.size() - 3)) + 'y';
    }
    return std::string(word.substr(0, word.size() - (is_plural(word) ? 1 : 0)));
}

std::string loose_key(const Words& words) {
    std::string key;
    for (const std::string& word : words) {
        key += singular(word);
    }
    return key;
}

std::string common_stem(std::string_view a, std::string_view b) {
    const auto differ = std::mismatch(a.begin(), a.end(), b.begin(), b.end());
    const std::string_view shared = a.substr(0, static_cast<std::size_t>(differ.first - a.begin()));
    return std::string(shared.substr(0, shared.rfind('_') + 1));
}

Strings stems_of(std::string_view name) {
    Strings stems;
    for (std::size_t size = name.size(); size > 0; --size) {
        if (name[size - 1] == '_') {
            stems.emplace_back(name.substr(0, size));
        }
    }
    return stems;
}

}  // namespace rdmaflags::tool
