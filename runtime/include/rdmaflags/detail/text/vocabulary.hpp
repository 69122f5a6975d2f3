// The names of one set, arranged for parsing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <rdmaflags/flags.hpp>
#include <string_view>

namespace rdmaflags::detail {

struct Word {
    std::string_view text;
    std::uint64_t value = 0;
};

inline constexpr std::size_t word_buckets = 128;

/// C names share their start, so the hash looks at the length and the end.
constexpr std::size_t bucket_of(std::string_view word) noexcept {
    const std::size_t size = word.size();
    const std::size_t last = static_cast<unsigned char>(word[size - 1]);
    const std::size_t earlier = size < 5 ? 0 : static_cast<unsigned char>(word[size - 5]);
    return (9 * size + last + 8 * earlier) % word_buckets;
}

struct Vocabulary {
    std::string_view set_name;
    unsigned width;
    const Word* words;
    std::size_t word_count;
    /// Where each bucket starts in `words`. All zeros is slower, and gives the same answers.
    const std::uint16_t* bucket_starts;
};

/// For most C names, three comparisons that overlap take less time than a call to memcmp.
inline bool is_same_name(std::string_view a, std::string_view b) noexcept {
    using Block = std::uint64_t __attribute__((vector_size(16)));
    const std::size_t last = a.size() - sizeof(Block);
    if (__builtin_expect(a.size() != b.size() || last > 2 * sizeof(Block), 0)) {
        return a == b;
    }
    const auto difference_at = [&](std::size_t at) {
        Block ours;
        Block theirs;
        std::memcpy(&ours, a.data() + at, sizeof(Block));
        std::memcpy(&theirs, b.data() + at, sizeof(Block));
        return ours ^ theirs;
    };
    const Block difference = difference_at(0) | difference_at(last / 2) | difference_at(last);
    return (difference[0] | difference[1]) == 0;
}

/// `text` is not empty.
[[gnu::always_inline]] inline const Word* find_exactly(std::string_view text,
                                                       const Vocabulary& vocabulary) noexcept {
    const std::uint16_t* const starts = vocabulary.bucket_starts + bucket_of(text);
    for (std::size_t i = starts[0]; i != starts[1]; ++i) {
        if (is_same_name(text, vocabulary.words[i].text)) {
            return &vocabulary.words[i];
        }
    }
    return nullptr;
}

template <class Enum>
struct BucketedWords {
    Word words[2 * sizeof(Description<Enum>::members) / sizeof(Member)]{};
    std::uint16_t bucket_starts[word_buckets + 2]{};

    // A counting sort. The counts sit two places up, so that placing the words leaves the starts.
    constexpr BucketedWords() noexcept {
        for (const Member& member : Description<Enum>::members) {
            ++bucket_starts[bucket_of(member.name) + 2];
            ++bucket_starts[bucket_of(member.c_name) + 2];
        }
        for (std::size_t i = 2; i < word_buckets + 2; ++i) {
            bucket_starts[i] = static_cast<std::uint16_t>(bucket_starts[i] + bucket_starts[i - 1]);
        }
        for (const Member& member : Description<Enum>::members) {
            words[bucket_starts[bucket_of(member.name) + 1]++] = {member.name, member.value};
            words[bucket_starts[bucket_of(member.c_name) + 1]++] = {member.c_name, member.value};
        }
    }
};

template <class Enum>
inline constexpr BucketedWords<Enum> bucketed_words{};

template <class Enum>
inline constexpr Vocabulary vocabulary{
    Description<Enum>::name, 8 * sizeof(Enum), bucketed_words<Enum>.words,
    bucketed_words<Enum>.bucket_starts[word_buckets], bucketed_words<Enum>.bucket_starts};

}  // namespace rdmaflags::detail
