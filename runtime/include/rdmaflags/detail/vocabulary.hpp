// The names of one set, arranged for parsing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <rdmaflags/flags.hpp>
#include <string_view>

namespace rdmaflags::detail {

struct Word {
    std::string_view text;
    std::uint64_t value = 0;
};

inline constexpr std::size_t word_buckets = 64;

/// C names share their start, so the hash looks at the length and the end.
constexpr std::size_t bucket_of(std::string_view word) noexcept {
    return (word.size() * 7 + static_cast<unsigned char>(word.back())) % word_buckets;
}

struct Vocabulary {
    std::string_view set_name;
    unsigned width;
    const Word* words;
    std::size_t word_count;
    /// Where each bucket starts in `words`. All zeros is slower, and gives the same answers.
    const std::uint16_t* bucket_starts;
};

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
