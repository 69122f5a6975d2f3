// Compares names as people type them: in any letter case, with or without underscores.
#pragma once

#include <cstddef>
#include <string_view>

namespace rdmaflags::detail {

/// Not std::tolower, whose answer depends on the locale.
constexpr char to_lower(char c) noexcept {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

constexpr bool loosely_equal(std::string_view a, std::string_view b) noexcept {
    std::size_t i = 0;
    std::size_t j = 0;
    for (;; ++i, ++j) {
        while (i < a.size() && a[i] == '_') {
            ++i;
        }
        while (j < b.size() && b[j] == '_') {
            ++j;
        }
        if (i == a.size() || j == b.size() || to_lower(a[i]) != to_lower(b[j])) {
            return i == a.size() && j == b.size();
        }
    }
}

/// Of the names that it is offered, keeps the one with the fewest edits from a word.
class NearestName {
public:
    constexpr explicit NearestName(std::string_view word) noexcept {
        for (const char c : word.substr(0, longest_word)) {
            if (c != '_') {
                word_[size_++] = to_lower(c);
            }
        }
    }

    constexpr void offer(std::string_view name) noexcept {
        const std::size_t edits = distance(name);
        if (edits < fewest_edits_) {
            fewest_edits_ = edits;
            nearest_ = name;
        }
    }

    /// Empty if none was offered.
    [[nodiscard]] constexpr std::string_view name() const noexcept { return nearest_; }

private:
    static constexpr std::size_t longest_word = 96;

    [[nodiscard]] constexpr std::size_t distance(std::string_view name) const noexcept {
        std::size_t row[longest_word + 1]{};
        for (std::size_t i = 0; i <= size_; ++i) {
            row[i] = i;
        }
        for (const char c : name) {
            if (c == '_') {
                continue;
            }
            std::size_t diagonal = row[0]++;
            for (std::size_t i = 1; i <= size_; ++i) {
                const std::size_t replace = diagonal + (word_[i - 1] == to_lower(c) ? 0 : 1);
                const std::size_t skip = 1 + (row[i] < row[i - 1] ? row[i] : row[i - 1]);
                diagonal = row[i];
                row[i] = replace < skip ? replace : skip;
            }
        }
        return row[size_];
    }

    char word_[longest_word]{};
    std::size_t size_ = 0;
    std::string_view nearest_;
    std::size_t fewest_edits_ = ~std::size_t{0};
};

}  // namespace rdmaflags::detail
