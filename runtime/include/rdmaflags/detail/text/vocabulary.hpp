// The names of one set, for parsing.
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

// 1.0.0 gave these names to other layouts, and a process may hold both.
inline namespace v1_1 {

struct Vocabulary {
    std::string_view set_name;
    unsigned width;
    const Word* words;
    std::size_t word_count;

    [[nodiscard]] const Word* begin() const noexcept { return words; }
    [[nodiscard]] const Word* end() const noexcept { return words + word_count; }
};

}  // namespace v1_1

template <class Enum>
struct Words {
    static constexpr std::size_t count = sizeof(Description<Enum>::members) / sizeof(Member);
    Word all[2 * count]{};

    constexpr Words() noexcept {
        for (std::size_t i = 0; i != count; ++i) {
            const Member& member = Description<Enum>::members[i];
            all[i] = {member.c_name, member.value};
            all[count + i] = {member.name, member.value};
        }
    }
};

template <class Enum, std::uint64_t Tree>
inline constexpr Words<Enum> words{};

template <class Enum, std::uint64_t Tree>
inline constexpr Vocabulary vocabulary{Description<Enum>::name, 8 * sizeof(Enum),
                                       words<Enum, Tree>.all, 2 * Words<Enum>::count};

}  // namespace rdmaflags::detail
